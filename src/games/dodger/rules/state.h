// Defines the state of a game of classic or arcade. Times are in ticks.
#pragma once

#include "base/common.h"
#include "base/rng.h"
#include "games/dodger/rules/field.h"
#include "games/dodger/rules/tuning.h"

enum {
    DODGER_DOT_LIMIT = 400
};

struct dot {
    enum dot_kind kind;
    struct vec at;
    struct vec moved;     // The dot moved this far in the last tick.
    double radius;        // This becomes 0 when the dot bursts.
    double wind_factor;   // The dot flies at this multiple of the wind, plus its own speed.
    struct vec own_speed; // This turns by `spin` radians each tick.
    double spin;
    int warning_left; // Until this runs out, the dot is a warning that neither moves nor harms.
    int hunt_left;    // Until this runs out, the dot steers at a player.
    unsigned grazed;  // This has a bit for each player who has grazed the dot.
};

// A dodger is one player.
struct dodger {
    struct vec at;
    struct vec target; // The controls move this point, and the player chases it.
    struct vec moved;  // The player moved this far in the last tick.
    int lives;
    double score;
    int powers[POWER_COUNT]; // Each power has this much time left.
    int invulnerable_left;
    int chain, chain_left; // These give the grazes in the chain, and the time until it ends.
    int charge;            // This counts the grazes towards the next nova.
    struct vec nova_at;
    double nova_radius; // This is 0 unless a nova is spreading.
    bool hit_this_wave;

    int joystick_ticks; // A direction has been held for this long, up to the tuning's ramp.
    int lifted_ticks;   // A finger last touched the screen this long ago.
    bool was_firing;
};

struct dodger_state {
    struct rng rng;
    int players;
    struct dodger dodgers[MAX_PLAYERS];
    int ticks; // This is the time played, not counting hit stops.
    int hit_stop_left;
    double difficulty;
    double time_scale;    // The storm runs at this rate, which is 1 unless time is slowed.
    struct vec wind;      // This is the wind at a difficulty of 1.
    int wave, wave_age;   // Waves are counted from 1. The wave is 0 in a game that has none.
    double formation_due; // This counts down to the next formation.
    struct dot pickups[POWER_COUNT]; // A pick-up that is absent has a radius of 0.
    int dot_count;
    struct dot dots[DODGER_DOT_LIMIT];
    bool over;
};

// Returns the radius within which the player can be hit.
static inline double dodger_radius(const struct dodger *dodger,
                                   const struct dodger_tuning *tuning) {
    return dodger->powers[POWER_SHRINK] > 0 ? tuning->shrunk_radius : tuning->radius;
}

// Returns true if the player's nova is ready.
static inline bool dodger_charged(const struct dodger *dodger, const struct dodger_tuning *tuning) {
    return tuning->nova_grazes > 0 && dodger->charge == tuning->nova_grazes;
}

static inline int dodger_multiplier(const struct dodger *dodger,
                                    const struct dodger_tuning *tuning) {
    return dodger->chain > 0 ? 1 + dodger->chain / tuning->grazes_per_step : 1;
}

// Returns true if a player who is still in the game has this power.
static inline bool dodger_anyone_has(const struct dodger_state *state, enum power power) {
    return state->dodgers[0].powers[power] > 0 || state->dodgers[1].powers[power] > 0;
}
