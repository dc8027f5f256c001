// Draws one top ten, on a sheet in front of its game's scenery.
#pragma once

#include <glib.h>

#include "engine/game.h"
#include "store/score.h"

struct scoreboard {
    const struct game *game;
    struct score_table table;
    const struct score *scores[TOP_TEN]; // The empty places are NULL, and show targets.
    int selected;                        // The row under the cursor, from 0, or -1 for none.
    int age;                             // The rows appear one by one as this goes up from 0.
    bool has_others;                     // Arrows show that the joystick leads to other tables.
    // If this is set, the venue's table is drawn from it, in place of `scores`.
    const GArray *venue_top_tens;
};

// Covers the canvas.
void scoreboard_draw(const struct scoreboard *board, const struct canvas *canvas);

// Returns the box of a row. Rows count from 0.
struct rect scoreboard_row(double canvas_width, int rank);
