// Draws the clock of every rule set, which shows hundredths of a second, as the original's did.
#pragma once

#include "gfx/canvas.h"

// The clock has a panel if `framed` is true, and is only minutes and seconds otherwise.
void dodger_draw_clock(const struct canvas *canvas, struct rect rect, int ticks, bool framed);
