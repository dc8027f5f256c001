// Answers a coin on the screen, whichever page is open.
#pragma once

#include "cabinet/credits.h"
#include "engine/renderer.h"

// Draws nothing unless a coin has just gone in. `playing` is the renderer of the game that fills
// the screen, whose field the notice keeps off, or NULL.
void coin_notice_draw(const struct credits *credits, const struct game_renderer *playing,
                      const struct canvas *canvas);

// Draws a gold coin, which turns as `age` goes up.
void coin_draw(const struct canvas *canvas, struct vec at, double radius, int age);
