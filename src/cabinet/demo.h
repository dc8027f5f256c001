// A demo is a game that the computer plays over and over, on a menu card or in attract mode.
#pragma once

#include "engine/collection.h"
#include "engine/match_view.h"
#include "store/store.h"

// All the demos of one cabinet share this.
struct demo_setup {
    const struct collection *collection;
    const struct store *store;
    struct mixer *mixer;
    struct rng *rng; // Each match takes its seed from this.
    bool for_two;    // Full-screen demos have two players, whatever their game's default is.
    bool endless;    // Attract mode shows one game's demo and nothing else, until someone presses.
};

enum demo_kind {
    DEMO_ON_CARD,
    DEMO_SILENT,
    DEMO_WITH_SOUND,
};

struct demo {
    const struct demo_setup *setup;
    enum demo_kind kind;
    struct match *match;
    struct match_view *view;
};

// The setup must outlive the demo.
struct demo *demo_create(const struct demo_setup *setup, const struct game *game,
                         enum demo_kind kind);
void demo_destroy(struct demo *demo);

// Plays one tick, and starts another match if that one has ended.
void demo_step(struct demo *demo);
