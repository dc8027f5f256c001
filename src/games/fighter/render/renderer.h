// Makes the picture and sound of classic and arcade, as the engine calls them.
#pragma once

#include "engine/renderer.h"

extern const struct game_renderer fighter_renderer;
