// The fighter's rules. A place is in sixtieths of a field unit, so that a speed in units a second
// is also the step of one tick, and everything is a whole number.
#pragma once

#include "engine/rules.h"
#include "games/fighter/rules/moves.h"

enum {
    FINE = TICKS_PER_SECOND,
    FIELD_WIDTH = 1280,
    FIELD_HEIGHT = 720,
    FLOOR = 650,
    FULL_HEALTH = 100,
    ROUND_TICKS = 60 * TICKS_PER_SECOND,
    COOL_DOWN_TICKS = 3 * TICKS_PER_SECOND,
    COMBO_LIMIT = 6, // this hit always knocks down
    STAGE_COUNT = 3,
    BOUT_COUNT = 4,
    LEVEL_COUNT = 5,
    CAST_LIMIT = 16,
    STICK_MEMORY = 24,
    SIGHT_MEMORY = 32,
    // How long things last.
    BUFFER_TICKS = 6,
    DASH_TICKS = 15,
    HOLD_TICKS = 16,
    DOWN_TICKS = 26,
    RISE_TICKS = 16,
    VERSUS_TICKS = 170,
    FIRST_CALL_TICKS = 30,
    CALL_TICKS = 70,
    SLOW_TICKS = 60,
    FINISH_TICKS = 105,
    CHEER_TICKS = 70,
    RESULT_TICKS = 200,
    ENDING_TICKS = 240, // and it stays on show through the closing
};

// "auto", then the stages. The list ends with NULL.
extern const char *const fighter_stage_names[STAGE_COUNT + 2];

struct fighter_rules {
    int rounds_to_win;
    int starts[MAX_PLAYERS]; // the middle of each body
    int wall;                // how far in from the field's sides
    int drop;                // from how high they come in
    bool full_moves;         // every arcade move and block, in place of the one attack
    bool solid;              // bodies push each other, and turn only when they are free to
    bool calls;              // round calls, and slow motion
    bool health_decides;     // at time-out
    bool ladder;             // for a lone player
};

extern const struct fighter_rules fighter_classic, fighter_arcade;

struct character;

struct cast_member {
    struct build build;
    int stage;
    const struct character *character; // for the picture only
};

struct fighter_content {
    struct fighter_rules rules;
    struct cast_member cast[CAST_LIMIT]; // the shipped fighters, then any chosen packs
    int cast_count, shipped;
    int chosen[MAX_PLAYERS], stage; // -1 leaves it to the seed
    int first_bout, difficulty;     // from 0
    bool practice;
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
    FIGHTER_SWUNG, // the value is the action, for this and the next three
    FIGHTER_HIT,   // the player is the attacker
    FIGHTER_BLOCKED,
    FIGHTER_FIRED,
    FIGHTER_GRABBED,
    FIGHTER_BROKE_FREE,
    FIGHTER_SHOT_BURST,
    FIGHTER_JUMPED,
    FIGHTER_DASHED,
    FIGHTER_LANDED,
    FIGHTER_FLOORED,
    FIGHTER_COUNTERED,
    FIGHTER_READY,       // the special has cooled down
    FIGHTER_PHASE_BEGAN, // the value is the phase
};

enum button {
    BUTTON_LIGHT = HELD_BUTTON1,
    BUTTON_HEAVY = HELD_BUTTON2,
    BUTTON_SPECIAL = HELD_BUTTON3,
    BUTTON_THROW = HELD_BUTTON4,
    ALL_BUTTONS = BUTTON_LIGHT | BUTTON_HEAVY | BUTTON_SPECIAL | BUTTON_THROW,
};

struct pad {
    int held;                 // with opposite directions cancelled
    int wanted, wanted_ticks; // the attack last asked for, and for how much longer
    int sticks[STICK_MEMORY]; // the directions of recent ticks, the latest first
};

struct shot {
    int live;
    int x, y, vx, vy; // of its middle
    int age;
};

struct body {
    int x, y; // the middle of the soles; y is 0 on the floor and negative above it
    int vx, vy;
    int facing, health;
    int action, age;
    int stun;      // how long a hit or a block lasts
    int connected; // this attack has been spent
    int chained;   // attacks cancelled into one another
    int cool_down;
    int combo, combo_damage; // taken without a chance to move
    int unthrowable;         // ticks
    struct pad pad;
    struct shot shot;
};

// What the computer remembers of one tick.
struct sight {
    int x, y, vx, vy, action, age;
    struct shot shot;
};

struct brain {
    struct rng rng;
    struct sight sights[SIGHT_MEMORY];
    int ticks;
    int plan, plan_ticks;
    int error, follows; // how far it misjudges reach in this plan, and whether it will follow up
    int alert;          // whether it will notice what the opponent is doing now
    int habit, habit_count; // the attack that the opponent keeps using
    int waited;             // ticks of hesitating within reach
    int held;
};

struct record {
    int rounds, best_combo, hits, perfects;
};

struct fighter_state {
    struct rng rng;
    int players;
    int phase, phase_age;
    int bout, round, stage;
    int time_left;
    int freeze; // hit-stop
    int who[MAX_PLAYERS];
    struct body bodies[MAX_PLAYERS];
    struct record records[MAX_PLAYERS]; // of this bout
    int round_winner, bout_winner, winner;
    int score, bonus; // the bonus is this bout's share of the score from winning rounds
    int scored;
    struct brain brain; // a lone player's opponent
};

// One tick's surroundings.
struct ring {
    struct fighter_state *state;
    const struct fighter_content *content;
    struct events *events;
};

extern const struct game_rules fighter_game_rules;
extern const struct game_bot fighter_bot;

static inline const struct build *fighter_build(const struct fighter_state *state,
                                                const struct fighter_content *content, int player) {
    return &content->cast[state->who[player]].build;
}

// The nearest that the middle of a body comes to the field's side, in fine units.
static inline int fighter_margin(const struct fighter_content *content, const struct build *build) {
    return content->rules.wall * FINE + build->width * FINE / 2;
}

// One who comes down exactly onto the floor lands on the next tick.
static inline bool body_airborne(const struct body *body) {
    return body->y < 0 || body->vy != 0 || action_jumps(body->action) ||
           body->action == ACTION_FALL;
}

static inline void body_begin(struct body *body, int action) {
    body->action = action;
    body->age = 0;
    body->connected = 0;
}

static inline unsigned held_towards(int facing) {
    return facing > 0 ? HELD_RIGHT : HELD_LEFT;
}

// rules.c
void fighter_announce(const struct ring *ring, int kind, int player, int value);
int fighter_level(const struct fighter_state *state, const struct fighter_content *content);
int fighter_ladder_opponent(const struct fighter_content *content, int player_one, int bout);

// rules_pad.c
void fighter_read_pad(const struct ring *ring, int player, unsigned held);
// 1 or -1 if the stick has just been tapped twice that way, towards the opponent or away.
int fighter_double_tap(const struct body *body);

// rules_body.c
void fighter_act(const struct ring *ring, int player);
// `slowness` is 1, or more for slow motion.
void fighter_move_bodies(const struct ring *ring, int slowness);
bool fighter_is_free(const struct body *body);

// rules_strike.c. Boxes are in fine units, in the field; one with no width is no box.
void fighter_resolve_strikes(const struct ring *ring);
struct box fighter_hurt_box(const struct body *body, const struct build *build);
struct box fighter_attack_box(const struct body *body, const struct build *build);
struct box fighter_shot_box(const struct body *body, const struct build *build);
bool fighter_in_throw_range(const struct ring *ring, int player);

// rules_brain.c
unsigned fighter_think(struct brain *brain, int level, int player,
                       const struct fighter_state *state, const struct fighter_content *content);
int fighter_reaction_ticks(int level);

// rules_audit.c
void fighter_hash(const void *state, struct hash *hash);
void fighter_hash_build(const struct build *build, struct hash *hash);
const char *fighter_check(const void *state, const void *content);
