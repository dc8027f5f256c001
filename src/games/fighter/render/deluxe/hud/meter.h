// Draws the super meter and the hints beside it, and the pieces that all gauges are made of.
#pragma once

#include "engine/renderer.h"

// Draws a dark plate around `rect`, with an edge of this colour.
void fighter_draw_gauge_frame(const struct canvas *canvas, struct rect rect, uint32_t colour,
                              int corner);

// Fills `rect` with a colour, lit from above.
void fighter_fill_gauge(const struct canvas *canvas, struct rect rect, uint32_t colour);

// Draws a player's three stocks. While a person has one, it also shows how to spend it.
void fighter_draw_meter(const struct scene *scene, const struct canvas *canvas, struct rect rect,
                        int player);

// Lists the one-button forms of each person's specials, for an upright screen.
void fighter_draw_shortcuts(const struct scene *scene, const struct canvas *canvas);

// Returns the place for the cabinet's words, which on an upright screen is beside player 1's list.
struct rect fighter_deluxe_notice_box(double canvas_width);
