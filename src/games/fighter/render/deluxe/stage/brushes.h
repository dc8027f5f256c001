// Provides the shapes and small moving things that several deluxe stages use.
#pragma once

#include <stdlib.h>

#include "games/fighter/render/stage/scenery.h"
#include "gfx/sprite/paint.h"
#include "gfx/sprite/sprite.h"
#include "gfx/ui/ease.h"

static inline void fill_box(cairo_t *cr, double x, double y, double width, double height,
                            uint32_t colour) {
    fighter_fill_rect(cr, (struct rect){x, y, width, height}, colour);
}

static inline void fill_svg(cairo_t *cr, const char *path, uint32_t colour) {
    path_svg(cr, path);
    paint_fill(cr, colour, 1);
}

static inline void stroke_svg(cairo_t *cr, const char *path, uint32_t colour, double width) {
    path_svg(cr, path);
    paint_stroke(cr, colour, 1, width);
}

static inline void draw_at(const struct canvas *field, struct sprite sprite, double x, double y) {
    sprite_draw(field, &sprite, (struct vec){x, y});
}

// Returns the x of something that crosses from -reach to reach, again and again.
static inline double crossing(double travelled, double reach) {
    return fmod(travelled, 2 * reach) - reach;
}

// Paints a sun or a moon, with rings of light around it.
void fighter_paint_orb(cairo_t *cr, struct vec at, double radius, uint32_t top, uint32_t bottom);

// Paints a floor of boards or flagstones in perspective, as fighter_paint_floor does.
void fighter_paint_paving(struct scenery *scenery, uint32_t far, uint32_t near, double pitch,
                          bool paved);

// Paints a flat pool of light on the floor.
void fighter_paint_pool(cairo_t *cr, double x, double radius, uint32_t colour);

// Strokes the current path as a glowing tube.
void fighter_stroke_neon(cairo_t *cr, uint32_t colour, double width);

// Paints rows of windows over `wall`, of which some are lit.
void fighter_paint_windows(struct scenery *scenery, struct rect wall, double pitch, uint32_t dark,
                           uint32_t lit);

// Paints a string of small flags that sags between two points.
void fighter_paint_bunting(cairo_t *cr, struct vec from, struct vec to, const uint32_t colours[3]);

// Draws a small light whose glow is `size` across.
void fighter_draw_lamp(const struct canvas *field, struct vec at, double size, uint32_t colour);

// Draws a firework that bursts at age 0, and nothing once it has burnt out.
void fighter_draw_firework(const struct canvas *field, struct vec at, int age, uint32_t colour);

// Draws a few birds that cross the stage at about this height.
void fighter_draw_birds(const struct canvas *field, int clock, double y);
