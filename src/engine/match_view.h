// A match view is the picture and the sound of a match. It only watches the match: the caller steps
// the match, and then hands the events to the view.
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
    bool is_demo; // Its score is nobody's, so it never shows as the best.
};

struct shown_event {
    int tick, kind, player;
    bool is_undone; // The match was rewound to before it, and it has not happened again yet.
};

struct match_view {
    const struct match *match;
    struct scene scene;
    struct effects effects;
    struct loading *loading;
    const char *join_prompt; // The caller may change this English text, or hide it with NULL.
    const char *join_price;  // Unless it is NULL or empty, this takes turns with the prompt.
    bool invites_challenger; // Player 2 has the prompt although the rules let nobody join.

    // This says how hard each player was hit. Whoever rumbles the pads takes it, and sets it back
    // to RUMBLE_NONE.
    enum rumble rumble[MAX_PLAYERS];

    // This ring holds the latest events that the renderer was given.
    struct shown_event shown[SHOWN_EVENT_LIMIT];
    int next_shown;
    struct events waiting; // The renderer is given these in the next update.
};

// The match must outlive the view.
struct match_view *match_view_create(const struct match *match, struct match_view_setup setup);
void match_view_destroy(struct match_view *view);

// Lets one tick pass for the picture, and shows the events.
void match_view_update(struct match_view *view, const struct events *events);

// Says that the match has been rewound to this tick. An event that was shown since then is left out
// when it happens again, even if that is a few ticks sooner or later.
void match_view_rewind(struct match_view *view, int tick);

// Takes the events of a tick that is being played again, with no time passing for the picture.
void match_view_catch_up(struct match_view *view, const struct events *events);

// Lets one tick pass for the picture while the match stands still.
void match_view_idle(struct match_view *view);

// Returns true if the match must stand still in this tick, because its stage is still loading.
// Whoever steps a match in real time asks this first.
bool match_view_must_wait(struct match_view *view);

void match_view_draw(const struct match_view *view, const struct canvas *canvas);
