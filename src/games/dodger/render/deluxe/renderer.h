// This is the picture and the sound of deluxe.
#pragma once

#include "engine/renderer.h"

extern const struct game_renderer dodger_deluxe_renderer;
