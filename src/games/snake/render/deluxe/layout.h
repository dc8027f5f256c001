// Lays out the maze and the HUD for each shape of screen.
#pragma once

#include "base/common.h"
#include "base/geometry.h"

struct maze_layout {
    struct rect field;
    double cell;
    bool turned;
    struct rect stage;
    struct rect scores[MAX_PLAYERS];
    struct rect gauges[MAX_PLAYERS]; // These are columns on a wide screen, and otherwise strips.
};

// A menu card has no HUD, so there the maze fills the canvas.
struct maze_layout snake_lay_out_maze(double width, bool on_card);
