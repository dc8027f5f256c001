// A frame is the picture in ordinary memory, laid out as the screen wants it. Every back end shows
// one, so rotation, margin and the shape of the pixels are done here and nowhere else.
#pragma once

#include "gfx/canvas.h"
#include "gfx/sprite/sprite.h"
#include "gfx/sprite/sprite_cache.h"

struct frame_shape {
    int width, height; // In the screen's pixels.
    int rotation;      // In degrees clockwise.
    int margin;        // In per cent, at each edge.
    double aspect; // The screen's width over its height before rotation, or 0 for square pixels.
};

struct frame;

struct frame *frame_create(struct frame_shape shape);
void frame_destroy(struct frame *frame);

// Replaces the frame, which may be NULL, unless it has this shape already. The new frame is taken
// to be the program's screen, so from then on small text is sized to be legible on it.
void frame_fit(struct frame **frame, struct frame_shape shape);

// Returns the canvas to draw on. Each frame's drawing must cover all of it.
const struct canvas *frame_canvas(const struct frame *frame);

// Brings the pixels up to date with what has been drawn since the last call. Returns the part of
// them that has changed, which lasts until the next call. The first time, that is all of them.
const cairo_region_t *frame_render(struct frame *frame);

// Makes the next frame_render redraw everything.
void frame_forget_picture(struct frame *frame);

// Drops what has been drawn since frame_render, and returns the number of layers in it.
int frame_discard(struct frame *frame);

struct sprite_cache *frame_sprites(const struct frame *frame);

// Returns the picture, which is in CAIRO_FORMAT_RGB24.
cairo_surface_t *frame_pixels(const struct frame *frame);

// Converts a point from fractions of the screen's size to fractions of the canvas's.
struct vec frame_locate(const struct frame *frame, struct vec on_screen);

// Saves the picture. Returns false, and logs the cause, if it cannot.
bool frame_save_png(const struct frame *frame, const char *path);
