// Defines the state of a classic or arcade match, the events that its rules emit, and the small
// questions that are asked of it. Positions are in subunits, and times are in ticks.
#pragma once

#include "engine/rules.h"
#include "games/fighter/rules/content.h"
#include "games/fighter/rules/field.h"

enum {
    FULL_HEALTH = 100,
    ROUND_TICKS = 60 * TICKS_PER_SECOND,
    COOL_DOWN_TICKS = 3 * TICKS_PER_SECOND,
    COMBO_LIMIT = 6, // This hit of a combo always knocks down.
    DIRECTION_HISTORY = 24,
    OBSERVATION_COUNT = 32,
};

enum phase {
    PHASE_VERSUS,
    PHASE_CALL,
    PHASE_FIGHT,
    PHASE_FINISH,
    PHASE_CHEER,
    PHASE_RESULT,
    PHASE_ENDING,
};

enum fighter_event {
    // In the first four, the player is the attacker and the value is the action.
    FIGHTER_SWUNG,
    FIGHTER_HIT,
    FIGHTER_BLOCKED,
    FIGHTER_FIRED,
    FIGHTER_GRABBED,
    FIGHTER_BROKE_FREE,
    FIGHTER_SHOT_BURST,
    FIGHTER_JUMPED,
    FIGHTER_DASHED, // The value is 1 for right and -1 for left.
    FIGHTER_LANDED,
    FIGHTER_FLOORED,
    FIGHTER_COUNTERED,
    FIGHTER_SPECIAL_READY,
    FIGHTER_PHASE_BEGAN, // The value is the phase.
};

enum button {
    BUTTON_LIGHT = HELD_BUTTON1,
    BUTTON_HEAVY = HELD_BUTTON2,
    BUTTON_SPECIAL = HELD_BUTTON3,
    BUTTON_THROW = HELD_BUTTON4,
    ALL_BUTTONS = BUTTON_LIGHT | BUTTON_HEAVY | BUTTON_SPECIAL | BUTTON_THROW,
};

struct input_buffer {
    int held;                          // Opposite directions are cancelled in this.
    int wanted, wanted_ticks;          // The attack last asked for, and how much longer it is kept.
    int directions[DIRECTION_HISTORY]; // The directions of recent ticks, with the latest first.
};

struct shot {
    int live;
    int x, y, vx, vy; // These are of its middle.
    int age;
};

struct body {
    int x, y; // The middle of the soles. The y is 0 on the floor and negative above it.
    int vx, vy;
    int facing, health;
    int action, age;
    int stun;                // The length of the current hit stun or block stun.
    int connected;           // The current attack has touched the opponent, and cannot again.
    int chained;             // The number of attacks that were cancelled into one another.
    int cool_down;           // The ticks until the special can be used again.
    int combo, combo_damage; // The hits and damage taken without a chance to move.
    int unthrowable;         // The ticks for which throws still miss.
    struct input_buffer input;
    struct shot shot;
};

// An observation is what the computer saw of its opponent on one tick.
struct observation {
    int x, y, vx, vy, action, age;
    struct shot shot;
};

struct ai_memory {
    struct rng rng;
    struct observation observations[OBSERVATION_COUNT];
    int ticks;
    int plan, plan_ticks;
    int error;              // It overestimates its reach by this much during this plan.
    int follows;            // It will follow up a hit during this plan.
    int alert;              // It has noticed what the opponent is doing now.
    int habit, habit_count; // The attack that the opponent keeps using, and how often in a row.
    int waited;             // The ticks for which it has hesitated within reach.
    int held;
};

struct bout_record {
    int rounds, best_combo, hits, perfects;
};

struct fighter_state {
    struct rng rng;
    int players;
    int phase, phase_age;
    int bout, round, stage;
    int time_left;
    int hit_stop;              // The ticks for which play is still frozen after a hit.
    int fighters[MAX_PLAYERS]; // These are indexes into the content's fighters.
    struct body bodies[MAX_PLAYERS];
    struct bout_record records[MAX_PLAYERS];
    int round_winner, bout_winner, winner;
    int score;
    int bonus; // The part of the score that came from winning rounds in this bout.
    int is_ladder;
    struct ai_memory ai; // This belongs to the opponent of a lone player.
};

// The context is everything that the rules work on during one tick.
struct step_context {
    struct fighter_state *state;
    const struct fighter_content *content;
    struct events *events;
};

// Emits an event at the player's feet.
static inline void fighter_emit(const struct step_context *context, int kind, int player,
                                int value) {
    const struct body *body = &context->state->bodies[player];
    events_add(context->events,
               (struct event){kind, player, field_point(body->x, body->y), .value = value});
}

static inline const struct stats *fighter_stats(const struct fighter_state *state,
                                                const struct fighter_content *content, int player) {
    return &content->fighters[state->fighters[player]].stats;
}

// Returns the nearest that the middle of a body comes to the side of the field, in subunits.
static inline int fighter_wall_margin(const struct fighter_content *content,
                                      const struct stats *stats) {
    return content->tuning.wall * SUBUNITS + stats->width * SUBUNITS / 2;
}

// A body that comes down exactly onto the floor is still airborne, and lands on the next tick.
static inline bool body_airborne(const struct body *body) {
    return body->y < 0 || body->vy != 0 || action_is_jump(body->action) ||
           body->action == ACTION_FALL;
}

// Returns true if the body may start any action.
static inline bool body_is_free(const struct body *body) {
    return body->action == ACTION_IDLE || body->action == ACTION_FORWARD ||
           body->action == ACTION_BACK || body->action == ACTION_CROUCH;
}

static inline void body_begin(struct body *body, int action) {
    body->action = action;
    body->age = 0;
    body->connected = 0;
}

static inline unsigned held_towards(int facing) {
    return facing > 0 ? HELD_RIGHT : HELD_LEFT;
}
