// The picture and sound of a battle.
#pragma once

#include "engine/renderer.h"

extern const struct game_renderer battle_renderer;
