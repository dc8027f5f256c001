// Defines the pure half of a game: what its rules and computer players take and give. The same seed
// and controls must give the same state on every processor, as docs/develop/architecture.md
// explains.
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

// Returns the player who has the higher number, or WINNER_DRAW.
static inline int winner_by_higher(int first, int second) {
    return first > second ? 1 : second > first ? 2 : WINNER_DRAW;
}

struct game_status {
    bool over; // This is true from the tick that decides the game.
    int winner;
    int scores[MAX_PLAYERS];
    bool unranked; // The scores count rounds or flags, so they stay out of the top ten.
    // A player who can join does so when the rules see HELD_START in their controls. That is a
    // friend who has not played yet, or a player who is out while the other plays on. Their score
    // starts from 0.
    bool can_join[MAX_PLAYERS];
};

// This says how far a game with stages has come.
struct game_progress {
    int stage, stages; // The stage counts from 1.
    const char *boss;  // The id of the boss who is entering or fighting, or NULL.
    bool cleared;      // This turns true with the ending, which also ends the game.
    int best_chain;    // The longest chain or combo, or the highest multiplier, so far.
    int lives_lost;    // The lives or rounds that player 1 has lost so far.
    // This has a bit for each of the rule set's `features` that can be seen in this tick.
    uint64_t features;
    const char *advice; // What to try next time, for the result page. It is marked with N_.
};

// Rules that pause for one of these scenes wait this long. A press skips a tally once
// TALLY_SKIP_TICKS have passed.
enum {
    BOSS_ENTRANCE_TICKS = 3 * TICKS_PER_SECOND,
    TALLY_TICKS = 5 * TICKS_PER_SECOND,
    TALLY_SKIP_TICKS = TICKS_PER_SECOND,
    ENDING_TICKS = 24 * TICKS_PER_SECOND,
};

// Every attack is announced at least this long before it can hurt.
enum {
    LEAST_WARNING_TICKS = TICKS_PER_SECOND / 4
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
    void *memory;  // A plain struct with no pointers, which is zeroed at the start.
    bool cautious; // It plays to survive and takes no risk for points. `make balance` sets this.
};

struct game_bot {
    size_t memory_size;
    // Returns the bot's controls for the next tick.
    struct controls (*play)(struct bot *bot, const void *state, const void *content);
};
