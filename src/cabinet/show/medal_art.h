// Draws medals. A `list` is a rule set's, and `won` has a bit for each of its medals.
#pragma once

#include "engine/game.h"
#include "engine/medal.h"

// Draws the medals that were won in a row, which is left-aligned in `box` and as high as that. They
// overlap if they must.
void medal_art_draw_row(const struct canvas *canvas, const struct medal *list, unsigned won,
                        struct rect box);

// Announces a medal that was won `age` ticks ago, at the foot of a tab's room.
void medal_art_draw_banner(const struct canvas *canvas, const struct medal *medal, struct rect room,
                           uint32_t colour, int age);

// Draws a place for each medal, which is dark unless it was won, and names the one at `index`.
void medal_art_draw_shelf(const struct canvas *canvas, const struct medal *list, unsigned won,
                          int index, struct rect box, int age);

// Covers the canvas with a sheet that says how each medal is won.
void medal_art_draw_guide(const struct canvas *canvas, const struct game *game,
                          const struct medal *list, int age);
