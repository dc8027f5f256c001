// Paints the paper-cut shapes that the rest of the art is made from. Nothing in art/ knows a game's
// state, so any rule set can use it.
#pragma once

#include "games/rabbit/render/palette.h"
#include "gfx/sprite/paint.h"

// Fills the current path as a sheet that casts a shadow on the one behind.
void paper_fill(cairo_t *cr, uint32_t colour);

// Adds a ring of petals to the path.
void paper_path_petals(cairo_t *cr, double x, double y, double radius, int petals);

// Paints a plum blossom.
void paper_blossom(cairo_t *cr, double x, double y, double radius, uint32_t colour);

// Paints a cloud around the origin, with its spirals in the colour `curls`.
void paper_cloud(cairo_t *cr, uint32_t colour, uint32_t curls);

// Fills a box with rows of overlapping waves, with their lines in the colour `cuts`.
void paper_waves(cairo_t *cr, struct rect box, double radius, uint32_t colour, uint32_t cuts);
