// Defines the state of a deluxe match, the events that its rules emit, and the small questions that
// are asked of it. Positions are in subunits, with x = 0 in the middle of the arena. Times are in
// ticks.
#pragma once

#include "engine/rules.h"
#include "games/fighter/rules/deluxe/content.h"
#include "games/fighter/rules/field.h"

enum {
    ARENA_WIDTH = 1920,
    ARENA_MARGIN = 120, // The middle of a body stays this far from the arena's sides.
    WIDEST_GAP = 900,   // The middles of the two bodies are never further apart.
    METER_STOCK = 1000,
    METER_FULL = 3 * METER_STOCK,
    GAUGE_FULL = 1000, // A guard breaks, and a fighter is dizzy, when that gauge reaches this.
    DELUXE_ROUND_TICKS = 60 * TICKS_PER_SECOND,
    SUPER_FREEZE_TICKS = 42,
    STICK_HISTORY = 40,
    SHOT_SLOTS = 2, // The second is for a trap.
    TARGET_LIMIT = 6,
    TARGET_RADIUS = 46,
    RECORDING_TICKS = 5 * TICKS_PER_SECOND,
    MENU_HOLD_TICKS = 45, // Holding any button this long opens the practice menu.
};

enum deluxe_phase {
    DELUXE_VERSUS,   // A page introduces a bout of the ladder.
    DELUXE_ENTRANCE, // The boss enters, on the stage.
    DELUXE_RAGE,     // The boss changes to the second phase, on the stage.
    DELUXE_CALL,     // The round is called. Its last CALL_FIGHT_TICKS say "Fight".
    DELUXE_FIGHT,
    DELUXE_FINISH, // This follows a knock-out, in slow motion at first, or a time-out.
    DELUXE_CHEER,
    DELUXE_RESULT, // A page shows the winner of the bout, with a line.
    DELUXE_TALLY,  // This follows a bout that the ladder's player won, and the bonus round.
    DELUXE_ENDING, // The game is over and cleared from its first tick.
};

// These are the lengths of the phases. The entrance and the tally have the engine's.
enum {
    DELUXE_VERSUS_TICKS = 240,
    DELUXE_RAGE_TICKS = 150,
    DELUXE_CALL_TICKS = 110,
    CALL_FIGHT_TICKS = 35,
    DELUXE_FINISH_TICKS = 130,
    DELUXE_CHEER_TICKS = 100,
    DELUXE_RESULT_TICKS = 240,
    BONUS_TICKS = 25 * TICKS_PER_SECOND,
};

// This is what a body is doing.
enum body_action {
    BODY_IDLE,
    BODY_FORWARD,
    BODY_BACK,
    BODY_CROUCH,
    BODY_RUN,
    BODY_BACKSTEP,
    BODY_SQUAT, // It is about to jump.
    BODY_JUMP,
    BODY_HOP,
    BODY_LAND,
    BODY_ROLL, // The sign of vx * facing says which way.
    BODY_MOVE, // It is performing `move`.
    BODY_BLOCK,
    BODY_LOW_BLOCK,
    BODY_HIT,
    BODY_GUT_HIT,
    BODY_LOW_HIT,
    BODY_GUARD_BROKEN,
    BODY_DIZZY,
    BODY_HELD, // The opponent's move carries it.
    BODY_FALL,
    BODY_DOWN, // It stays down if it has no health.
    BODY_RISE,
    BODY_QUICK_RISE,
    BODY_WIN,
    BODY_LOSE,
    BODY_ACTION_COUNT,
};

// These are the lengths of the actions that always take the same time.
enum {
    BACKSTEP_TICKS = 20,
    SQUAT_TICKS = 6,
    LAND_TICKS = 3,
    ROLL_TICKS = 32,
    DOWN_TICKS = 30,
    RISE_TICKS = 20,
    QUICK_RISE_TICKS = 20,
};

// An event is in field units, at the player's feet unless it is a contact, a shot or a target.
enum deluxe_event {
    // In this group the player is the attacker, and the value is an index into its moves.
    DELUXE_MOVE_BEGAN, // A super's freeze starts here.
    DELUXE_SWUNG,      // A hit has become active.
    DELUXE_FIRED,
    DELUXE_HIT,
    DELUXE_COUNTER_HIT, // This comes with a DELUXE_HIT, and so do the next two.
    DELUXE_PUNISHED,
    DELUXE_KNOCKED_OUT,
    DELUXE_BLOCKED,
    DELUXE_GRABBED,
    DELUXE_SHOT_ARMED, // A shot with a delay can now hurt.
    DELUXE_SHOT_BURST,
    // In this group the player is the one who did it, or to whom it happened.
    DELUXE_ABSORBED, // Armour took a blow.
    DELUXE_CAUGHT,   // A counter caught a blow.
    DELUXE_ESCAPED,  // A throw was escaped.
    DELUXE_GUARD_BROKE,
    DELUXE_DIZZIED,
    DELUXE_JUMPED,
    DELUXE_DASHED, // The value is 1 for right and -1 for left, and so is the next one's.
    DELUXE_ROLLED,
    DELUXE_LANDED,
    DELUXE_FLOORED,
    DELUXE_ROSE_QUICKLY,
    DELUXE_STOCK_GAINED,
    DELUXE_COMBO_ENDED,    // The player is the attacker, and the value is its 2 or more hits.
    DELUXE_SCORED,         // The value is points for a feat, beyond those for damage.
    DELUXE_PHASE_BEGAN,    // The value is the phase.
    DELUXE_TARGET_TOSSED,  // The value is the target's kind, and so is that of the next two.
    DELUXE_TARGET_SMASHED, // A firecracker that is hit blows up.
    DELUXE_TARGET_DROPPED,
    DELUXE_MENU_CHANGED,
    DELUXE_TRIAL_PASSED,
};

enum {
    LIGHT_BUTTON = HELD_BUTTON1,
    HEAVY_BUTTON = HELD_BUTTON2,
    SPECIAL_BUTTON = HELD_BUTTON3,
    ROLL_BUTTON = HELD_BUTTON4,
    FIGHT_BUTTONS = LIGHT_BUTTON | HEAVY_BUTTON | SPECIAL_BUTTON | ROLL_BUTTON,
};

struct deluxe_input {
    int held;                   // These are HELD_ bits, with opposite directions cancelled.
    int pressed, pressed_ticks; // The buttons last pressed, and how much longer they are kept.
    int pressed_stick;          // The directions that were held at that press.
    int motions;                // This has a bit for each enum motion that came before it.
    unsigned char sticks[STICK_HISTORY]; // The directions of recent ticks, with the latest first.
};

struct deluxe_shot {
    int live;
    int move;         // Its size, delay and life are this move's.
    int x, y, vx, vy; // These are of its middle.
    int facing, age;
    int shortcut; // It was made with the Special button.
};

struct deluxe_body {
    int x, y; // The middle of the soles. The y is 0 on the floor and negative above it.
    int vx, vy;
    int facing, health, meter;
    int guard, daze; // The guard gauge fills as it blocks, and the stun gauge as it is hit.
    int action, age;
    int move; // This is an index into its moves during BODY_MOVE, and otherwise NO_MOVE.
    // This is the length of the current stun, block or dizziness, or the time to escape a throw.
    int stun;
    int hits_made; // The current move's hits that are spent.
    int contact;   // An enum move_contact.
    int shortcut;  // The current move was made with the Special button.
    int chained;   // The number of normals that were cancelled into one another.
    int armour_spent;
    int dared; // This has a bit for each move that has been paid for daring in this round.
    int combo, combo_damage; // The hits and damage taken without a chance to move.
    int combo_moves;         // The moves in that combo, each of which does less than the last.
    int juggles;             // The moves that have hit it during this fall.
    int floored;             // It cannot rise quickly from this fall.
    int unthrowable;         // The ticks for which grabs still miss.
    int rested;              // The ticks since it last blocked or was hit.
    struct deluxe_input input;
    struct deluxe_shot shots[SHOT_SLOTS];
};

enum move_contact {
    CONTACT_NONE,
    CONTACT_BLOCKED,
    CONTACT_HIT,
};

struct deluxe_record {
    int rounds, best_combo, perfects; // These are of the current bout.
};

// These are the rows of the tally. A bout has the first five, and the bonus round the last three.
enum tally_item {
    TALLY_ROUNDS,
    TALLY_HEALTH,  // The count is the percentage left, added over the rounds that were won.
    TALLY_SECONDS, // The count is the seconds left, added in the same way.
    TALLY_PERFECTS,
    TALLY_SUPER_FINISHES,
    TALLY_MELONS,
    TALLY_GOLD_MELONS,
    TALLY_BEST_CHAIN,
    TALLY_ITEM_COUNT,
};

// The points are added to the score as soon as the bout is won, so that a challenge loses none.
struct deluxe_tally {
    int counts[TALLY_ITEM_COUNT], points[TALLY_ITEM_COUNT];
};

enum target_kind {
    TARGET_NONE,
    TARGET_MELON,
    TARGET_GOLD_MELON,
    TARGET_FIRECRACKER,
};

struct bonus_target {
    int kind;
    int x, y, vx, vy; // These are of its middle.
    int age;
};

// The bonus round goes through the call, the fight, the cheer and the tally, with player 1 alone.
struct bonus_round {
    int playing;
    int tossed, chain;
    struct bonus_target targets[TARGET_LIMIT];
};

enum dummy_mode {
    DUMMY_STANDS,
    DUMMY_CROUCHES,
    DUMMY_JUMPS,
    DUMMY_BLOCKS,
    DUMMY_BLOCKS_AFTER_HIT, // It blocks whatever is not a true combo.
    DUMMY_REPEATS,
    DUMMY_MODE_COUNT,
};

// Up and down choose a row. Left and right change it. A button acts on it, or changes it.
enum practice_row {
    PRACTICE_RESUME,
    PRACTICE_MOVES, // The move list shows while this row is chosen.
    PRACTICE_TRIAL,
    PRACTICE_DUMMY,
    PRACTICE_RECORD,
    PRACTICE_BOXES,
    PRACTICE_ROW_COUNT,
};

struct deluxe_practice {
    int menu_open, row; // Play stands still while the menu is open.
    int hold;           // A button has been held for this long.
    int held;           // These are the HELD_ bits of the person's own controls.
    int dummy, shows_boxes;
    int trial;         // This counts from 1, and is 0 for none.
    int trial_step;    // This many of its moves have hit in the current combo.
    int trials_passed; // This has a bit for each trial, from bit 0.
    int passed_ticks;  // This counts down from a pass to the next trial.
    // Player 1 could act this many ticks before the dummy after the last contact.
    int has_advantage, advantage;
    int measuring; // This has a bit for each player who is not yet free after the last contact.
    int lead;      // This is the advantage that has been counted so far.
    int last_combo, last_damage;
    int recording; // The person's controls work the dummy, until RECORDING_TICKS are recorded.
    int recorded, played;
    unsigned char tape[RECORDING_TICKS]; // These are HELD_ bits, as if the dummy faced right.
};

struct deluxe_fighter_state {
    struct rng rng;
    int players, is_ladder;
    int phase, phase_age;
    int bout, round, stage; // The bout counts from 0, and the round from 1.
    int time_left;
    int hit_stop;              // The ticks for which play is still frozen after a hit.
    int freeze, freezer;       // The same for the start of a super, and the player whose it is.
    int enraged;               // The boss is in the second phase.
    int fighters[MAX_PLAYERS]; // These are indexes into the content's fighters, as is the ladder.
    int ladder[DELUXE_BOUT_COUNT];
    struct deluxe_body bodies[MAX_PLAYERS];
    struct deluxe_record records[MAX_PLAYERS];
    int round_winner, bout_winner, winner; // Each is 1, 2, WINNER_DRAW or WINNER_NONE.
    int super_finish;                      // A super ended this round.
    int first_hit_made;
    int scores[MAX_PLAYERS];
    int best_combo, rounds_lost, supers_used; // These are player 1's, over the whole game.
    struct deluxe_tally tally;
    struct bonus_round bonus;
    struct deluxe_practice practice;
};

// The context is everything that the rules work on during one tick.
struct deluxe_context {
    struct deluxe_fighter_state *state;
    const struct deluxe_content *content;
    struct events *events;
};

static inline void deluxe_emit_at(const struct deluxe_context *context, int kind, int player,
                                  struct vec at, int value) {
    events_add(context->events, (struct event){kind, player, at, .value = value});
}

// Emits an event at the player's feet.
static inline void deluxe_emit(const struct deluxe_context *context, int kind, int player,
                               int value) {
    const struct deluxe_body *body = &context->state->bodies[player];
    deluxe_emit_at(context, kind, player, field_point(body->x, body->y), value);
}

static inline void deluxe_begin(struct deluxe_body *body, int action) {
    body->action = action;
    body->age = 0;
    body->move = NO_MOVE;
}

static inline int deluxe_held_towards(int way) {
    return way > 0 ? HELD_RIGHT : HELD_LEFT;
}

// Returns 1 if the opponent is to the player's right, and -1 if to the left.
static inline int deluxe_way_to_opponent(const struct deluxe_fighter_state *state, int player) {
    int gap = state->bonus.playing ? 0 : state->bodies[!player].x - state->bodies[player].x;
    return gap > 0 ? 1 : gap < 0 ? -1 : state->bodies[player].facing;
}

static inline const struct move_list *deluxe_move_list(const struct deluxe_fighter_state *state,
                                                       const struct deluxe_content *content,
                                                       int player) {
    return content->fighters[state->fighters[player]];
}

// Returns true if the player won the last round at full health, by a knock-out or on time.
static inline bool deluxe_won_perfectly(const struct deluxe_fighter_state *state,
                                        const struct deluxe_content *content, int player) {
    return state->round_winner == player + 1 &&
           state->bodies[player].health == deluxe_move_list(state, content, player)->body.health;
}

// Returns the move that the player is performing, or NULL.
static inline const struct deluxe_move *
deluxe_current_move(const struct deluxe_fighter_state *state, const struct deluxe_content *content,
                    int player) {
    int move = state->bodies[player].move;
    return move == NO_MOVE ? NULL : &deluxe_move_list(state, content, player)->moves[move];
}

static inline bool deluxe_airborne(const struct deluxe_body *body) {
    return body->y < 0 || body->vy != 0;
}

// Returns true if the body is on the floor and may start any action.
static inline bool deluxe_is_free(const struct deluxe_body *body) {
    return body->action <= BODY_RUN;
}

static inline bool deluxe_is_blocking(const struct deluxe_body *body) {
    return body->action == BODY_BLOCK || body->action == BODY_LOW_BLOCK;
}

// Returns true if a hit now would add to a combo.
static inline bool deluxe_is_reeling(const struct deluxe_body *body) {
    return body->action >= BODY_HIT && body->action <= BODY_FALL;
}
