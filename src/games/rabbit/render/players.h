// Draws the players' rabbits as they hop, duck and are hit.
#pragma once

#include "games/rabbit/render/board.h"

void rabbit_draw_players(const struct board *board);
