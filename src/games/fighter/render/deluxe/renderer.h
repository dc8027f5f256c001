// Draws and sounds the deluxe rule set.
#pragma once

#include "engine/renderer.h"

extern const struct game_renderer fighter_deluxe_renderer;
