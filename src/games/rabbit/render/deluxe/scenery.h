// Draws what is behind the play: the place, the gate and its lanes, the weather and the spectators.
#pragma once

#include "games/rabbit/render/deluxe/view.h"

// Covers the whole canvas.
void rabbit_draw_deluxe_scenery(const struct scene *scene, const struct canvas *canvas,
                                const struct deluxe_layout *layout);

// Returns how well lit something is at this height, from 0 to 1.
double rabbit_light_at(const struct deluxe_view *view, double height);
