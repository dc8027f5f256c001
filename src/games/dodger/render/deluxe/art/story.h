// Draws the two story scenes: the one that opens attract mode, and the ending.
#pragma once

#include "engine/renderer.h"

void dodger_draw_story(const struct canvas *canvas, int age);

// Covers the canvas. `players` sparks are in it.
void dodger_draw_ending(const struct scene *scene, const struct canvas *canvas, int players);
