// Draws the scores, lives, multiplier and stage, and the words that appear over a board.
#pragma once

#include "engine/renderer.h"
#include "games/rabbit/render/layout.h"

void rabbit_draw_hud(const struct scene *scene, const struct canvas *canvas,
                     const struct rabbit_layout *layout);

// Draws the popups and banners of the board at `field`, which shows players `first` to `last`.
void rabbit_draw_banners(const struct scene *scene, const struct canvas *canvas, struct rect field,
                         int first, int last);
