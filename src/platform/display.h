// A display is somewhere to show frames. Each display back end embeds `struct display` as its first
// member, and keeps the fields up to date from the event loop.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "gfx/raster/picture.h"

enum {
    // This is the size of a new window, and of the picture when there is no screen to ask.
    DISPLAY_DEFAULT_WIDTH = 1280,
    DISPLAY_DEFAULT_HEIGHT = 720,
};

struct display;

// A back end provides these. The functions of the same names below have their contracts.
struct display_impl {
    void (*begin_frame)(struct display *display); // This one may be NULL.
    void (*present)(struct display *display, const struct picture *picture);
    void (*destroy)(struct display *display);
    void (*set_poster)(struct display *display, cairo_surface_t *poster); // So may this.
};

struct display {
    const struct display_impl *impl;
    int width, height; // Both are 0 while there is no screen.
    bool busy;         // The last picture has not reached the screen yet.
    double hertz;
    double blank_length; // A vertical blank lasts this many microseconds, or it is 0.
    // This is the time of the vertical blank that showed the last picture, or 0 if there was none.
    int64_t blank;
    int64_t mode_set_at; // This is when the screen was last set up, or 0 if it has no modes.
    double heavy_frame;  // A game's heaviest frames take about this many microseconds, or it is 0.
    double aspect; // The picture's width over its height on the glass, or 0 for square pixels.
};

// Called just before a frame reads the controls. A back end whose library offers no descriptor to
// wait on collects its events here, and may change its size.
void display_begin_frame(struct display *display);

// Shows a picture that has the display's size. Only what has changed is composed, unless the back
// end has lost the picture before. The display must have a size, and must not be busy.
void display_present(struct display *display, const struct picture *picture);

// Gives the display a poster, which it shows instead of black from whenever it sets up a screen
// until the next picture. It takes a reference.
void display_set_poster(struct display *display, cairo_surface_t *poster);

// Scales a poster so that its shorter side fills that of `target`, and fills the rest with the
// colour of its first pixel. `aspect` is the target's, as in struct display.
void display_draw_poster(cairo_surface_t *poster, cairo_surface_t *target, double aspect);

// Gives the screen back and frees the display. NULL is allowed.
void display_destroy(struct display *display);
