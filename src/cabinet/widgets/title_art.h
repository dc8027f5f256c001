// Draws the picture of a game's title page: its scenery, hero and logo, and a panel for its list.
#pragma once

#include "engine/game.h"

struct title_art {
    const struct game_options *options;
    int rows;        // The number of rows in the list.
    bool has_ticket; // Room is left for the daily challenge's ticket.
};

// These return the boxes that the list and the ticket go in.
struct rect title_art_list_box(const struct title_art *art, double canvas_width);
struct rect title_art_ticket_box(const struct title_art *art, double canvas_width);

// Covers the canvas. The hero and the logo come in as `age` goes up from 0.
void title_art_draw(const struct canvas *canvas, const struct title_art *art, int age);

// Draws on a canvas for prefetching what the game's title page is likely to need.
void title_art_prefetch(const struct canvas *canvas, const struct game_options *options);

// Draws only the hero, centred on `at`.
void title_art_draw_hero(const struct canvas *canvas, const struct game *game, struct vec at,
                         double scale);
