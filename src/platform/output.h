// An output is one open screen in one mode. drm/ and fbdev/ each provide a kind, and screen.c opens
// whichever works. Each kind embeds `struct output` as its first member.
#pragma once

#include "platform/display.h"

enum {
    // A screen with more pixels than this gets a smaller picture, unless the owner says otherwise.
    OUTPUT_PIXEL_LIMIT = 1920 * 1200,
};

struct output;

struct output_impl {
    // Shows a picture, as display_present does. Logs why and returns false if the output has
    // stopped working.
    bool (*present)(struct output *output, const struct picture *picture);

    // Reads the `events` descriptor, which must be readable, and updates `flipping` and `blank`.
    // It is NULL if there is no such descriptor.
    void (*read_events)(struct output *output);

    // Returns whether opening an output afresh would give the same one. It is called after a
    // hot-plug, and may be slow.
    bool (*is_current)(struct output *output);

    // Puts back what the screen showed before, and frees the output.
    void (*close)(struct output *output);
};

struct output {
    const struct output_impl *impl;
    int width, height;
    double hertz;
    double blank_length; // In microseconds.
    int events;          // This descriptor is readable when a page flip is done. It may be -1.
    bool flipping;       // A picture is waiting for the screen.
    int64_t blank;       // This means the same as in struct display.
    double aspect;       // So does this.
};
