// The family's colours, and the Cairo strokes that its art is made of. These draw live paths, which
// is slow: call them from a sprite's painter, so that the work is done once.
#pragma once

#include <cairo.h>
#include <stdint.h>

#include "base/geometry.h"
#include "gfx/palette.h"

uint32_t colour_of_player(int player);
uint32_t colour_mix(uint32_t from, uint32_t to, double share);
// The second tone of two-tone shading, and its opposite.
uint32_t colour_shade(uint32_t colour);
uint32_t colour_light(uint32_t colour);

void path_circle(cairo_t *cr, double x, double y, double radius);
void path_ellipse(cairo_t *cr, double x, double y, double radius_x, double radius_y, double angle);
void path_rounded(cairo_t *cr, struct rect rect, double radius);
void path_star(cairo_t *cr, double x, double y, double outer, double inner, int points);
// SVG's path data, with the absolute commands M, L, Q, C and Z.
void path_svg(cairo_t *cr, const char *data);

void paint_source(cairo_t *cr, uint32_t colour, double alpha);

// Each of these uses up the current path.
void paint_fill(cairo_t *cr, uint32_t colour, double alpha);
void paint_stroke(cairo_t *cr, uint32_t colour, double alpha, double width);
// From the top of the path to its bottom.
void paint_gradient(cairo_t *cr, uint32_t top, uint32_t bottom);
// The house style: a dark outline outside, and a crescent of shade `depth` thick at the lower
// right.
void paint_solid(cairo_t *cr, uint32_t colour, double outline, double depth);

void paint_glow(cairo_t *cr, double x, double y, double radius, uint32_t colour, double alpha);
