// Targets fill the empty places of a top ten with something to beat. They are worked out as the
// table is drawn, so they are never stored, listed, ranked or shown as a best.
#pragma once

#include "engine/game.h"
#include "store/score.h"

struct target {
    int points;
    const char *title; // This is in English.
    bool is_beaten;
};

// Sets the targets for a table that has `taken` scores, of which the highest is `best`. They are in
// falling order, and include the next one to beat. Returns their number, which is 0 if the table's
// rule set has none.
int targets_list(const struct game *game, struct score_table table, int taken, int best,
                 struct target targets[TOP_TEN]);

// Draws a target in a row of a top ten. It has a bull's-eye where a score has its rank. Its points
// end at the share `points_end` of the row's width.
void target_draw(const struct target *target, const struct canvas *canvas, struct rect row,
                 double points_end);
