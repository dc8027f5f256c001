// What the rules know of a fighter: figures that come from assets/fighters/ or from a pack.
// Lengths are in field units, speeds in units a second, and times in ticks.
#pragma once

#include <stdbool.h>

// What a body is doing. Each has an animation. The first seven are classic's states, in its order.
enum action {
    ACTION_IDLE,
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_JUMP,
    ACTION_ATTACK,
    ACTION_HIT,
    ACTION_KO,
    ACTION_LEAP, // a jump forward
    ACTION_CROUCH,
    ACTION_DASH,
    ACTION_HOP, // a dash backward
    ACTION_BLOCK,
    ACTION_LOW_BLOCK,
    ACTION_GUT_HIT,
    ACTION_LOW_HIT,
    ACTION_HELD,
    ACTION_FALL,
    ACTION_DOWN,
    ACTION_RISE,
    ACTION_WIN,
    ACTION_LOSE,
    ACTION_LIGHT,
    ACTION_HEAVY,
    ACTION_LOW_LIGHT,
    ACTION_LOW_HEAVY,
    ACTION_AIR_LIGHT,
    ACTION_AIR_HEAVY,
    ACTION_UPPERCUT,
    ACTION_THROW,
    ACTION_SPECIAL,
    ACTION_COUNT,
    CLASSIC_ACTIONS = ACTION_KO + 1,
};

// As files spell them. The list ends with NULL.
extern const char *const fighter_action_names[ACTION_COUNT + 1];

// Which block stops a move.
enum guard {
    GUARD_EITHER,
    GUARD_LOW,
    GUARD_HIGH,
};

// Of a fighter who faces right, from the middle of the soles. Above the floor, y is negative.
struct box {
    int x, y, width, height;
};

struct move {
    int startup, active, recovery;
    int damage, stun, block_stun;
    int stop;  // how long both fighters freeze on contact
    int push;  // the speed that it gives its victim
    int lunge; // the attacker's own speed until the move has been live
    int guard;
    int launch; // the upward speed of a victim whom it knocks down, or 0
    struct box box;
};

// What the special throws. It starts as the special's box.
struct flight {
    int speed, rise, gravity;
};

struct build {
    int width, height, crouch_height;
    int walk, retreat, dash;
    int jump, leap, gravity; // upward, sideways, and added each tick
    struct flight flight;
    struct move moves[ACTION_COUNT]; // zeroes for an action that is no attack
};

static inline int move_length(const struct move *move) {
    return move->startup + move->active + move->recovery;
}

static inline bool action_attacks(int action) {
    return action == ACTION_ATTACK || action >= ACTION_LIGHT;
}

static inline bool action_crouches(int action) {
    return action == ACTION_CROUCH || action == ACTION_LOW_BLOCK || action == ACTION_LOW_HIT ||
           action == ACTION_LOW_LIGHT || action == ACTION_LOW_HEAVY;
}

static inline bool action_is_light(int action) {
    return action == ACTION_LIGHT || action == ACTION_LOW_LIGHT || action == ACTION_AIR_LIGHT;
}

static inline bool action_reels(int action) {
    return action == ACTION_HIT || action == ACTION_GUT_HIT || action == ACTION_LOW_HIT;
}

static inline bool action_blocks(int action) {
    return action == ACTION_BLOCK || action == ACTION_LOW_BLOCK;
}

static inline bool action_jumps(int action) {
    return action == ACTION_JUMP || action == ACTION_LEAP;
}
