// A picture of each player's controls, on which what is held lights up.
#pragma once

#include "base/controls.h"
#include "gfx/canvas.h"

// Side by side or, in a narrow box, one above the other, for the players whose bits are in `seats`.
// Returns their height.
double lamps_draw(const struct canvas *canvas, struct rect box, const struct panel *panel,
                  unsigned seats);
