// Draws the picture of a game's title page: its scenery, hero and logo, and a panel for its list.
#pragma once

#include "engine/game.h"

enum {
    // The list has a row for each of the rule set's modes, and then this many more.
    TITLE_ROWS_AFTER_MODES = 2,
};

// Returns the box that the list goes in.
struct rect title_art_list_box(const struct rule_set *rule_set, double canvas_width);

// Covers the canvas. The hero and the logo come in as `age` goes up from 0.
void title_art_draw(const struct canvas *canvas, const struct game_options *options, int age);

// Draws only the hero, centred on `at`.
void title_art_draw_hero(const struct canvas *canvas, const struct game *game, struct vec at,
                         double scale);
