// Draws each player's combo counter and callouts, at their side of the screen.
#pragma once

#include "engine/renderer.h"

void fighter_draw_callouts(const struct scene *scene, const struct canvas *canvas);
