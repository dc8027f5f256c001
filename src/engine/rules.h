// Defines the pure half of a game: what its rules and computer players take and give. The same seed
// and controls must give the same state on every processor, as docs/architecture.md explains.
#pragma once

#include <stddef.h>

#include "base/controls.h"
#include "base/hash.h"
#include "base/rng.h"

enum {
    EVENT_LIMIT = 64
};

// An event tells the picture and the sound of something that happened in the rules.
struct event {
    int kind; // A value of the game's own enum.
    int player;
    struct vec at; // In the field's units.
    int value;
    int tick; // The match sets this, so that a tick that is played twice sounds only once.
};

struct events {
    struct event list[EVENT_LIMIT];
    int count;
};

// Events never affect play, so those past the limit are dropped.
static inline void events_add(struct events *events, struct event event) {
    if (events->count < EVENT_LIMIT) {
        events->list[events->count++] = event;
    }
}

// A winner is player 1, player 2, or one of these.
enum {
    WINNER_NONE = -1,
    WINNER_DRAW = 0,
};

struct game_status {
    bool over; // This is true from the tick that decides the game.
    int winner;
    int scores[MAX_PLAYERS];
    bool unranked; // The scores count rounds or flags, so they stay out of the top ten.
};

// The state is one plain struct with no pointers. The content is whatever the rule set loaded for
// this match, and is read-only.
struct game_rules {
    size_t state_size;
    // Sets up a zeroed state. Players who take turns get a state each, with `players` 1.
    void (*start)(void *state, const void *content, int players, uint64_t seed);
    // Plays one tick. It is still called after the game is over, for the closing animation.
    void (*step)(void *state, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events);
    struct game_status (*status)(const void *state);
    // Feeds in every field that play depends on.
    void (*hash)(const void *state, struct hash *hash);
    // Returns a description of an invariant that the state breaks, or NULL if it breaks none.
    const char *(*check_invariants)(const void *state, const void *content);
};

enum skill {
    SKILL_BEGINNER,
    SKILL_GOOD,
    SKILL_BEST,
};

// A bot is a computer player outside the rules. Like a person, it sees the state and can only
// answer with controls.
struct bot {
    int player;
    enum skill skill;
    struct rng rng;
    void *memory; // A plain struct with no pointers, which is zeroed at the start.
};

struct game_bot {
    size_t memory_size;
    // Returns the bot's controls for the next tick.
    struct controls (*play)(struct bot *bot, const void *state, const void *content);
};
