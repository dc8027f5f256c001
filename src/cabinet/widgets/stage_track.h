// Draws a game's stages as a row of lamps, to show how far a player has come and how far is left.
#pragma once

#include "engine/rules.h"
#include "gfx/canvas.h"

// The lamps light one after another as `age` goes up from 0. The stage being played pulses.
void stage_track_draw(const struct canvas *canvas, struct game_progress progress, struct rect box,
                      int age);
