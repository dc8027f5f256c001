// Paints the pictures of a pack's GIFs.
#pragma once

#include <cairo.h>

#include "base/geometry.h"
#include "games/fighter/content/pack/gif.h"

// Paints one picture so that it fills `box`. Palette 1 swaps its red and blue.
void fighter_paint_gif(cairo_t *cr, const struct gif *gif, int index, struct rect box, int palette);
