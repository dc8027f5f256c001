// Draws the story: how the quarrel began, for attract mode, and how it ends.
#pragma once

#include "engine/renderer.h"

void rabbit_draw_story(const struct canvas *canvas, int age);
void rabbit_draw_ending(const struct scene *scene, const struct canvas *canvas);

// Has the ending's backdrop painted in the background.
void rabbit_prefetch_ending(const struct canvas *canvas);
