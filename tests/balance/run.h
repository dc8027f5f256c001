// A run is one credit of a game, played to its end with no view.
#pragma once

#include "balance/blind.h"
#include "engine/match.h"

enum {
    RUN_STAGE_LIMIT = 32,
    // A game that lasts this long has stalled, and is stopped.
    RUN_TICK_LIMIT = 45 * 60 * TICKS_PER_SECOND,
};

struct run {
    int ticks, score;
    struct game_progress progress; // This is how the run ended. Its text is not kept.
    int stages_cleared;
    int stage_points[RUN_STAGE_LIMIT]; // The points of each stage that was cleared.
    // The longest time in which nothing new was seen, and the stage in which that time ended.
    int dull_ticks, dull_stage;
    uint64_t features; // This has a bit for each feature that was seen.
};

// Plays with the setup's bots, or with `script` as player 1 if that is not NULL.
struct run run_play(struct match_setup setup, const struct blind_script *script);

// Searches by hill climbing for the loop that gets furthest, starting from `start`. It tries
// `rounds` changes, on seeds that are not among the first thousand.
struct blind_script run_search(struct match_setup setup, struct blind_script start, int rounds);
