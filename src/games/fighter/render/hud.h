// Draws the HUD of a bout: health, time, rounds, the special's cool-down, combos and the score.
#pragma once

#include "engine/renderer.h"

void fighter_draw_hud(const struct scene *scene, const struct canvas *canvas);
