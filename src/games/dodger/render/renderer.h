// Makes the picture and sound of classic and arcade.
#pragma once

#include "engine/renderer.h"

extern const struct game_renderer dodger_renderer;
