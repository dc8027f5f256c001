// Pairs a match with its view, for the suites that test the picture or the sound.
#pragma once

#include "engine/match_view.h"

struct shown {
    struct match *match;
    struct match_view *view;
};

// Takes over the match.
struct shown *shown_create(struct match *match, struct match_view_setup setup);
void shown_destroy(struct shown *shown);

// Plays and shows one tick. The computer plays whoever the match says it does.
void shown_step(struct shown *shown, const struct controls given[MAX_PLAYERS]);
