// Draws the words over the field: points, name tags, countdowns, headlines and a stage's tally.
#pragma once

#include "engine/renderer.h"

// `field` is where the field is on the canvas.
void tanks_draw_messages(const struct scene *scene, const struct canvas *canvas, struct rect field);
