// Draws each player's controls as lamps, which light up while the controls are held.
#pragma once

#include "base/controls.h"
#include "gfx/canvas.h"

// Draws the players whose bits are in `seats` at the top of `box`, and returns their height. They
// are side by side, or one above the other if the box is narrow.
double lamps_draw(const struct canvas *canvas, struct rect box, const struct panel *panel,
                  unsigned seats);
