// Draws the night market: shops and stalls around a gate, with steam, lanterns and a crowd.
#pragma once

#include "games/fighter/render/stage/scenery.h"

extern const struct stage_art fighter_market;
