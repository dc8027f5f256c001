// A match with its picture and sound.
#pragma once

#include "engine/match.h"

struct show_setup {
    struct mixer *mixer; // NULL for silence
    bool calm;           // no shake and no flashes
    bool preview;
    int best;
};

struct show {
    struct match *match;
    struct scene scene;
    struct effects effects;
    struct controls played[MAX_PLAYERS]; // in the last tick, the computer's included
};

// Takes over the match. Returns NULL for a NULL one.
struct show *show_create(struct match *match, struct show_setup setup);
void show_destroy(struct show *show);

// Plays one tick. The computer plays whoever the match says it does.
void show_step(struct show *show, const struct controls controls[MAX_PLAYERS]);

// Lets one tick pass for the picture while the rules stand still.
void show_idle(struct show *show);

void show_draw(const struct show *show, const struct canvas *canvas);
