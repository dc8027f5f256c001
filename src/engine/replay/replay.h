// A replay holds everything that it takes to play a match again, and to check that it ends as it
// did. This module records and plays one, and replay_file.h turns it into text and back.
#pragma once

#include <glib.h>

#include "engine/collection.h"
#include "engine/match.h"

// A run is a stretch of ticks with the same controls.
struct control_run {
    int ticks;
    struct controls controls;
};

// A track holds one player's controls.
struct replay_track {
    GArray *runs;
    guint next_run; // This and the next say how far the track has been played.
    int played_ticks;
};

struct replay {
    struct game_options *options; // These name the game and its rule set.
    int rules_version;
    int players;
    bool computer[MAX_PLAYERS];
    uint64_t seed, content_hash;

    // There is a track for each player. A lone player's match has a second track if it has an
    // opponent outside the rules, or if a friend can join it.
    struct replay_track tracks[MAX_PLAYERS];
    int track_count;

    // These say how the match ended.
    int ticks, scores[MAX_PLAYERS];
    uint64_t hash;
};

// Returns a replay that has nothing in it, for a parser to fill in.
struct replay *replay_create_empty(void);
// Starts to record a match that is at tick 0.
struct replay *replay_create(const struct match *match);
void replay_destroy(struct replay *replay);

// Adds one tick. Call it after each step, with the controls that the step was given.
void replay_record(struct replay *replay, const struct controls controls[MAX_PLAYERS]);

// Notes that the replay ends with the match as it stands.
void replay_finish(struct replay *replay, const struct match *match);

// Rewinds the replay, and returns its match at tick 0. Returns NULL, and reports the cause in the
// screen's language, if a map or fighter that it needs has changed or gone.
struct match *replay_start(struct replay *replay, const struct collection *collection,
                           const struct problem_site *site);

// Gives the controls of the next tick, the computer's included. Returns false after the last tick.
bool replay_play(struct replay *replay, struct controls controls[MAX_PLAYERS]);

// Returns true if the match is now as the replay says that it ended.
bool replay_agrees(const struct replay *replay, const struct match *match);
