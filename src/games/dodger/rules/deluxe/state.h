// Defines the state of a deluxe game. Times are in ticks. The field always lies on its side here,
// and only the picture and the controls are turned for an upright screen.
#pragma once

#include "base/common.h"
#include "base/rng.h"
#include "games/dodger/rules/deluxe/content.h"
#include "games/dodger/rules/field.h"
#include "games/dodger/rules/kinds.h"

enum {
    ENEMY_LIMIT = 240,
    SHARD_LIMIT = 160,
    GATE_LIMIT = 10,
    BLAST_LIMIT = 10,
    RAY_LIMIT = 6,
    STRIKE_LIMIT = 48,
    SCORE_LIMIT = 999999999, // A score stops here, so that it fits an int and the HUD.

    WARNING_TICKS = 40, // An enemy is a harmless mark for this long before it moves.
    GHOST_TICKS = 180,  // The first enemies of each kind are harmless for this long.
    INTRO_TICKS = 150,
    CLEAR_TICKS = 80,
    BOSS_DEATH_TICKS = 170,
};

enum wave_stage {
    STAGE_INTRO, // The wave's name is shown, or its boss enters.
    STAGE_FIGHT,
    STAGE_CLEAR, // The last blast sweeps the field, and the shards fly to the players.
    STAGE_TALLY,
};

struct enemy {
    enum enemy_kind kind;
    struct vec at, speed;
    struct vec heading; // This has a length of 1.
    int still;          // Until this runs out, the enemy is a mark that nothing touches.
    int warning;        // Until this runs out, it cannot hurt.
    int age;            // This counts from its first move.
    int load;           // A vortex has swallowed this much.
    bool gone;          // It is removed at the end of the tick.
};

struct gate {
    struct vec at, speed;
    struct vec axis; // It points from the middle to one end, and has a length of 1.
    double spin;
    int warning; // Until this runs out, the ends cannot hurt.
    int age;
    int fading; // This counts up once the gate has drifted to the edge. It is then harmless.
    bool gold;
};

struct blast {
    enum blast_kind kind;
    int player;
    struct vec at;
    double radius, reach; // The blast is over once the first has grown to the second.
    int herd, points;     // It has burst this many enemies for this many points.
    bool close_call;      // An enemy had nearly caught the player, which doubles the points.
    bool hit_boss;
};

struct shard {
    struct vec at, speed;
    int ticks_left;
};

// A strike is a burst enemy on its way to hit the boss.
struct strike {
    struct vec at, speed;
    int player;
    int age; // This is 0 in a free slot.
};

// A ray is a bolt of lightning, or one arm of a sweep. It runs from `at` to the edge of the field.
struct ray {
    struct vec at, heading;
    double spin;
    int warning;
    int ticks_left; // This runs down after the warning, and is 0 in a free slot.
    bool harmless;
};

struct pickup {
    enum power power;
    struct vec at;
    int ticks_left; // This is 0 if there is no pick-up.
};

struct boss {
    struct vec at, speed, heading;
    int health, full_health; // Both are 0 in a wave with no boss.
    int phase, attack;       // These are indexes into the wave's lists.
    int rest;                // Until this runs out, the attack does not begin.
    int attack_age;
    bool harmless; // It is showing an attack for the first time.
};

// This is what a player has done in one wave, for the tally.
struct wave_record {
    int gates, best_herd, shards, hits;
    bool came_late; // The player joined once the wave was won, and so has earned nothing in it.
};

// A spark is one player.
struct spark {
    bool joined;
    int lives, score, multiplier;
    struct vec at;
    struct vec target; // The controls move this point, and the spark chases it.
    struct vec moved;  // The spark moved this far in the last tick.
    double flick_left;
    int invulnerable, shield, slow; // Each has this much time left.
    int charge;                     // This counts the shards towards the next nova.
    struct wave_record record;

    int joystick_ticks, lifted_ticks;
    bool was_firing;
};

enum hit_cause {
    HIT_BY_ENEMY,
    HIT_BY_GATE,
    HIT_BY_BOSS,
};

struct deluxe_state {
    struct rng rng;
    int ticks; // This is the time played, not counting hit stops and tallies.
    int hit_stop;
    bool over, cleared;

    int wave; // Waves are counted from 1.
    enum wave_stage stage;
    int stage_age;
    int fight_ticks; // The wave's fight has lasted this long.
    unsigned twists; // This has a bit for each twist that is in force.
    struct vec wind;
    double time_scale; // The enemies run at this rate, which is 1 unless time is slowed.
    int gate_due;      // This counts down to the next gate.
    // This is the value of `ticks` at which each kind stops being a ghost, or 0 before it has come.
    int ghost_until[ENEMY_KINDS];
    unsigned attacks_shown;

    struct spark sparks[MAX_PLAYERS];
    int beam_left; // The beam stays lit for this long.
    int beam_rest; // It cannot be lit again for this long.

    struct boss boss;
    struct pickup pickup;
    struct ray rays[RAY_LIMIT];
    struct strike strikes[STRIKE_LIMIT];
    int enemy_count, shard_count, gate_count, blast_count;
    struct enemy enemies[ENEMY_LIMIT];
    struct shard shards[SHARD_LIMIT];
    struct gate gates[GATE_LIMIT];
    struct blast blasts[BLAST_LIMIT];

    // These are for the result page.
    int best_multiplier, best_herd, lives_lost;
    enum hit_cause last_hit;
};

static inline const struct deluxe_wave *deluxe_wave_of(const struct deluxe_state *state,
                                                       const struct deluxe_content *content) {
    return &content->waves[state->wave - 1];
}

static inline bool deluxe_two_in_play(const struct deluxe_state *state) {
    return state->sparks[0].lives > 0 && state->sparks[1].lives > 0;
}

static inline bool deluxe_has_twist(const struct deluxe_state *state, enum twist twist) {
    return state->twists >> twist & 1;
}

// Returns the distance from a gate's middle to each of its ends.
static inline double deluxe_gate_arm(const struct gate *gate, const struct deluxe_tuning *tuning) {
    return (gate->gold ? tuning->gold_width : tuning->gate_width) / 2;
}

// Returns the player in play who is nearest to a point, or player 1 if there is none.
static inline int deluxe_nearest_player(const struct deluxe_state *state, struct vec at) {
    const struct spark *sparks = state->sparks;
    if (sparks[0].lives == 0 || sparks[1].lives == 0) {
        return sparks[1].lives > 0;
    }
    struct vec first = vec_sub(sparks[0].at, at);
    struct vec second = vec_sub(sparks[1].at, at);
    return second.x * second.x + second.y * second.y < first.x * first.x + first.y * first.y;
}
