// This is snake's renderer, which puts the garden, the field and the HUD together.
#pragma once

#include "engine/renderer.h"

extern const struct game_renderer snake_renderer;
