// Draws a bout: the stage, the fighters, their shots and sparks, the HUD and the round calls.
#pragma once

#include "engine/renderer.h"

// Covers the canvas.
void fighter_draw_bout(const struct scene *scene, const struct canvas *canvas);
