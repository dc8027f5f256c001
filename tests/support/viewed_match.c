#include "support/viewed_match.h"

#include <glib.h>

struct viewed_match *viewed_match_create(struct match *match, struct match_view_setup setup) {
    struct viewed_match viewed = {match, match_view_create(match, setup)};
    return g_memdup2(&viewed, sizeof(viewed));
}

void viewed_match_destroy(struct viewed_match *viewed) {
    match_view_destroy(viewed->view);
    match_destroy(viewed->match);
    g_free(viewed);
}

void viewed_match_step(struct viewed_match *viewed, const struct controls given[MAX_PLAYERS]) {
    struct controls controls[MAX_PLAYERS] = {given[0], given[1]};
    struct events events;
    match_play_bots(viewed->match, controls);
    match_step(viewed->match, controls, &events);
    match_view_update(viewed->view, &events);
}
