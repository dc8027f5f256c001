// Draws a picture for lining up a monitor. It has a border on the very edge, a grid, circles, and
// ramps of colour.
#pragma once

#include "gfx/canvas.h"

void test_pattern_draw(const struct canvas *canvas);
