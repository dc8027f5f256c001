// Provides colour arithmetic, and the Cairo paths and fills that the art is made of. Cairo is slow,
// so call these from a sprite's painter, so that the work is done once.
#pragma once

#include <cairo.h>
#include <stdint.h>

#include "base/geometry.h"
#include "gfx/palette.h"

uint32_t colour_of_player(int player);
uint32_t colour_mix(uint32_t from, uint32_t to, double share);
// These return the darker and the lighter tone of two-tone shading.
uint32_t colour_shade(uint32_t colour);
uint32_t colour_light(uint32_t colour);

// Saves the context, moves the origin to x, y, and turns and scales what is painted until
// cairo_restore. A negative scale mirrors it from left to right.
void paint_push(cairo_t *cr, double x, double y, double scale, double angle);

// Each of these adds a shape to the current path.
void path_circle(cairo_t *cr, double x, double y, double radius);
void path_ellipse(cairo_t *cr, double x, double y, double radius_x, double radius_y, double angle);
void path_rounded(cairo_t *cr, struct rect rect, double radius);
void path_star(cairo_t *cr, double x, double y, double outer, double inner, int points);
// Adds SVG path data, which may use the absolute commands M, L, Q, C and Z.
void path_svg(cairo_t *cr, const char *data);

void paint_source(cairo_t *cr, uint32_t colour, double alpha);

// Each of these uses up the current path.
void paint_fill(cairo_t *cr, uint32_t colour, double alpha);
void paint_stroke(cairo_t *cr, uint32_t colour, double alpha, double width);
// Fills with a gradient from the top of the path to its bottom.
void paint_gradient(cairo_t *cr, uint32_t top, uint32_t bottom);
// Fills in the house style, with a dark outline outside and a crescent of shade `depth` thick at
// the lower right.
void paint_solid(cairo_t *cr, uint32_t colour, double outline, double depth);

// Paints a disc of light that fades from `alpha` at its centre to nothing at its edge.
void paint_glow(cairo_t *cr, double x, double y, double radius, uint32_t colour, double alpha);
