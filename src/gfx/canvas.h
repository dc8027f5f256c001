// Where pages and games draw. A canvas is always CANVAS_HEIGHT units high, whatever the screen's
// size, rotation and margin; only its width varies: 1280 at 16:9, 960 at 4:3 and 405 upright.
#pragma once

#include <cairo.h>
#include <stdint.h>

#include "base/geometry.h"

enum {
    CANVAS_HEIGHT = 720
};

enum canvas_shape {
    SHAPE_WIDE, // about 16:9
    SHAPE_BOX,  // about 4:3
    SHAPE_TALL,
};

// Drawing only notes what goes where. The pixels follow in frame_render.
struct canvas {
    struct draw_context *context;
    double width;
    bool prefetch;
};

// The same canvas for a rehearsal: nothing that is drawn on it shows, but its sprites are painted
// in the background, so that no frame has to wait for them when they are needed.
static inline struct canvas canvas_prefetch(const struct canvas *canvas) {
    return (struct canvas){canvas->context, canvas->width, true};
}

// Returns the same canvas with another width, for use after canvas_push_offset has changed the
// scale.
static inline struct canvas canvas_with_width(const struct canvas *canvas, double width) {
    return (struct canvas){canvas->context, width, canvas->prefetch};
}

enum canvas_shape canvas_shape(double width);

struct rect canvas_whole(double width);

// All but a margin of 4%, which is where everything that a player needs must be.
struct rect canvas_safe_area(double width);

// Until canvas_pop, drawing is cut to `window`, whose corner becomes 0,0 and whose height becomes
// `height` units. Returns the canvas for it, with the width in those units.
struct canvas canvas_push(const struct canvas *canvas, struct rect window, double height);

// Until canvas_pop, drawing is moved by `offset`, and `scale` times as large.
void canvas_push_offset(const struct canvas *canvas, struct vec offset, double scale);

void canvas_pop(const struct canvas *canvas);

// Fills whole pixels, which is quick enough for bars and veils in every frame.
void canvas_fill(const struct canvas *canvas, struct rect rect, uint32_t colour, double alpha);

// For a shape that keeps changing. Unless it is as in the last frame, it costs many sprites' time.
void canvas_fill_polygon(const struct canvas *canvas, const struct vec *points, int count,
                         uint32_t colour, double alpha);

// Where a point is on the screen, in pixels.
struct vec canvas_to_screen(const struct canvas *canvas, struct vec at);

// The pixels that `rect` covers under `matrix`, with each edge rounded to the nearest.
struct rect canvas_pixels(const cairo_matrix_t *matrix, struct rect rect);
