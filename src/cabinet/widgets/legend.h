// What each control does in the chosen game.
#pragma once

#include "cabinet/page.h"

// Along the foot of `box`. Returns its height, and with no canvas only measures.
double legend_draw(const struct cabinet *cabinet, const struct canvas *canvas,
                   const struct game_options *options, int people, struct rect box);
