// A match view is the picture and the sound of a match. It only watches the match: whoever owns the
// match steps it, and then hands the events to the view.
#pragma once

#include "engine/match.h"

enum {
    // This is more than the events of any stretch of ticks that is likely to be played again.
    SHOWN_EVENT_LIMIT = 4 * EVENT_LIMIT,
};

struct match_view_setup {
    struct mixer *mixer; // NULL gives silence.
    bool calm;           // There is no shake, and there are no flashes.
    bool preview;
    int best;
};

struct shown_event {
    int tick, kind, player;
};

struct match_view {
    const struct match *match;
    struct scene scene;
    struct effects effects;
    const char *join_prompt; // The owner may change this English text, or hide it with NULL.
    bool invites_challenger; // Player 2 has the prompt although the rules let nobody join.

    // This says how hard each player was hit. Whoever rumbles the pads takes it, and sets it back
    // to RUMBLE_NONE.
    enum rumble rumble[MAX_PLAYERS];

    // This ring holds the latest events that the renderer was given.
    struct shown_event shown[SHOWN_EVENT_LIMIT];
    int next_shown;
    int newest_tick;
};

// The match must outlive the view.
struct match_view *match_view_create(const struct match *match, struct match_view_setup setup);
void match_view_destroy(struct match_view *view);

// Lets one tick pass for the picture, and shows the events. If the match was rewound and played
// again, an event that was shown the first time is left out.
void match_view_update(struct match_view *view, const struct events *events);

// Lets one tick pass for the picture while the match stands still.
void match_view_idle(struct match_view *view);

void match_view_draw(const struct match_view *view, const struct canvas *canvas);
