// Draws the scores, the strip under the burrows, and the banners.
#pragma once

#include "games/rabbit/render/deluxe/view.h"

void rabbit_draw_deluxe_hud(const struct scene *scene, const struct canvas *canvas,
                            const struct deluxe_layout *layout);

// Draws a round's name, a boss's entrance or a tally, while there is nothing to dodge.
void rabbit_draw_deluxe_banners(const struct scene *scene, const struct canvas *canvas,
                                const struct deluxe_layout *layout);
