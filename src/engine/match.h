// One game being played, from its first tick to its result: the rules, the computer players, and
// the taking of turns that several classic games share. It has no picture and no sound.
#pragma once

#include "engine/game.h"

struct match_setup {
    const struct game *game;
    const struct section *options;
    const void *library;
    int players;
    uint64_t seed;
    bool computer[MAX_PLAYERS];
    enum skill skill;
};

struct match_progress {
    int tick;
    int turn;    // stays 0 unless the players take turns
    int closing; // ticks since the turn's game was decided
};

// `progress` and `states` are all that changes in play: copy them to save it.
struct match {
    struct match_setup setup;
    struct section *options; // its own copy
    void *content;
    int turns;
    struct match_progress progress;
    void *states[MAX_PLAYERS]; // one for each turn
    struct bot bots[MAX_PLAYERS];
};

// Returns NULL, with problems added, if the game's content is unusable.
struct match *match_create(const struct match_setup *setup, struct problems *problems);
// For the cabinet, which never stops: logs such problems, and plays with the default options.
struct match *match_create_or_default(const struct match_setup *setup);
void match_destroy(struct match *match);

// Replaces the controls of the players that the computer plays.
void match_play_bots(struct match *match, struct controls controls[MAX_PLAYERS]);

// One tick. `events` is emptied first.
void match_step(struct match *match, const struct controls controls[MAX_PLAYERS],
                struct events *events);

// The state of the turn being played.
const void *match_state(const struct match *match);

// Of the whole match: where they take turns, the higher score wins once both have played.
struct game_status match_status(const struct match *match);

// Whether the closing animation has ended too.
bool match_finished(const struct match *match);

uint64_t match_hash(const struct match *match);

// A hash of the match's content. Returns whether any of that is the owner's.
bool match_identify(const struct match *match, uint64_t *content_hash);

// A state line. The caller releases it.
json_t *match_describe(const struct match *match);

// The fields that start every state line.
json_t *match_state_line(int tick, bool over, uint64_t hash);
