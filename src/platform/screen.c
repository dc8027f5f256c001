// Keeps the picture on whichever real screen there is, and waits while there is none.
#include <glib.h>
#include <poll.h>

#include "base/common.h"
#include "base/log.h"
#include "platform/drm/size_limit.h"
#include "platform/output.h"
#include "platform/system/hotplug.h"

// In microseconds.
enum {
    RETRY_PERIOD = 1000 * 1000,
    FLIP_PATIENCE = 3 * 1000 * 1000,
};

struct screen {
    struct display display;
    const struct display_settings *settings;
    int pixel_limit;
    struct udev *udev;
    struct udev_monitor *monitor;
    struct output *output; // or NULL
    int64_t retry_at, presented_at;
    char *complaint; // the last one logged
};

static void drop_output(struct screen *screen, int64_t retry_at) {
    if (screen->output) {
        screen->output->impl->close(screen->output);
    }
    screen->output = NULL;
    screen->retry_at = retry_at;
}

static void find_output(struct screen *screen) {
    g_autofree char *why_not_kms = NULL;
    g_autofree char *why_not_fbdev = NULL;
    screen->output = kms_open(screen->settings, screen->pixel_limit, &why_not_kms);
    if (!screen->output) {
        screen->output = fbdev_open("/dev/fb0", screen->pixel_limit, &why_not_fbdev);
    }
    const char *why = why_not_kms ? why_not_kms : why_not_fbdev;
    why = why || screen->output ? why : "there is no graphics card or framebuffer";
    if (why && g_strcmp0(why, screen->complaint) != 0) {
        log_line("%s%s", screen->output ? "" : "waiting for a screen: ", why);
    }
    g_free(screen->complaint);
    screen->complaint = g_strdup(why);
    screen->retry_at = g_get_monotonic_time() + RETRY_PERIOD;
}

static void handle_hotplug(struct screen *screen) {
    for (struct udev_device *device; (device = udev_monitor_receive_device(screen->monitor));) {
        udev_device_unref(device);
    }
    if (!screen->output || !screen->output->impl->is_current(screen->output)) {
        drop_output(screen, 0);
    }
}

// Returns false once the deadline has passed or a flip is done.
static bool handle_events(struct screen *screen, int64_t deadline) {
    struct pollfd watched[] = {{screen->output ? screen->output->events : -1, POLLIN, 0},
                               {hotplug_descriptor(screen->monitor), POLLIN, 0}};
    int64_t left = MAX(deadline - g_get_monotonic_time(), 0);
    struct timespec timeout = {left / 1000000, left % 1000000 * 1000};
    if (ppoll(watched, COUNT_OF(watched), &timeout, NULL) <= 0) {
        return false;
    }
    if (screen->output && watched[0].revents == POLLIN) {
        screen->output->impl->read_events(screen->output);
        left = 0;
    } else if (watched[0].revents) {
        drop_output(screen, 0);
    }
    if (watched[1].revents) {
        handle_hotplug(screen);
    }
    return left > 0;
}

static void update_fields(struct screen *screen) {
    struct output output = screen->output ? *screen->output : (struct output){0};
    screen->display =
        (struct display){screen->display.impl, output.width,          output.height,
                         output.flipping,      .hertz = output.hertz, .blank = output.blank};
}

static void wait_until(struct display *display, int64_t deadline) {
    struct screen *screen = (struct screen *)display;
    while (handle_events(screen, deadline)) {
    }
    int64_t now = g_get_monotonic_time();
    if (screen->output && screen->output->flipping && now > screen->presented_at + FLIP_PATIENCE) {
        log_line("the screen has stopped taking pictures, so it is set up again");
        drop_output(screen, 0);
    }
    if (!screen->output && now >= screen->retry_at) {
        find_output(screen);
    }
    update_fields(screen);
}

static void present(struct display *display, cairo_surface_t *picture,
                    const cairo_region_t *changed) {
    struct screen *screen = (struct screen *)display;
    screen->presented_at = g_get_monotonic_time();
    if (!screen->output->impl->present(screen->output, picture, changed)) {
        drop_output(screen, screen->presented_at + RETRY_PERIOD);
    }
    update_fields(screen);
}

static void destroy(struct display *display) {
    struct screen *screen = (struct screen *)display;
    drop_output(screen, 0);
    udev_monitor_unref(screen->monitor);
    udev_unref(screen->udev);
    g_free(screen->complaint);
    g_free(screen);
}

struct display *screen_create(const struct display_settings *settings) {
    static const struct display_impl impl = {wait_until, present, destroy};
    struct screen *screen = g_new0(struct screen, 1);
    screen->display.impl = &impl;
    screen->settings = settings;
    screen->pixel_limit = size_limit(settings, "/sys/firmware/devicetree/base/compatible");
    screen->udev = udev_new();
    screen->monitor = hotplug_watch(screen->udev, (const char *[]){"drm", "graphics", NULL});
    return &screen->display;
}
