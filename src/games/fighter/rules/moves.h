// Defines what the rules know of a fighter: the actions, and the numbers that come from a
// definition or a pack. Lengths are in field units, speeds in units a second, and times in ticks.
#pragma once

#include <stdbool.h>

#include "base/common.h"
#include "base/geometry.h"

// An action is what a body is doing, and each has an animation. The first seven are the states of
// classic, in its order. States are hashed with these values, so new ones go at the end.
enum action {
    ACTION_IDLE,
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_JUMP,
    ACTION_ATTACK,
    ACTION_HIT,
    ACTION_KO,
    ACTION_LEAP, // A jump forward.
    ACTION_CROUCH,
    ACTION_DASH,
    ACTION_HOP, // A dash backward.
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

// A guard says which block stops a move.
enum guard {
    GUARD_EITHER,
    GUARD_LOW,
    GUARD_HIGH,
};

// A move is the frame data of one attack. Its box is measured from the middle of the soles of a
// fighter who faces right, and y is negative above the floor.
struct move {
    int startup, active, recovery;
    int damage, stun, block_stun;
    int stop;   // Both fighters freeze for this long on contact.
    int push;   // The victim slides away at this speed.
    int lunge;  // The attacker moves forward at this speed until the active ticks are over.
    int guard;  // An enum guard.
    int launch; // If this is not 0, the move knocks its victim down with this upward speed.
    struct box box;
};

// This says how the special's shot flies. The shot starts as the special's box.
struct shot_flight {
    int speed, rise, gravity;
};

// The stats are all the numbers of one fighter.
struct stats {
    int width, height, crouch_height;
    int walk, retreat, dash;
    int jump, leap; // The upward and the sideways speed of a jump.
    int gravity;    // This is added to the downward speed on each tick.
    struct shot_flight flight;
    struct move moves[ACTION_COUNT]; // An action that is not an attack has all zeroes.
};

static inline int move_length(const struct move *move) {
    return move->startup + move->active + move->recovery;
}

// Returns how far from the middle of the body a move can hit on its first active tick.
static inline int move_reach(const struct move *move) {
    return move->box.x + move->box.width + move->lunge * move->startup / TICKS_PER_SECOND;
}

static inline bool action_is_attack(int action) {
    return action == ACTION_ATTACK || action >= ACTION_LIGHT;
}

static inline bool action_is_crouch(int action) {
    return action == ACTION_CROUCH || action == ACTION_LOW_BLOCK || action == ACTION_LOW_HIT ||
           action == ACTION_LOW_LIGHT || action == ACTION_LOW_HEAVY;
}

static inline bool action_is_light(int action) {
    return action == ACTION_LIGHT || action == ACTION_LOW_LIGHT || action == ACTION_AIR_LIGHT;
}

static inline bool action_is_stunned(int action) {
    return action == ACTION_HIT || action == ACTION_GUT_HIT || action == ACTION_LOW_HIT;
}

static inline bool action_is_block(int action) {
    return action == ACTION_BLOCK || action == ACTION_LOW_BLOCK;
}

static inline bool action_is_jump(int action) {
    return action == ACTION_JUMP || action == ACTION_LEAP;
}
