// Draws the falling rows of hammers, and their treats.
#pragma once

#include "games/rabbit/render/board.h"

// This is a hammer's size, and how far it is raised in radians.
struct swing {
    double scale, angle;
};

// Returns the swing of a hammer this many ticks after it hit a rabbit in classic.
struct swing rabbit_swing(int since_hit);

// Draws the rows. They are clipped at the ground, so the hammers sink into it.
void rabbit_draw_rows(const struct board *board);
