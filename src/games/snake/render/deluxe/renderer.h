// Draws and sounds the deluxe rule set.
#pragma once

#include "engine/renderer.h"

extern const struct game_renderer snake_deluxe_renderer;
