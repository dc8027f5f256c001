// Draws the story scene of attract mode, and the ending.
#pragma once

#include "engine/renderer.h"

// This is the `draw_story` of struct game_art.
void battle_draw_story(const struct canvas *canvas, int age);

void battle_update_ending(const struct scene *scene);
void battle_draw_ending(const struct scene *scene, const struct canvas *canvas);
