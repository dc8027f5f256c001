#include "support/shown.h"

#include <glib.h>

struct shown *shown_create(struct match *match, struct match_view_setup setup) {
    struct shown shown = {match, match_view_create(match, setup)};
    return g_memdup2(&shown, sizeof(shown));
}

void shown_destroy(struct shown *shown) {
    match_view_destroy(shown->view);
    match_destroy(shown->match);
    g_free(shown);
}

void shown_step(struct shown *shown, const struct controls given[MAX_PLAYERS]) {
    struct controls controls[MAX_PLAYERS] = {given[0], given[1]};
    struct events events;
    match_play_bots(shown->match, controls);
    match_step(shown->match, controls, &events);
    match_view_update(shown->view, &events);
}
