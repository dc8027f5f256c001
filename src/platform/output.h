// The two ways to reach a real screen. screen.c picks between them.
#pragma once

#include "platform/display.h"

struct output;

struct output_impl {
    // As a display's. Returns false if the output has stopped working.
    bool (*present)(struct output *output, cairo_surface_t *picture, const cairo_region_t *changed);
    // Called when `events` is readable.
    void (*read_events)(struct output *output);
    // After a hot-plug: whether opening it afresh would come to the same thing.
    bool (*is_current)(struct output *output);
    void (*close)(struct output *output);
};

struct output {
    const struct output_impl *impl;
    int width, height;
    double hertz;
    int events;    // a descriptor, or -1
    bool flipping; // a picture waits for the screen
    int64_t blank; // as in struct display
};

// Both return NULL if there is no such screen to use, and then may set `*why`, which the caller
// frees. `settings` must outlive the output. The picture keeps to `pixel_limit` if it can.
struct output *kms_open(const struct display_settings *settings, int pixel_limit, char **why);
struct output *fbdev_open(const char *path, int pixel_limit, char **why);
