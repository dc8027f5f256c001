// A match together with its view, for the pages that play one.
#pragma once

#include "engine/match_view.h"

struct show {
    struct match *match;
    struct match_view *view;
    struct controls played[MAX_PLAYERS]; // The last tick's controls, the computer's included.
};

// Takes over the match. Returns NULL for a NULL one.
struct show *show_create(struct match *match, struct match_view_setup setup);
void show_destroy(struct show *show);

// Plays one tick, with the computer playing whoever the match says it does.
void show_step(struct show *show, const struct controls controls[MAX_PLAYERS]);
