// This is the renderer of classic and arcade. It lays out the screen and calls the other files here
// in order.
#pragma once

#include "engine/renderer.h"

extern const struct game_renderer tanks_renderer;
