// Draws what is behind the play: the sky, the field's frame and tint, and the drifting stars.
#pragma once

#include "engine/renderer.h"

// Covers the whole canvas. `field` is where the layout puts the field.
void dodger_draw_backdrop(const struct scene *scene, const struct canvas *canvas,
                          struct rect field);

// Draws the stars that show the wind, on a canvas in the field's units.
void dodger_draw_stars(const struct scene *scene, const struct canvas *field);
