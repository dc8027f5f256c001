// Draws the practice menu, and beside it the move list or what the chosen row does.
#pragma once

#include "engine/renderer.h"

void fighter_draw_practice_menu(const struct scene *scene, const struct canvas *canvas);
