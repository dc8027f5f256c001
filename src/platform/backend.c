#include "platform/backend.h"

#include <glib.h>

#include "base/log.h"
#include "platform/headless/headless.h"
#include "platform/input/gpio.h"
#include "platform/input/inputs.h"
#include "platform/screen.h"
#include "platform/sdl/window.h"
#include "platform/system/console.h"

const char *const backend_names[] = {"auto", "drm", "window", "none", NULL};

struct backend {
    struct loop *loop;
    enum backend_kind kind;
    bool shares_devices;
    const struct settings *settings;
    device_listener *listener;
    void *data;
    struct display *display;
    struct inputs *inputs;
    struct gpio *gpio;
};

static bool is_set(const char *variable) {
    const char *value = g_getenv(variable);
    return value && value[0];
}

bool backend_is_on_desktop(void) {
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
}

struct backend *backend_autocreate(struct loop *loop, enum backend_kind wanted) {
    struct backend *backend = g_new0(struct backend, 1);
    *backend = (struct backend){.loop = loop, .kind = wanted};
    if (wanted == BACKEND_AUTO) {
        backend->kind = backend_is_on_desktop() ? BACKEND_WINDOW : BACKEND_DRM;
    }
    return backend;
}

void backend_share_devices(struct backend *backend) {
    backend->shares_devices = true;
}

void backend_destroy(struct backend *backend) {
    g_free(backend);
}

enum backend_kind backend_kind(const struct backend *backend) {
    return backend->kind;
}

struct display *backend_display(const struct backend *backend) {
    return backend->display;
}

bool backend_controls_are_ready(const struct backend *backend) {
    return !backend->inputs || inputs_are_ready(backend->inputs);
}

static void open_window(struct backend *backend) {
#ifdef HAVE_WINDOW
    backend->display =
        window_create(backend->loop, &backend->settings->display, backend->listener, backend->data);
#else
    log_line("this build has no window; try --display drm or --display none");
#endif
    if (backend->display) {
        backend->inputs =
            inputs_create(backend->loop, INPUTS_JOYSTICKS, backend->listener, backend->data);
    }
}

static void on_cabinet_device(void *data, const struct device_event *event) {
    const struct backend *backend = data;
    if (event->kind == DEVICE_ADDED) {
        log_line("controls: %s on %s", event->info->name, event->info->port);
    }
    console_handle_event(event);
    backend->listener(backend->data, event);
}

static void open_cabinet_devices(struct backend *backend) {
    const struct settings *settings = backend->settings;
    backend->display = screen_create(backend->loop, &settings->display);
    backend->inputs = inputs_create(backend->loop, INPUTS_GRAB_ALL, on_cabinet_device, backend);
    backend->gpio = gpio_create(backend->loop, settings, defaults_key_layout(settings, false),
                                on_cabinet_device, backend);
}

static void close_devices(struct backend *backend) {
    g_clear_pointer(&backend->gpio, gpio_destroy);
    g_clear_pointer(&backend->inputs, inputs_destroy);
    g_clear_pointer(&backend->display, display_destroy);
}

static void on_console_switch(void *data, bool active) {
    struct backend *backend = data;
    if (!active) {
        close_devices(backend);
    } else if (!backend->display) {
        open_cabinet_devices(backend);
    }
}

bool backend_start(struct backend *backend, const struct settings *settings,
                   device_listener *listener, void *data) {
    backend->settings = settings;
    backend->listener = listener;
    backend->data = data;
    if (backend->kind == BACKEND_NONE) {
        backend->display = headless_create(DISPLAY_DEFAULT_WIDTH, DISPLAY_DEFAULT_HEIGHT);
    } else if (backend->kind == BACKEND_WINDOW) {
        open_window(backend);
    } else if (backend->shares_devices) {
        backend->display = screen_create(backend->loop, &settings->display);
        backend->inputs = inputs_create(backend->loop, INPUTS_ALL, listener, data);
    } else {
        console_take(backend->loop, on_console_switch, backend);
        open_cabinet_devices(backend);
    }
    return backend->display;
}

void backend_stop(struct backend *backend) {
    close_devices(backend);
    console_restore();
}
