// The furniture that makes every screen look like one family.
#pragma once

#include "base/controls.h"
#include "gfx/sprite/sprite.h"

// A dark rounded panel with a lit edge.
void widget_panel(const struct canvas *canvas, struct rect rect, uint32_t edge);

// A solid rounded slab, for labels and the chosen row of a list.
void widget_pill(const struct canvas *canvas, struct rect rect, uint32_t colour);

// A bar filled to `share`.
void widget_meter(const struct canvas *canvas, struct rect rect, double share, uint32_t colour);

// A picture of a button, or of the stick for any direction, `size` high.
void widget_control(const struct canvas *canvas, struct vec at, double size, enum control control);

// A prize ribbon with a place on it.
void widget_rosette(const struct canvas *canvas, struct vec at, int place);

// All over the canvas, `age` ticks into its fall.
void widget_confetti(const struct canvas *canvas, int age);

// A key of a keyboard, as wide as widget_key_width says.
void widget_key(const struct canvas *canvas, struct vec at, const char *cap);
double widget_key_width(const char *cap);

// For painters.
void widget_paint_panel(cairo_t *cr, struct rect rect, uint32_t edge);
