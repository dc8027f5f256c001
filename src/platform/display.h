// Somewhere to show frames. Each back end embeds this as its first member.
#pragma once

#include <cairo.h>

#include "config/settings.h"
#include "input/device.h"

struct display;

struct display_impl {
    // Sleeps until `deadline`, in microseconds of the monotonic clock, or until it stops being
    // busy, and updates the fields.
    void (*wait)(struct display *display, int64_t deadline);
    // The picture has the display's size, and differs from the one before only in `changed`. A back
    // end that has lost the one before takes all of it. Not called while it is busy or has no size.
    void (*present)(struct display *display, cairo_surface_t *picture,
                    const cairo_region_t *changed);
    void (*destroy)(struct display *display);
};

struct display {
    const struct display_impl *impl;
    int width, height; // 0 while there is no screen
    bool busy;         // the last picture is still on its way
    bool closed;       // someone has shut the window
    double hertz;
    int64_t blank; // when the last picture came on show, if that was at a real vertical blank, or 0
};

// Memory that nobody sees.
struct display *headless_create(int width, int height);

// A desktop window, whose keyboard and mouse go to `listener`. Logs why and returns NULL on
// failure.
struct display *window_create(const struct display_settings *settings, device_listener *listener,
                              void *data);

// The machine's own screen: KMS, or else /dev/fb0. It follows screens as they come and go.
// `settings` must outlive it.
struct display *screen_create(const struct display_settings *settings);

void display_destroy(struct display *display);

// For back ends.
void display_sleep_until(int64_t deadline);
void display_copy(cairo_surface_t *picture, const cairo_region_t *part, void *to, int stride);
