// Defines the state of a deluxe game. Times are in ticks unless they are called beats.
#pragma once

#include "base/geometry.h"
#include "base/rng.h"
#include "games/rabbit/rules/deluxe/content.h"

enum {
    DROP_LIMIT = 24,
    SHOT_LIMIT = 4,
    PLANNED_BEATS = 10, // This holds the longest hazard, and a beat on each side of it.
    CARROT_LIMIT = 5,
    LIFE_LIMIT = 5,
    CHAIN_PER_MULTIPLIER = 4,
    TOP_MULTIPLIER = 8,
    DODGES_PER_VOLLEY = 4, // In a duel, this many close dodges in a chain send hammers.
    INCOMING_LIMIT = 12,
    ANGER_LIMIT = 3,  // This many carrots make the tiger rage.
    SHOT_TICKS = 14,  // A thrown carrot reaches the tiger in this time.
    THROW_TICKS = 10, // This is the least time between two throws.
    BOSS_DEFEAT_TICKS = 170,
    DELUXE_CLOSING_TICKS = 130,
};

struct rabbit_drop {
    enum drop_kind kind;
    int lane, step;  // As in struct row_cell. A seeker's lane changes.
    int lands;       // The round's clock reads this when the drop reaches the burrows.
    int thrown_from; // This is the lane where the tiger was.
    int target;      // A seeker follows this player.
    int taken;       // This has a bit for each player who has caught the treat.
    bool tied;       // The carrot hangs under a hammer.
    bool sent;       // The rival in a duel sent it.
};

// A shot is a carrot on its way up. Its slot is free while `ticks_left` is 0.
struct rabbit_shot {
    int player, lane, ticks_left;
};

struct rabbit_tiger {
    int lane, anger;
    int rage_beats, gloat_beats; // These count down.
};

// A board is three burrows and the tiger above them. Only a duel uses the second.
struct rabbit_board {
    struct rng rng;
    struct rabbit_tiger tiger;
    struct rabbit_drop drops[DROP_LIMIT]; // The oldest comes first.
    int drop_count;
    struct rabbit_shot shots[SHOT_LIMIT];

    int phrase, next_row, rows_left; // These give the phrase in progress.
    int phrases_played;              // This counts from the start of the wave.
    bool mirrored;
    // These are the lanes that will be struck on each beat. The second entry is for the beat on
    // which the next row would land.
    int planned[PLANNED_BEATS];
    int incoming; // The rival has sent this many hammers that have not been thrown yet.
};

// These are a player's feats since the last tally.
struct rabbit_feats {
    int close_dodges, tiger_hits, best_chain, lives_lost;
    int caught[DROP_KINDS - DROP_COIN]; // These count coins, envelopes and ingots.
    bool came_late; // The player joined once the round was won, and so has earned nothing in it.
};

struct rabbit_player {
    int lane, lives, score, carrots;
    int chain; // Close dodges and tied carrots lengthen it, and it sets the multiplier.
    int rows_without_risk;
    int volley; // These are the close dodges towards the next hammers for the rival.
    int invulnerable_left, throw_wait;
    int dodged_strike; // This is the time of the last strike that the rabbit left late, or 0.
    struct rabbit_feats feats;

    // These cover the whole game.
    int best_chain, lives_lost, throws;
    enum drop_kind last_hit_by;

    unsigned was_held;
    int touched_lane; // This is -1 while no finger is down.
};

enum round_step {
    STEP_ENTRANCE, // A boss enters.
    STEP_PLAY,
    STEP_DEFEAT, // A boss falls.
    STEP_TALLY,
};

struct rabbit_deluxe_state {
    int players; // This becomes 2 when a friend joins.
    bool duel, over, cleared;
    struct rabbit_player rabbits[MAX_PLAYERS];
    struct rabbit_board boards[MAX_PLAYERS];

    int round;
    bool is_last_round;
    enum round_step step;
    int clock; // This is the time since the step began. In play, it is the tune's position too.
    int wave, wave_beat;
    int shielded_until; // Nothing can hurt until this time, because a lesson is on the board.
    int boss_phase, boss_health; // The health is that of this phase alone.
    int boss_seconds_left;       // This is what was left of the par time when the boss fell.
    int bonus_treats;            // A bonus round has thrown this many.
};

enum tiger_mood {
    TIGER_SLY,
    TIGER_GLOATING,
    TIGER_TIRED,
    TIGER_RAGING,
};

static inline const struct rabbit_round *rabbit_round(const struct rabbit_deluxe_state *state,
                                                      const struct rabbit_deluxe_content *content) {
    return &content->script.rounds[state->round];
}

static inline const struct rabbit_wave *rabbit_wave(const struct rabbit_deluxe_state *state,
                                                    const struct rabbit_deluxe_content *content) {
    return &content->script.waves[state->wave];
}

static inline int rabbit_board_count(const struct rabbit_deluxe_state *state) {
    return state->duel ? MAX_PLAYERS : 1;
}

static inline int rabbit_board_of(const struct rabbit_deluxe_state *state, int player) {
    return state->duel ? player : 0;
}

// Returns true if the player has a life and is on this board.
static inline bool rabbit_plays_on(const struct rabbit_deluxe_state *state, int player, int board) {
    return state->rabbits[player].lives > 0 && rabbit_board_of(state, player) == board;
}

static inline int rabbit_chain_multiplier(const struct rabbit_player *rabbit) {
    return clamp_int(1 + rabbit->chain / CHAIN_PER_MULTIPLIER, 1, TOP_MULTIPLIER);
}

static inline bool rabbit_is_shielded(const struct rabbit_deluxe_state *state) {
    return state->step == STEP_PLAY && state->clock < state->shielded_until;
}

static inline enum tiger_mood rabbit_tiger_mood(const struct rabbit_deluxe_state *state,
                                                const struct rabbit_deluxe_content *content,
                                                int board) {
    const struct rabbit_tiger *tiger = &state->boards[board].tiger;
    enum wave_kind wave = rabbit_wave(state, content)->kind;
    if (tiger->gloat_beats > 0) {
        return TIGER_GLOATING;
    }
    if (wave == WAVE_TIRED) {
        return TIGER_TIRED;
    }
    return wave == WAVE_RAGE || tiger->rage_beats > 0 ? TIGER_RAGING : TIGER_SLY;
}

// Returns true while a boss holds up his gong, so that carrots do nothing to him.
static inline bool rabbit_tiger_guards(const struct rabbit_deluxe_state *state,
                                       const struct rabbit_deluxe_content *content) {
    return rabbit_round(state, content)->kind == ROUND_BOSS &&
           rabbit_wave(state, content)->kind == WAVE_LESSON;
}
