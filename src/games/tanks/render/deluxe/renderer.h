// Makes the picture and sound of a battle, as the engine calls them.
#pragma once

#include "engine/renderer.h"

extern const struct game_renderer battle_renderer;
