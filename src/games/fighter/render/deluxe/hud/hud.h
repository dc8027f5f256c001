// Draws the HUD of a deluxe bout: health, guard, meter, rounds, clock and score.
#pragma once

#include "engine/renderer.h"

void fighter_deluxe_draw_hud(const struct scene *scene, const struct canvas *canvas);
