// Defines what the stages have in common: how one is described, and painters of skies, floors and
// roofs. Everything is in field units.
#pragma once

#include "base/rng.h"
#include "games/fighter/rules/field.h"
#include "gfx/canvas.h"

enum {
    HORIZON = 560 // The floor of every stage starts at this y.
};

// This is what the painter of a stage's still parts works with.
struct scenery {
    cairo_t *cr;
    struct rect seen; // The part of the plane that the screen shows, all of which must be covered.
    struct rng rng;
};

// This drives the moving parts of a stage.
struct stage_motion {
    int clock;      // In ticks.
    int excitement; // The crowd cheers for this many more ticks.
};

struct stage_art {
    void (*paint_still)(struct scenery *scenery);
    void (*draw_moving)(const struct canvas *field, struct stage_motion motion);
    const char *tune;
};

static inline double scenery_random(struct scenery *scenery, double low, double high) {
    return rng_between(&scenery->rng, low, high);
}

static inline double scenery_right(const struct scenery *scenery) {
    return scenery->seen.x + scenery->seen.width;
}

void fighter_fill_rect(cairo_t *cr, struct rect rect, uint32_t colour);

// Paints a vertical gradient across the whole screen.
void fighter_paint_band(const struct scenery *scenery, double top, double bottom, uint32_t from,
                        uint32_t to);

// Paints the sky down to the horizon. Its three colours run from the top down.
void fighter_paint_sky(struct scenery *scenery, const uint32_t colours[3], int stars);

void fighter_paint_cloud(cairo_t *cr, struct vec at, double size, uint32_t top, uint32_t bottom);

// Paints a roof whose eaves turn up at the corners. `at` is the middle of its lower edge.
void fighter_paint_roof(cairo_t *cr, struct vec at, double width, double height, uint32_t colour);

// Paints planks, or paving stones, that are `pitch` wide at the horizon and drawn in perspective.
void fighter_paint_floor(struct scenery *scenery, uint32_t far, uint32_t near, double pitch,
                         bool paved);

// Paints a pool of light on the floor.
void fighter_paint_floor_light(cairo_t *cr, double x, double radius, uint32_t colour, double alpha);

// Draws a paper lantern whose glow is `size` across.
void fighter_draw_lantern(const struct canvas *field, struct vec at, double size, uint32_t colour);
