// Draws whatever is in the air or lies in a burrow: hazards, treats and thrown carrots.
#pragma once

#include "games/rabbit/render/deluxe/view.h"

// Draws the water in flooded burrows, which goes behind the rabbits.
void rabbit_draw_floods(const struct board_scene *board);

void rabbit_draw_drops(const struct board_scene *board);

// Draws a hazard of this kind as it looks in full light.
void rabbit_draw_hazard(const struct board_scene *board, enum drop_kind kind, struct vec at,
                        struct transform transform);
