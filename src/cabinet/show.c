#include "cabinet/show.h"

#include <glib.h>
#include <string.h>

struct show *show_create(struct match *match, struct match_view_setup setup) {
    if (!match) {
        return NULL;
    }
    struct show *show = g_new0(struct show, 1);
    show->match = match;
    show->view = match_view_create(match, setup);
    return show;
}

void show_destroy(struct show *show) {
    if (show) {
        match_view_destroy(show->view);
        match_destroy(show->match);
        g_free(show);
    }
}

void show_step(struct show *show, const struct controls controls[MAX_PLAYERS]) {
    struct events events;
    memcpy(show->played, controls, sizeof(show->played));
    match_play_bots(show->match, show->played);
    match_step(show->match, show->played, &events);
    match_view_update(show->view, &events);
}
