// Paints the large, coiled snake of the menu and the story.
#pragma once

#include "gfx/sprite/paint.h"

// It faces right, and spans -195 to 95 across and -148 to 142 down.
void snake_paint_hero(cairo_t *cr, uint32_t colour);
