// Paints the hammer, the treats and the marks of a hit. Each is centred on the origin.
#pragma once

#include "gfx/sprite/sprite.h"

enum {
    HAMMER_RAISED = 6, // A hammer's tilt runs from 0, which is level, up to this.
    TREAT_UPRIGHT = 2, // A treat's tilt runs from 0 to twice this.
};

void rabbit_paint_hammer(cairo_t *cr);
void rabbit_paint_carrot(cairo_t *cr);
void rabbit_paint_peach(cairo_t *cr);
void rabbit_paint_impact(cairo_t *cr);

struct sprite rabbit_hammer(int tilt);

// These return a treat with a glow around it.
struct sprite rabbit_carrot(int tilt);
struct sprite rabbit_peach(int tilt);

// Returns the flash that appears where a hammer hits a rabbit.
struct sprite rabbit_impact(void);

// Returns one of the stars that circle a dazed rabbit.
struct sprite rabbit_dazed_star(void);
