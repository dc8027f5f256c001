// Draws the onlookers who stand at the back of a stage.
#pragma once

#include "games/fighter/render/stage/scenery.h"

// Draws an onlooker at each x in `places`, which ends with 0.
void fighter_draw_crowd(const struct canvas *field, struct stage_motion motion, const int *places);
