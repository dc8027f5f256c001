// Paints the scenery behind every page of tanks: a desert outpost at night.
#pragma once

#include "gfx/canvas.h"

// Covers the whole canvas.
void tanks_draw_desert(const struct canvas *canvas);
