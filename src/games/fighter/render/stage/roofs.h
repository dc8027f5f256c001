// Draws the roofs by moonlight: a terrace with a pagoda and a tree, rising lanterns and falling
// petals.
#pragma once

#include "games/fighter/render/stage/scenery.h"

extern const struct stage_art fighter_roofs;
