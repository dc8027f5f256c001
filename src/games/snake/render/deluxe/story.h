// Draws the story: the theft that opens attract mode, and the feast that ends the game.
#pragma once

#include "engine/renderer.h"

void snake_draw_story(const struct canvas *canvas, int age);
void snake_draw_ending(const struct scene *scene, const struct canvas *canvas);
