// The pure half of a game: what its rules take and give. docs/architecture.md explains the promise
// that the same seed and controls give the same state.
#pragma once

#include <stddef.h>

#include "base/controls.h"
#include "base/hash.h"
#include "base/rng.h"

enum {
    EVENT_LIMIT = 64
};

// Something that happened in a tick, for the picture and the sound to answer.
struct event {
    int kind; // from the game's own list
    int player;
    struct vec at; // in the field
    int value;
};

struct events {
    struct event list[EVENT_LIMIT];
    int count;
};

// Events only decorate, so those past the limit are dropped.
static inline void events_add(struct events *events, struct event event) {
    if (events->count < EVENT_LIMIT) {
        events->list[events->count++] = event;
    }
}

// Otherwise 1 or 2.
enum {
    WINNER_NONE = -1,
    WINNER_DRAW = 0,
};

struct game_status {
    bool over; // from the tick that decides the game
    int winner;
    int scores[MAX_PLAYERS];
    bool unranked; // the scores count rounds or flags, and are nobody's best
};

// The state is one plain struct with no pointers, and the content is read-only.
struct game_rules {
    size_t state_size;
    // The state is zeroed beforehand. It gets one player if they take turns. A duel that gets one
    // player has the computer play the other side, within the state.
    void (*start)(void *state, const void *content, int players, uint64_t seed);
    // Goes on being called after the game is over, for a closing animation.
    void (*step)(void *state, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events);
    struct game_status (*status)(const void *state);
    // Feeds in every field that play depends on.
    void (*hash)(const void *state, struct hash *hash);
    // Returns NULL, or the invariant that the state breaks.
    const char *(*check)(const void *state, const void *content);
    // Goes up with any change to how a seed and controls play out. Replays name it, so the older
    // rules must stay playable.
    int version;
};

enum skill {
    SKILL_BEGINNER,
    SKILL_GOOD,
    SKILL_BEST,
};

// A computer player. Like a person, it sees the state and has only the controls to answer with.
struct bot {
    int player;
    enum skill skill;
    struct rng rng;
    void *memory; // zeroed at the start
};

struct game_bot {
    size_t memory_size;
    struct controls (*play)(struct bot *bot, const void *state, const void *content);
};
