#include "games/fighter/rules/deluxe/practice.h"

#include <string.h>

#include "games/fighter/rules/deluxe/rounds.h"

enum {
    REFILL_TICKS = 45, // Health and meter come back after this long without a blow.
    REFILL_STEP = 25,
    WARY_TICKS = 40, // A dummy that blocks after a hit does so for this long.
};

static unsigned mirrored(unsigned held, int way) {
    const unsigned sides = HELD_LEFT | HELD_RIGHT;
    return way < 0 && held & sides ? held ^ sides : held;
}

static int cycled(int value, int step, int count) {
    return (value + step + count) % count;
}

static void choose_trial(const struct deluxe_context *context, int trial) {
    struct deluxe_practice *practice = &context->state->practice;
    practice->trial = trial;
    practice->trial_step = practice->passed_ticks = 0;
    fighter_deluxe_place_bodies(context);
}

// `step` is -1 for left, and 1 for right or a button.
static void change_row(const struct deluxe_context *context, int step) {
    struct deluxe_practice *practice = &context->state->practice;
    int trials = deluxe_move_list(context->state, context->content, 0)->trial_count;
    if (practice->row == PRACTICE_TRIAL) {
        choose_trial(context, cycled(practice->trial, step, trials + 1));
    } else if (practice->row == PRACTICE_DUMMY) {
        practice->dummy = cycled(practice->dummy, step, DUMMY_MODE_COUNT);
        practice->played = 0;
    } else if (practice->row == PRACTICE_BOXES) {
        practice->shows_boxes = !practice->shows_boxes;
    } else if (practice->row == PRACTICE_RECORD) {
        choose_trial(context, 0);
        practice->recording = true;
        practice->recorded = practice->menu_open = 0;
    } else {
        practice->menu_open = false;
    }
}

static void work_menu(const struct deluxe_context *context, int fresh) {
    struct deluxe_practice *practice = &context->state->practice;
    if (fresh & (HELD_UP | HELD_DOWN)) {
        practice->row = cycled(practice->row, fresh & HELD_UP ? -1 : 1, PRACTICE_ROW_COUNT);
    } else if (fresh & FIGHT_BUTTONS && practice->row == PRACTICE_TRIAL && practice->trial > 0) {
        practice->menu_open = false;
    } else if (fresh) {
        change_row(context, fresh & HELD_LEFT ? -1 : 1);
    }
    if (fresh) {
        deluxe_emit(context, DELUXE_MENU_CHANGED, 0, practice->row);
    }
}

// Returns the block that stops what player 1 is doing.
static unsigned dummy_block(const struct deluxe_context *context) {
    const struct deluxe_fighter_state *state = context->state;
    const struct deluxe_body *attacker = &state->bodies[0];
    const struct deluxe_move *move = deluxe_current_move(state, context->content, 0);
    if (!move && !attacker->shots[0].live && !attacker->shots[1].live) {
        return 0;
    }
    bool high = move && move->guard == GUARD_HIGH;
    return (unsigned)deluxe_held_towards(-deluxe_way_to_opponent(state, 1)) |
           (high ? 0 : HELD_DOWN);
}

static unsigned dummy_controls(const struct deluxe_context *context) {
    struct deluxe_practice *practice = &context->state->practice;
    const struct deluxe_body *dummy = &context->state->bodies[1];
    int mode = practice->trial > 0 ? DUMMY_STANDS : practice->dummy;
    if (mode == DUMMY_BLOCKS || (mode == DUMMY_BLOCKS_AFTER_HIT && dummy->rested < WARY_TICKS)) {
        return dummy_block(context);
    }
    if (mode == DUMMY_REPEATS && practice->recorded > 0) {
        unsigned held = practice->tape[practice->played];
        practice->played = (practice->played + 1) % practice->recorded;
        return mirrored(held, deluxe_way_to_opponent(context->state, 1));
    }
    return mode == DUMMY_CROUCHES ? HELD_DOWN : mode == DUMMY_JUMPS ? HELD_UP : 0;
}

static void record(const struct deluxe_context *context, unsigned held[MAX_PLAYERS]) {
    struct deluxe_practice *practice = &context->state->practice;
    practice->tape[practice->recorded++] =
        (unsigned char)mirrored(held[0], deluxe_way_to_opponent(context->state, 1));
    held[1] = held[0];
    held[0] = 0;
    if (practice->recorded == RECORDING_TICKS) {
        practice->recording = practice->played = 0;
        practice->dummy = DUMMY_REPEATS;
        deluxe_emit(context, DELUXE_MENU_CHANGED, 0, PRACTICE_RECORD);
    }
}

bool fighter_deluxe_control_practice(const struct deluxe_context *context,
                                     unsigned held[MAX_PLAYERS]) {
    struct deluxe_fighter_state *state = context->state;
    struct deluxe_practice *practice = &state->practice;
    held[0] &= HELD_DIRECTIONS | FIGHT_BUTTONS;
    int fresh = (int)held[0] & ~practice->held;
    practice->held = (int)held[0];
    if (practice->menu_open) {
        work_menu(context, fresh);
        // The press that closes the menu is not also a blow.
        state->bodies[0].input.held = state->bodies[1].input.held = practice->held;
        return false;
    }
    bool holding = held[0] & FIGHT_BUTTONS && !(fresh & FIGHT_BUTTONS) && !practice->recording;
    practice->hold = holding ? practice->hold + 1 : 0;
    if (practice->hold == MENU_HOLD_TICKS) {
        practice->menu_open = true;
        practice->hold = 0;
        practice->row = PRACTICE_RESUME;
        deluxe_emit(context, DELUXE_MENU_CHANGED, 0, practice->row);
        return false;
    }
    if (practice->recording) {
        record(context, held);
    } else if (state->players == 1) {
        held[1] = dummy_controls(context);
    }
    return true;
}

// Counts the ticks for which one fighter is free after a contact and the other is not.
static void measure_advantage(struct deluxe_fighter_state *state) {
    struct deluxe_practice *practice = &state->practice;
    if (state->bodies[0].rested == 0 || state->bodies[1].rested == 0) {
        practice->measuring = (1 << MAX_PLAYERS) - 1;
        practice->lead = 0;
        return;
    }
    if (!practice->measuring) {
        return;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct deluxe_body *body = &state->bodies[player];
        // A body that has just started something by itself was free to.
        bool started = body->age == 0 && (body->action == BODY_SQUAT || body->action == BODY_ROLL ||
                                          (body->action == BODY_MOVE && body->chained == 0));
        practice->measuring &= ~((deluxe_is_free(body) || started) << player);
    }
    practice->lead += (practice->measuring >> 1) - (practice->measuring & 1);
    if (!practice->measuring) {
        practice->has_advantage = true;
        practice->advantage = practice->lead;
    }
}

void fighter_deluxe_step_practice(const struct deluxe_context *context) {
    struct deluxe_fighter_state *state = context->state;
    struct deluxe_practice *practice = &state->practice;
    measure_advantage(state);
    if (state->bodies[1].combo > 0) {
        practice->last_combo = state->bodies[1].combo;
        practice->last_damage = state->bodies[1].combo_damage;
    } else if (state->bodies[1].combo_moves == 0 && practice->passed_ticks == 0) {
        practice->trial_step = 0;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct deluxe_body *body = &state->bodies[player];
        if (deluxe_is_free(body) && !deluxe_is_reeling(&state->bodies[!player])) {
            body->meter = METER_FULL;
        }
        if (body->rested >= REFILL_TICKS && !deluxe_is_reeling(body)) {
            int full = deluxe_move_list(state, context->content, player)->body.health;
            body->health = min_int(body->health + REFILL_STEP, full);
            body->daze = 0;
        }
    }
    practice->passed_ticks -= practice->passed_ticks > 1;
    // The next trial waits for the combo to end.
    if (practice->passed_ticks == 1 && !deluxe_is_reeling(&state->bodies[1])) {
        int trials = deluxe_move_list(state, context->content, 0)->trial_count;
        choose_trial(context, cycled(practice->trial, 1, trials + 1));
    }
}

void fighter_deluxe_note_trial_move(const struct deluxe_context *context, int player, int move) {
    struct deluxe_practice *practice = &context->state->practice;
    if (player != 0 || practice->trial == 0 || practice->passed_ticks > 0) {
        return;
    }
    const struct move_list *list = deluxe_move_list(context->state, context->content, 0);
    const struct route *trial = &list->trials[practice->trial - 1];
    const char *family = list->moves[move].family;
    bool continues = context->state->bodies[1].combo_moves > 1 &&
                     strcmp(family, list->moves[trial->moves[practice->trial_step]].family) == 0;
    practice->trial_step = continues ? practice->trial_step + 1
                                     : strcmp(family, list->moves[trial->moves[0]].family) == 0;
    if (practice->trial_step == trial->count) {
        practice->trials_passed |= 1 << (practice->trial - 1);
        practice->passed_ticks = TRIAL_PASSED_TICKS;
        deluxe_emit(context, DELUXE_TRIAL_PASSED, 0, practice->trial);
    }
}
