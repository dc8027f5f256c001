// Draws and sounds the pages around a bout: the ladder, versus, the winner, the tally and the
// ending. They keep nothing in the view.
#pragma once

#include "engine/renderer.h"

// Returns true if a page is showing in place of the bout.
bool fighter_deluxe_shows_page(const struct scene *scene);

// Plays the page's tune, calls and sounds. Call it in each tick in which a page is showing.
void fighter_deluxe_play_page(const struct scene *scene);

// Covers the canvas with the page.
void fighter_deluxe_draw_page(const struct scene *scene, const struct canvas *canvas);
