// Draws the scores, lives, dials, wave and time, and the words that appear in the field.
#pragma once

#include "engine/renderer.h"
#include "games/dodger/render/layout.h"

void dodger_draw_hud(const struct scene *scene, const struct canvas *canvas,
                     const struct dodger_layout *layout);

// Draws the wave's name, the popups and the players' name tags over the field at `field`.
void dodger_draw_words(const struct scene *scene, const struct canvas *canvas, struct rect field);
