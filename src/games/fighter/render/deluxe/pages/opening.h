// Draws the story that opens the fighter's turn in attract mode.
#pragma once

#include "gfx/canvas.h"

void fighter_draw_opening(const struct canvas *canvas, int age);
