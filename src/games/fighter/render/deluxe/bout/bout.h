// Draws a deluxe bout: the stage, all that is on it, and the HUD.
#pragma once

#include "engine/renderer.h"

void fighter_deluxe_draw_bout(const struct scene *scene, const struct canvas *canvas);
