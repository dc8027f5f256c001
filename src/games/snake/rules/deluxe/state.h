// Defines the state of a deluxe match, and its events.
#pragma once

#include "engine/rules.h"
#include "games/snake/rules/deluxe/content.h"

enum {
    LONGEST_SNAKE = 64,
    BEETLE_LIMIT = 56,
    STRIKE_LIMIT = 8,
    HALVES = 2,
    MOST_LIVES = 6,
    POINTS_PER_LIFE = 500000,
    ROUNDS_TO_WIN = 3,
    HITS_PER_PHASE = 3,
    CHAIN_CELLS = 26, // A chain breaks after this many cells with nothing eaten.
    CHAIN_PER_MULTIPLE = 25,
    TOP_MULTIPLIER = 9,
    STREAK_TICKS = 3 * TICKS_PER_SECOND,
    PEPPER_TICKS = 4 * TICKS_PER_SECOND,
    LANTERN_TICKS = 4 * TICKS_PER_SECOND,
    GATE_TICKS = 4 * TICKS_PER_SECOND,
    GATE_WARNING_TICKS = 45,
    EMERGE_TICKS = 70,
    HURRY_TICKS = 10 * TICKS_PER_SECOND,
    DUEL_READY_TICKS = 100,
    CRASH_TICKS = 80,
    TWIST_FRUIT = 2,    // A stage's twist comes once this many have been eaten.
    SHIELD_TICKS = 150, // A snake is safe for this long as it sets off, and when a twist comes.
};

// A set of cells has one bit for each.
struct cell_set {
    uint32_t rows[MAZE_ROWS];
};

// An area is a rectangle of cells, which includes both corners.
struct cell_area {
    struct cell low, high;
};

enum snake_status {
    STATUS_ABSENT,
    STATUS_WAITING, // The snake lies at the start until the joystick is pushed.
    STATUS_RUNNING,
    STATUS_CRASHED,
    STATUS_OUT,
};

enum crash_cause {
    CAUSE_NONE,
    CAUSE_BODY,
    CAUSE_BEETLE,
    CAUSE_STRIKE,
    CAUSE_CLOCK,
};

struct steering {
    unsigned was_held;
    int joystick;   // This is the newest direction that is held, or NO_HEADING.
    int turn, then; // The turn to take at the next opening, and the one after it.
    int turn_left;  // A turn that is no longer held is remembered for this many ticks.
};

// These count what a player has done in one stage.
struct stage_record {
    int beetles, best_chain, crashes;
    bool came_late; // The player joined once the stage was won, and so has earned nothing in it.
};

struct maze_snake {
    enum snake_status status;
    int age; // The ticks since the status changed.
    // The head is first. The entry after the last is where the tail was before the last step.
    struct cell body[LONGEST_SNAKE + 1];
    int length, growth; // Growth is in hundredths of a segment.
    int heading, progress, speed;
    int since_step;
    bool went_straight; // The last step may still be exchanged for a late turn.
    struct steering steering;
    int waited; // The snake has been blocked for this many ticks.
    int alarm;  // A crash has been near for this many ticks.

    int dash_cells, dash_recharge;
    int shield; // Nothing hurts the snake for this many ticks.
    int glide;  // After a catch, it slides over its own body for this many ticks.
    int pepper; // It eats beetles for this many ticks.

    int lives, lives_lost, rounds, score;
    int lives_earned; // These came from points.
    enum crash_cause cause;
    int chain, chain_cells, best_chain;
    int streak, streak_left; // Each beetle of a streak is worth twice the one before.
    struct stage_record record;
};

enum beetle_mode {
    MODE_GONE,
    MODE_ASLEEP,
    MODE_EMERGING,
    MODE_WALKING,
    MODE_REARING, // A stag beetle is about to charge.
    MODE_CHARGING,
    MODE_FLIPPED, // A dash has left it harmless on its back.
    MODE_CAUGHT,  // It is scored when its timer runs out.
};

// A beetle walks from `from` to `cell`.
struct beetle {
    struct cell cell, from;
    int16_t progress, timer;
    uint8_t kind, mode, heading;
    uint8_t owner; // The player who caught it, or the route of a column of marchers.
};

enum strike_kind {
    STRIKE_NONE,
    STRIKE_SPOUT,
    STRIKE_OWL,
    STRIKE_POUNCE,
    STRIKE_RUSH,
};

// A strike marks an area until `warning` ticks have passed, and is then deadly until `life`.
struct strike {
    enum strike_kind kind;
    struct cell_area area;
    int heading;
    int age, warning, life;
};

enum mongoose_mode {
    MONGOOSE_ABSENT,
    MONGOOSE_PERCHED,
    MONGOOSE_LEAPING,
    MONGOOSE_RUSHING,
    MONGOOSE_DAZED,
    MONGOOSE_HURT,
    MONGOOSE_BEATEN,
};

struct mongoose {
    enum mongoose_mode mode;
    int age, life; // The ticks that this mode has lasted, and will last.
    int health;
    int next_attack;              // An index into the phase's pattern.
    struct cell_area perch, from; // It sits on a block of hedge.
};

struct maze_half {
    int shape, next_shape;
    bool has_fruit; // This half is bare, and the fruit that regrows it is in the other.
    struct cell fruit;
};

enum maze_phase {
    PHASE_ENTRANCE,
    PHASE_PLAY,
    PHASE_CLEARED,
    PHASE_TALLY,
    PHASE_ROUND_OVER,
    PHASE_OVER,
    PHASE_ENDING,
};

struct maze_state {
    struct rng rng;
    bool duel;
    enum maze_phase phase;
    int phase_age;
    int stage, round; // Both count from 0.
    bool is_last_stage;
    int round_winner;
    int time;       // This stage's ticks of garden time, which runs slowly before a crash.
    int time_part;  // In hundredths of a tick.
    int twist_time; // The ticks since the twist came, from 1. It is 0 before that.
    int gate_time;  // The ticks for which the hedges have been moving.
    int clock;      // The ticks that are left.
    int freeze;     // A catch stops everything for this many ticks.
    int slow, slow_recharge;
    int light; // A lantern lights the night for this many ticks.
    int fruit_eaten, fruit_wanted;
    uint8_t tiles[MAZE_ROWS][MAZE_COLUMNS];
    struct cell_set berries, peppers, lanterns;
    struct maze_half halves[HALVES];
    struct maze_snake snakes[MAX_PLAYERS];
    struct beetle beetles[BEETLE_LIMIT];
    struct strike strikes[STRIKE_LIMIT];
    struct mongoose mongoose;
};

// An event's place is in cells.
enum maze_event {
    MAZE_STAGE_BEGAN,
    MAZE_SET_OFF,
    MAZE_JOINED,
    MAZE_TURNED,
    MAZE_BUMPED,
    MAZE_DASHED, // `value` is the number of segments that were shed.
    MAZE_DASH_REFUSED,
    MAZE_TUNNELLED,
    MAZE_ALARMED,
    MAZE_CRASHED,
    MAZE_BITTEN, // `value` is the number of segments that were lost.
    MAZE_ATE_BERRY,
    MAZE_ATE_PEPPER,
    MAZE_ATE_LANTERN,
    MAZE_ATE_FRUIT,  // `value` is the points.
    MAZE_MULTIPLIED, // `value` is the new multiplier.
    MAZE_CHAIN_BROKE,
    MAZE_FRUIT_CAME,
    MAZE_TWIST_CAME,
    MAZE_REGREW,      // `value` is the half.
    MAZE_LOOP_CLOSED, // `value` is the number of beetles inside.
    MAZE_BEETLE_CAME,
    MAZE_BEETLE_REARED,
    MAZE_BEETLE_FLIPPED,
    MAZE_BEETLE_SCORED, // `value` is the points.
    MAZE_STRIKE_WARNED, // `value` is the kind, as it is for MAZE_STRIKE_LANDED.
    MAZE_STRIKE_LANDED,
    MAZE_GATES_WARNED,
    MAZE_GATES_MOVED,
    MAZE_BOSS_DAZED,
    MAZE_BOSS_HIT, // `value` is the points.
    MAZE_BOSS_ENRAGED,
    MAZE_HURRIED, // `value` is the seconds that are left.
    MAZE_STAGE_CLEARED,
    MAZE_EXTRA_LIFE,
    MAZE_ROUND_ENDED,
    MAZE_EVENT_KINDS,
};

// This is what the parts of the rules are given to play one tick.
struct maze_tick {
    struct maze_state *state;
    const struct maze_content *content;
    const struct maze_stage *stage;
    struct events *events;
};

static inline void maze_emit(const struct maze_tick *tick, enum maze_event kind, int player,
                             struct cell cell, int value) {
    events_add(tick->events, (struct event){kind, player, cell_centre(cell), .value = value});
}

// Returns the ticks for which this thing has been in the stage, which is 0 while it is held back.
static inline int maze_time_of(const struct maze_tick *tick, enum twist thing) {
    return tick->stage->twist == thing ? tick->state->twist_time : tick->state->time;
}

static inline bool maze_holds_back(const struct maze_tick *tick, enum twist thing) {
    return tick->stage->twist == thing && tick->state->fruit_eaten < TWIST_FRUIT;
}

static inline int maze_multiplier(const struct maze_snake *snake) {
    return clamp_int(1 + snake->chain / CHAIN_PER_MULTIPLE, 1, TOP_MULTIPLIER);
}

// Returns true if two players are on the same side, and neither is out.
static inline bool maze_has_partners(const struct maze_state *state) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        enum snake_status status = state->snakes[player].status;
        if (status == STATUS_ABSENT || status == STATUS_OUT) {
            return false;
        }
    }
    return !state->duel;
}
