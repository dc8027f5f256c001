// The night-time arcade behind the menu, and its sign.
#pragma once

#include "gfx/canvas.h"

void hall_draw(const struct canvas *canvas, int tick);
void hall_draw_sign(const struct canvas *canvas, struct rect rect, int tick);
