// Dodger's rules. Lengths are in the field's units, and speeds in units a tick.
#pragma once

#include "engine/rules.h"

enum {
    DODGER_WIDTH = 900,
    DODGER_HEIGHT = 550,
    DODGER_DOT_LIMIT = 400,
    DODGER_ENTRY_GAP = 20, // how far outside the field a dot starts
    DODGER_SHIELD_REACH = 16,
    DODGER_SHIELD_BLAST = 100,
    DODGER_BURST_POINTS = 10,
    DODGER_NOVA_REACH = 270,
    DODGER_LULL_TICKS = 100, // at the start of a wave, before its first formation
    DODGER_WAVES = 10,
    DODGER_TAP_TICKS = 14, // the longest that a finger is lifted for, to fire
};

enum power {
    POWER_SHIELD,
    POWER_SLOW,
    POWER_SHRINK,
    POWER_COUNT,
};

struct range {
    double low, high;
};

// A rule set. Classic and arcade differ only by these figures.
struct dodger_rules {
    bool classic_colours;
    int lives;
    double radius, shrunk_radius;

    double chase; // the share of the way to the target that a tick closes
    double stick_speed, pointer_speed;
    int stick_ramp_ticks; // switches reach full speed over this time, so that a tap is a nudge
    bool walled;          // otherwise the edge kills

    double growth; // of the difficulty, each tick
    struct vec wind;
    double density;      // loose dots for each unit of difficulty
    double entry_chance; // that a missing one comes in this tick, likewise
    double drop_margin;
    struct range dot_radius, pickup_radius;

    double pickup_chances[POWER_COUNT];
    int power_ticks[POWER_COUNT];
    bool pickups_cross_the_middle;

    double move_points;
    double graze_reach; // 0 for no grazing
    int graze_points, chain_ticks, grazes_per_step, top_multiplier;
    int nova_grazes; // 0 for no nova
    int freeze_ticks, mercy_ticks;
    int wave_ticks, wave_points; // 0 for no waves
};

extern const struct dodger_rules dodger_classic, dodger_arcade;

enum dot_kind {
    DOT_LOOSE,
    DOT_FORMED,
    DOT_HUNTER,
    DOT_METEOR,
    DOT_KINDS,
};

struct dot {
    enum dot_kind kind;
    struct vec at;
    struct vec moved; // in the last tick
    double radius;
    double factor;   // of the wind
    struct vec own;  // its speed besides the wind
    double spin;     // how far `own` turns in a tick, in radians
    int wait;        // until then it is only a warning, and neither moves nor harms
    int hunt;        // ticks left of steering at a player
    unsigned grazed; // a bit for each player
};

struct dodger {
    struct vec at, target, moved;
    int lives;
    double score;
    int powers[POWER_COUNT]; // ticks left
    int mercy;               // ticks left of being out of harm's way after a hit
    int chain, chain_left, charge;
    struct vec nova_at;
    double nova_radius; // 0 unless one is spreading
    bool hit_this_wave;

    int stick_ticks;
    int lifted_ticks; // since a finger last touched
    bool was_firing;
};

struct dodger_state {
    struct rng rng;
    int players;
    struct dodger dodgers[MAX_PLAYERS];
    int ticks; // of play, without those for which time stood still
    int freeze;
    double difficulty;
    double pace;     // of the storm: 1 unless time is slowed
    struct vec wind; // at a difficulty of 1
    int wave, wave_age;
    double formation_due;
    struct dot pickups[POWER_COUNT]; // with no radius where there is none
    int dot_count;
    struct dot dots[DODGER_DOT_LIMIT];
    bool over;
};

enum formation {
    FORMATION_NONE,
    FORMATION_ARROWHEAD,
    FORMATION_GATE,
    FORMATION_HALO,
    FORMATION_SERPENT,
    FORMATION_HUNTERS,
    FORMATION_METEORS,
    FORMATION_PINWHEEL,
    FORMATION_SNARE,
};

struct dodger_wave {
    const char *name;
    struct vec heading; // where the wind turns to; with none, it keeps turning
    double loose_share; // of the rule set's density
    enum formation formation;
    int period; // ticks between formations at a difficulty of 1
};

enum dodger_event {
    DODGER_BURST,  // `value` is the dot's kind
    DODGER_GRAZED, // `value` is the points
    DODGER_MULTIPLIED,
    DODGER_CHARGED,
    DODGER_FIRED,
    DODGER_MISFIRED,  // the nova was not ready
    DODGER_PICKED_UP, // `value` is the power, here and in the next
    DODGER_POWER_ENDED,
    DODGER_HIT,
    DODGER_WARNED, // `value` is the formation
    DODGER_METEOR_FELL,
    DODGER_WAVE_PAID, // `value` is the points
    DODGER_WAVE_FLAWLESS,
    DODGER_WAVE_BEGAN,
};

extern const struct game_rules dodger_game_rules;
extern const struct game_bot dodger_bot;

static const struct vec dodger_middle = {DODGER_WIDTH / 2.0, DODGER_HEIGHT / 2.0};

static inline double dodger_dot_product(struct vec a, struct vec b) {
    return a.x * b.x + a.y * b.y;
}

// A quarter turn clockwise.
static inline struct vec dodger_across(struct vec v) {
    return (struct vec){-v.y, v.x};
}

// Turns by very nearly `angle`, if that is small, with arithmetic that is the same everywhere.
static inline struct vec dodger_turned(struct vec v, double angle) {
    double t = angle / 2 + angle * angle * angle / 24;
    return vec_scale(vec_add(vec_scale(v, 1 - t * t), vec_scale(dodger_across(v), 2 * t)),
                     1 / (1 + t * t));
}

// The square of the least length of a gap that changes evenly from `before` to `after`.
static inline double dodger_closest_squared(struct vec before, struct vec after) {
    struct vec change = vec_sub(after, before);
    double span = dodger_dot_product(change, change);
    double share = span > 0 ? clamp(-dodger_dot_product(before, change) / span, 0, 1) : 0;
    struct vec closest = vec_lerp(before, after, share);
    return dodger_dot_product(closest, closest);
}

static inline bool dodger_in_field(struct vec at) {
    return at.x >= 0 && at.x <= DODGER_WIDTH && at.y >= 0 && at.y <= DODGER_HEIGHT;
}

static inline double dodger_radius(const struct dodger *dodger, const struct dodger_rules *rules) {
    return dodger->powers[POWER_SHRINK] > 0 ? rules->shrunk_radius : rules->radius;
}

static inline bool dodger_charged(const struct dodger *dodger, const struct dodger_rules *rules) {
    return rules->nova_grazes > 0 && dodger->charge == rules->nova_grazes;
}

// rules_steering.c
// Moves the target as the controls say, and the dot after it.
void dodger_steer(struct dodger *dodger, const struct dodger_rules *rules,
                  const struct controls *controls);
// Whether the button has just been pressed, or a finger lifted and put down again.
bool dodger_read_trigger(struct dodger *dodger, const struct controls *controls);

// rules_storm.c
// The wind as it blows in this tick.
struct vec dodger_wind(const struct dodger_state *state);
// Whether a player who is still in the game has this power.
bool dodger_anyone_has(const struct dodger_state *state, enum power power);
// How far it is from a point of the field to where dots enter, against the unit vector `heading`.
double dodger_way_in(struct vec through, struct vec heading);
// Does nothing at the ceiling.
void dodger_add_dot(struct dodger_state *state, struct dot dot);
void dodger_blow(struct dodger_state *state, const struct dodger_rules *rules,
                 struct events *events);
void dodger_drop_spent(struct dodger_state *state, const struct dodger_rules *rules);

// rules_waves.c. Waves are counted from 1.
const struct dodger_wave *dodger_wave(int number);
void dodger_step_wave(struct dodger_state *state, const struct dodger_rules *rules,
                      struct events *events);

// rules_formations.c: sends one at the point `aim`.
void dodger_launch(struct dodger_state *state, enum formation formation, struct vec aim);

// rules_contact.c
int dodger_multiplier(const struct dodger *dodger, const struct dodger_rules *rules);
// Settles all that the players have touched or passed in this tick.
void dodger_settle_contacts(struct dodger_state *state, const struct dodger_rules *rules,
                            struct events *events);

// rules_audit.c
void dodger_hash(const void *state, struct hash *hash);
const char *dodger_check(const void *state, const void *content);
