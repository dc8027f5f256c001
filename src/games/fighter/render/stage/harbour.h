// Draws the harbour at sunset: cranes and containers on a quay, with a boat, gulls and a crowd.
#pragma once

#include "games/fighter/render/stage/scenery.h"

extern const struct stage_art fighter_harbour;
