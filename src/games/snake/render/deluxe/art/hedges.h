// Paints one half of the maze: its hedges, beds, streams, tunnels and spouts.
#pragma once

#include "games/snake/rules/deluxe/content.h"
#include "gfx/sprite/painter.h"

struct PACKED hedges_params {
    enum look look;
    int shape, half;
    bool turned, dark;
};

// Returns the half's sprite, whose origin is the corner of the whole field.
struct sprite snake_half_sprite(const struct maze_stage *stage, struct hedges_params params);
