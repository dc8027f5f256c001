// Paints the nine places behind the gate.
#pragma once

#include <cairo.h>

#include "games/rabbit/rules/deluxe/content.h"

// Covers a canvas of this width.
void rabbit_paint_place(cairo_t *cr, double width, enum place place);

// Paints a lantern that hangs from x,y, in a pool of its own light.
void rabbit_paint_lit_lantern(cairo_t *cr, double x, double y, double scale);
