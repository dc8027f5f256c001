// Defines the state of a classic or arcade match, and the events that it reports. A field whose
// name ends in `_left` counts ticks down to 0.
#pragma once

#include "games/tanks/rules/content.h"

enum {
    SHELL_LIMIT = 16, // This is more than two tanks can have in the air.
    POWERUP_SIDE = 15 * UNIT,
    FLAG_SIDE = 16 * UNIT,
    STAGE_BREAK_TICKS = 240, // The time from a stage's last hit until the next map appears.
    STAGE_READY_TICKS = 90,  // The time from then until play starts.
    ROUTE_LIMIT = 24,
};

struct tank {
    struct box box;
    int heading;
    int target_side; // The tank grows to this side as soon as it has room.
    int speed, shell_grade, reload_ticks;
    int lives, hits, captures; // `lives` are the spare ones, and `hits` are those that it dealt.
    int trigger_left, reload_left, wreck_left, shield_left;
    bool out, moving, held_fire;
    int pressed_at[HEADINGS]; // This is 0 for a direction not held, and highest for the latest.
};

struct shell {
    struct box box;
    int owner, heading, speed;
    int blast; // The side of the tank that fired it.
    int age, serial;
};

struct powerup {
    bool present;
    enum power kind;
    struct box box;
    int serial;
};

struct flag {
    struct box box;
    bool carried;    // The other player's tank has it.
    int return_left; // This runs while the flag lies where it was dropped.
};

// This is what a computer player remembers from tick to tick. Only ai/ gives it a meaning.
struct ai_memory {
    bool started;
    uint64_t choice_seed; // This settles which shells it notices and which power-ups it wants.
    struct cell route[ROUTE_LIMIT];
    int route_length, route_next, plan_left;
    int swerve_heading, swerve_left;
    int aim_left, rest_left;
    struct cell was_at;
    int still_ticks;
};

struct tanks_state {
    struct rng rng;
    int players, tick;
    bool campaign, flag_mode;
    int map;                 // An index into the content's maps.
    struct grid wood, walls; // `walls` has the iron and the wood that still stands.
    struct tank tanks[MAX_PLAYERS];
    struct shell shells[SHELL_LIMIT];
    int shell_count, shells_fired;
    struct powerup powerup;
    int powerup_left;
    struct flag flags[MAX_PLAYERS];
    int stop_left; // Nothing moves while this runs, just after a hit.
    int winner;

    // The rest is for a match with one player, apart from `stage_ticks`, which always counts.
    struct ai_memory computer;
    struct rng computer_rng;
    enum skill skill;
    int stage, stage_ticks, break_left, score;
    int clear_bonus, time_bonus, unhurt_bonus; // These are for the stage that was just won.
};

// An event's `value` is the points that it earned in the campaign, unless its comment differs.
enum tanks_event {
    TANKS_FIRED,
    TANKS_WOOD_BROKE,
    TANKS_SHELL_STOPPED, // Iron or the edge stopped it. `value` is its heading.
    TANKS_SHELLS_COLLIDED,
    TANKS_SHIELD_HIT,
    TANKS_HIT, // `player` is the victim.
    TANKS_RESPAWNED,
    TANKS_POWERUP_APPEARED,
    TANKS_POWERUP_TAKEN, // `value` is its kind.
    TANKS_FLAG_TAKEN,    // In the four events of flags, `player` is the flag's owner.
    TANKS_FLAG_DROPPED,
    TANKS_FLAG_RETURNED,
    TANKS_FLAG_CAPTURED,
    TANKS_STAGE_CLEARED,
    TANKS_STAGE_BEGAN,
};

// Every part of one tick works on this.
struct step_context {
    struct tanks_state *state;
    const struct tanks_content *content;
    const struct tanks_tuning *tuning;
    struct events *events;
};

static inline const struct tanks_map *tanks_map_of(const struct tanks_state *state,
                                                   const struct tanks_content *content) {
    return content->maps[state->map];
}

// Returns true unless the tank is a wreck or is out of the match.
static inline bool tank_on_field(const struct tank *tank) {
    return !tank->out && tank->wreck_left == 0;
}

// Returns true if the tank is large enough to drive through wood.
static inline bool tank_rams(const struct tank *tank, const struct tanks_tuning *tuning) {
    return tuning->ramming_side > 0 && tank->box.width >= tuning->ramming_side;
}

static inline void tanks_add_event(const struct step_context *context, enum tanks_event kind,
                                   int player, struct box where, int value) {
    events_add(context->events,
               (struct event){(int)kind, player, box_centre(where), .value = value});
}

// Returns a tank as it is before any power-up.
struct tank tanks_new_tank(const struct tanks_tuning *tuning);
