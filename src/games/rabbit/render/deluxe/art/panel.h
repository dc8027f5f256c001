// Paints the panel behind a board's lanes: sheets of cut paper, one over another. They are all dark
// tones of the place's own colour, so that whatever falls in front of them stands out.
#pragma once

#include <cairo.h>

#include "base/geometry.h"
#include "games/rabbit/rules/deluxe/content.h"

// The place must be painted first, since it shows through.
void rabbit_paint_panel(cairo_t *cr, struct rect box, enum place place);
