// All that it takes to play a match again, and to check that it ends as it did. docs/scores.md has
// the format.
#pragma once

#include <glib.h>

#include "engine/collection.h"
#include "engine/match.h"

enum {
    REPLAY_LIMIT_KIB = 32 * 1024,
};

// A stretch of ticks with the same controls.
struct run {
    int ticks;
    struct controls controls;
};

struct replay {
    const struct game *game;
    int rules_version;
    struct section *options;
    int players;
    bool computer[MAX_PLAYERS];
    uint64_t seed, content_hash;
    GArray *runs[MAX_PLAYERS];
    // At the end.
    int ticks, scores[MAX_PLAYERS];
    uint64_t hash;

    struct {
        guint run;
        int ticks;
    } heads[MAX_PLAYERS]; // how far it has been played
};

// For a match at tick 0.
struct replay *replay_create(const struct match *match);
void replay_destroy(struct replay *replay);

// After each step, with the controls that it was given.
void replay_record(struct replay *replay, const struct controls controls[MAX_PLAYERS]);

// The text of a replay that ends with the match as it stands. The caller frees it.
char *replay_format(struct replay *replay, const struct match *match);

// On failure these two return NULL and `*why`, which the caller frees.
struct replay *replay_parse(const char *text, char **why);
struct match *replay_start(struct replay *replay, const struct collection *collection, char **why);

// The controls for the next tick. Returns false after the last.
bool replay_play(struct replay *replay, struct controls controls[MAX_PLAYERS]);

// Whether the match is now as the replay says that it ended.
bool replay_agrees(const struct replay *replay, const struct match *match);
