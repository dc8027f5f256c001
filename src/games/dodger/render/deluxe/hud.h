// Draws the scores and gauges around the field, and the words on it.
#pragma once

#include "engine/renderer.h"
#include "games/dodger/render/deluxe/layout.h"

void dodger_draw_deluxe_hud(const struct scene *scene, const struct canvas *canvas,
                            const struct deluxe_layout *layout);

// Draws a wave's name, the hints and the labels. They go under the threats, so they hide none.
void dodger_draw_deluxe_words(const struct scene *scene, const struct canvas *canvas,
                              const struct deluxe_layout *layout);
