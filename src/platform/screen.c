#include "platform/screen.h"

#include <glib.h>
#include <unistd.h>

#include "base/log.h"
#include "platform/drawing_speed.h"
#include "platform/drm/kms.h"
#include "platform/drm/size_limit.h"
#include "platform/fbdev/fbdev.h"
#include "platform/system/chip.h"
#include "platform/system/hotplug.h"
#include "platform/system/machine.h"

enum {
    RETRY_MICROSECONDS = 1000 * 1000,
    FLIP_TIMEOUT_MICROSECONDS = 3 * 1000 * 1000,
    PICTURES_PER_MEASUREMENT = 30,
};

struct screen {
    struct display display;
    struct loop *loop;
    const struct display_settings *settings;
    int pixel_limit;
    cairo_surface_t *poster; // A new output starts with this picture. It may be NULL.
    struct hotplug *hotplug;
    struct output *output; // This is NULL while there is no screen.
    struct loop_source *output_events;
    struct loop_source *probe_timer, *flip_timer;
    // This descriptor keeps the card open between outputs, so that the kernel does not send the
    // console's mode to an arcade monitor. It is -1 if there is none.
    int held_card;
    double heavy_pixel; // This is the least that drawing_speed_measure has given.
    unsigned pictures;
    char *last_failure; // A reason is logged only when it changes.
};

static void update_display(struct screen *screen) {
    struct output output = screen->output ? *screen->output : (struct output){0};
    screen->display =
        (struct display){.impl = screen->display.impl,
                         .width = output.width,
                         .height = output.height,
                         .busy = output.flipping,
                         .hertz = output.hertz,
                         .blank_length = output.blank_length,
                         .mode_set_at = screen->display.mode_set_at,
                         .blank = output.blank,
                         .heavy_frame = screen->heavy_pixel * output.width * output.height,
                         .aspect = output.aspect};
    if (!output.flipping) {
        loop_set_timer(screen->flip_timer, LOOP_NEVER);
    }
}

// Closes the output, if there is one, and looks for another at `retry_at`.
static void close_output(struct screen *screen, int64_t retry_at) {
    g_clear_pointer(&screen->output_events, loop_remove);
    if (screen->output) {
        screen->output->impl->close(screen->output);
    }
    screen->output = NULL;
    loop_set_timer(screen->probe_timer, retry_at);
    update_display(screen);
}

static void on_output_events(void *data, uint32_t events) {
    struct screen *screen = data;
    if (events == EPOLLIN) {
        screen->output->impl->read_events(screen->output);
        update_display(screen);
    } else {
        close_output(screen, 0);
    }
}

static void log_if_new(struct screen *screen, const char *failure) {
    if (failure && g_strcmp0(failure, screen->last_failure) != 0) {
        log_line("%s%s", screen->output ? "" : "waiting for a screen: ", failure);
    }
    g_free(screen->last_failure);
    screen->last_failure = g_strdup(failure);
}

static void hold_card(struct screen *screen, int card) {
    if (screen->held_card >= 0) {
        close(screen->held_card);
    }
    screen->held_card = card;
}

static void open_output(struct screen *screen) {
    struct problems problems = {0};
    struct problem_site site = {.problems = &problems};
    const char *failure = NULL;
    screen->output = kms_open(screen->settings, screen->pixel_limit, screen->poster, &site);
    bool is_arcade = screen_mode_is_arcade(&screen->settings->mode);
    if (screen->output) {
        machine_hold_screen(screen->output->events, is_arcade);
    }
    if (is_arcade && screen->output) {
        hold_card(screen, kms_hold_card(screen->output));
    } else if (is_arcade) {
        failure = problems.count > 0 ? problems.list[problems.count - 1].cause
                                     : "an arcade monitor needs a graphics card with a driver";
    } else if (!screen->output) {
        // The last card's problem says more than the framebuffer's, which would come after it.
        int most_useful = MAX(problems.count - 1, 0);
        screen->output = fbdev_open("/dev/fb0", screen->pixel_limit, &site);
        failure = problems.count > 0 ? problems.list[most_useful].cause
                  : screen->output   ? NULL
                                     : "there is no graphics card or framebuffer";
    }
    if (screen->output) {
        screen->display.mode_set_at = g_get_monotonic_time();
    }
    log_if_new(screen, failure);
    problems_finish(&problems);
    if (screen->output && screen->output->events >= 0) {
        screen->output_events = loop_add_descriptor(screen->loop, screen->output->events, EPOLLIN,
                                                    on_output_events, screen);
    }
    update_display(screen);
}

static void on_probe_timer(void *data) {
    struct screen *screen = data;
    if (screen->output && screen->output->impl->is_current(screen->output)) {
        return;
    }
    close_output(screen, LOOP_NEVER);
    open_output(screen);
    if (!screen->output) {
        loop_set_timer(screen->probe_timer, g_get_monotonic_time() + RETRY_MICROSECONDS);
    }
}

// Probing is slow, so a burst of events leads to one probe, at the end of the round.
static void on_hotplug(void *data, const struct hotplug_event *event G_GNUC_UNUSED) {
    struct screen *screen = data;
    loop_set_timer(screen->probe_timer, 0);
}

static void on_flip_timer(void *data) {
    log_line("the screen has stopped taking pictures, so it is set up again");
    close_output(data, 0);
}

// One measurement may be interrupted, or be made before the processor has sped up.
static void measure_speed(struct screen *screen) {
    if (screen->pictures++ % PICTURES_PER_MEASUREMENT == 0) {
        double measured = drawing_speed_measure();
        screen->heavy_pixel = screen->pictures > 1 ? MIN(screen->heavy_pixel, measured) : measured;
    }
}

static void set_poster(struct display *display, cairo_surface_t *poster) {
    struct screen *screen = (struct screen *)display;
    cairo_surface_destroy(screen->poster);
    screen->poster = cairo_surface_reference(poster);
}

static void present(struct display *display, const struct picture *picture) {
    struct screen *screen = (struct screen *)display;
    int64_t now = g_get_monotonic_time();
    if (screen->output->impl->present(screen->output, picture)) {
        measure_speed(screen);
        loop_set_timer(screen->flip_timer, now + FLIP_TIMEOUT_MICROSECONDS);
        update_display(screen);
    } else {
        close_output(screen, now + RETRY_MICROSECONDS);
    }
}

static void destroy(struct display *display) {
    struct screen *screen = (struct screen *)display;
    close_output(screen, LOOP_NEVER);
    hold_card(screen, -1);
    hotplug_destroy(screen->hotplug);
    loop_remove(screen->probe_timer);
    loop_remove(screen->flip_timer);
    cairo_surface_destroy(screen->poster);
    g_free(screen->last_failure);
    g_free(screen);
}

struct display *screen_create(struct loop *loop, const struct display_settings *settings) {
    static const struct display_impl impl = {
        .present = present, .destroy = destroy, .set_poster = set_poster};
    struct screen *screen = g_new0(struct screen, 1);
    screen->display.impl = &impl;
    screen->loop = loop;
    screen->held_card = -1;
    screen->settings = settings;
    screen->pixel_limit = size_limit(settings, CHIP_COMPATIBLE_PATH);
    screen->flip_timer = loop_add_timer(loop, on_flip_timer, screen);
    screen->probe_timer = loop_add_timer(loop, on_probe_timer, screen);
    screen->hotplug =
        hotplug_create(loop, (const char *[]){"drm", "graphics", NULL}, on_hotplug, screen);
    loop_set_timer(screen->probe_timer, 0);
    return &screen->display;
}
