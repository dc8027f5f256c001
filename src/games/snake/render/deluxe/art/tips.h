// Paints the icons of deluxe's how-to-play page, each TIP_ICON_SIZE across.
#pragma once

#include <cairo.h>

void snake_paint_trail_tip(cairo_t *cr);
void snake_paint_loop_tip(cairo_t *cr);
void snake_paint_dash_tip(cairo_t *cr);
