// A board is one copy of the field on the screen. This module draws its burrows.
#pragma once

#include "games/rabbit/render/view.h"

struct board {
    const struct scene *scene;
    const struct canvas *field; // This canvas is in the field's units.
    int first, last;            // The board shows these players. They differ if two share it.
};

// Returns true if a player on this board still has a life.
bool rabbit_board_in_play(const struct board *board);

// Draws what is behind the rabbits: the mounds, and the shadows of the next row.
void rabbit_draw_burrow_backs(const struct board *board);

// Draws the earth in front of each hole, with the button that chooses it.
void rabbit_draw_burrow_fronts(const struct board *board);
