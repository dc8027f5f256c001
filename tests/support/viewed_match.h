// Pairs a match with its view, for the suites that test the picture or the sound.
#pragma once

#include "engine/match_view.h"

struct viewed_match {
    struct match *match;
    struct match_view *view;
};

// Takes over the match.
struct viewed_match *viewed_match_create(struct match *match, struct match_view_setup setup);
void viewed_match_destroy(struct viewed_match *viewed);

// Plays and shows one tick. The computer plays whoever the match says it does.
void viewed_match_step(struct viewed_match *viewed, const struct controls given[MAX_PLAYERS]);
