#include "games/fighter/rules/deluxe/combat/actions.h"

#include <limits.h>

#include "games/fighter/rules/deluxe/combat/commands.h"
#include "games/fighter/rules/deluxe/combat/input.h"
#include "games/fighter/rules/deluxe/rewards.h"

enum {
    ROLL_SPEED = 900,
    BACKSTEP_SPEED = 1000,
    RUNNING_LEAP_SHARE = 140, // A jump out of a run goes this percentage as far.
    CHANGE_TO_ROLL_TICKS = 2, // The second button of a roll may come this late.
    UNTHROWABLE_TICKS = 8,
    DIZZY_TICKS = 140,
    SHAKE_OFF_TICKS = 4, // Each press or move of the stick shortens dizziness by this much.
    REST_TICKS = 70,     // The gauges start to drain after this long.
    GAUGE_DRAIN = 4,
};

static int action_length(const struct deluxe_body *body, const struct move_list *list) {
    static const int lengths[BODY_ACTION_COUNT] = {
        [BODY_BACKSTEP] = BACKSTEP_TICKS,
        [BODY_SQUAT] = SQUAT_TICKS,
        [BODY_LAND] = LAND_TICKS,
        [BODY_ROLL] = ROLL_TICKS,
        [BODY_DOWN] = DOWN_TICKS,
        [BODY_RISE] = RISE_TICKS,
        [BODY_QUICK_RISE] = QUICK_RISE_TICKS,
    };
    if (body->action == BODY_MOVE) {
        return deluxe_move_length(&list->moves[body->move]);
    }
    bool stunned = body->action >= BODY_BLOCK && body->action <= BODY_DIZZY;
    return stunned ? max_int(body->stun, 1) : lengths[body->action];
}

int fighter_deluxe_ticks_to_recover(const struct deluxe_body *body, const struct move_list *list) {
    if (deluxe_airborne(body) || body->action == BODY_HELD || body->action == BODY_SQUAT) {
        return -1;
    }
    int left = max_int(action_length(body, list) - body->age, 0);
    return body->action == BODY_DOWN ? left + RISE_TICKS : left;
}

static void leave_floor(const struct deluxe_context *context, int player) {
    struct deluxe_body *body = &context->state->bodies[player];
    const struct move_list *list = deluxe_move_list(context->state, context->content, player);
    int held = body->input.held;
    int way = held & HELD_RIGHT ? 1 : held & HELD_LEFT ? -1 : 0;
    // The squat keeps the sideways speed, since a hop's stick is back in the middle by now.
    if (way != 0 && way * body->vx <= 0) {
        body->vx = way * list->body.leap;
    }
    body->vy = held & HELD_UP ? -list->body.jump : -list->body.hop;
    deluxe_begin(body, held & HELD_UP ? BODY_JUMP : BODY_HOP);
    deluxe_emit(context, DELUXE_JUMPED, player, 0);
}

static void end_action(const struct deluxe_context *context, int player) {
    struct deluxe_body *body = &context->state->bodies[player];
    int ended = body->action;
    if (ended == BODY_SQUAT) {
        leave_floor(context, player);
    } else if (ended == BODY_DOWN) {
        if (body->health > 0) {
            deluxe_begin(body, BODY_RISE);
        }
    } else if (ended == BODY_RISE && body->daze >= GAUGE_FULL) {
        deluxe_begin(body, BODY_DIZZY);
        body->stun = DIZZY_TICKS;
        body->daze = 0;
        deluxe_emit(context, DELUXE_DIZZIED, player, 0);
    } else {
        body->unthrowable = ended >= BODY_BLOCK ? UNTHROWABLE_TICKS : 0;
        deluxe_begin(body, BODY_IDLE);
    }
}

static void age_action(const struct deluxe_context *context, int player) {
    struct deluxe_body *body = &context->state->bodies[player];
    const struct move_list *list = deluxe_move_list(context->state, context->content, player);
    const struct deluxe_move *move = deluxe_current_move(context->state, context->content, player);
    bool airborne = deluxe_airborne(body);
    int waits_at = !move                       ? INT_MAX
                   : move->kind == MOVE_NORMAL ? deluxe_move_length(move) - 1
                                               : move->startup + move->active;
    body->age += !airborne || body->age < waits_at;
    int length = action_length(body, list);
    if (length > 0 && body->age >= length && !airborne) {
        end_action(context, player);
    }
}

static void recover(const struct deluxe_context *context, int player) {
    struct deluxe_body *body = &context->state->bodies[player];
    body->unthrowable -= body->unthrowable > 0;
    body->rested = min_int(body->rested + 1, REST_TICKS);
    if (body->rested == REST_TICKS) {
        body->guard = max_int(body->guard - GAUGE_DRAIN, 0);
        body->daze = body->daze >= GAUGE_FULL ? body->daze : max_int(body->daze - GAUGE_DRAIN, 0);
    }
    if (body->combo_moves > 0 && !deluxe_is_reeling(body)) {
        fighter_deluxe_end_combo(context, !player);
    }
}

static bool try_roll(const struct deluxe_context *context, int player) {
    struct deluxe_body *body = &context->state->bodies[player];
    const struct deluxe_move *move = deluxe_current_move(context->state, context->content, player);
    const int both = LIGHT_BUTTON | HEAVY_BUTTON;
    const struct deluxe_input *input = &body->input;
    bool asked = input->pressed & ROLL_BUTTON || (input->pressed && (input->held & both) == both);
    bool changing = move && move->kind == MOVE_NORMAL && body->age <= CHANGE_TO_ROLL_TICKS &&
                    body->chained == 0 && !deluxe_airborne(body);
    bool paying = deluxe_is_blocking(body) && body->meter >= METER_STOCK;
    if (!asked || !(deluxe_is_free(body) || changing || paying)) {
        return false;
    }
    body->meter -= paying ? METER_STOCK : 0;
    bool backward = !paying && input->pressed_stick & deluxe_held_towards(-body->facing);
    int way = backward ? -body->facing : body->facing;
    body->vx = way * ROLL_SPEED;
    fighter_deluxe_spend_press(&body->input);
    deluxe_begin(body, BODY_ROLL);
    deluxe_emit(context, DELUXE_ROLLED, player, way);
    return true;
}

static void keep_up(struct deluxe_body *body, int action, int vx) {
    if (body->action != action) {
        deluxe_begin(body, action);
    }
    body->vx = vx;
}

static void follow_stick(const struct deluxe_context *context, int player, int held) {
    struct deluxe_body *body = &context->state->bodies[player];
    const struct move_list *list = deluxe_move_list(context->state, context->content, player);
    int way = held & HELD_RIGHT ? 1 : held & HELD_LEFT ? -1 : 0;
    if (context->state->bonus.playing && way != 0) {
        body->facing = way;
    }
    bool forward = way == body->facing;
    bool running = forward && body->action == BODY_RUN;
    if (held & HELD_UP) {
        keep_up(body, BODY_SQUAT,
                way * list->body.leap * (running ? RUNNING_LEAP_SHARE : 100) / 100);
    } else if (held & HELD_DOWN) {
        keep_up(body, BODY_CROUCH, 0);
    } else if (way != 0 && !running && fighter_deluxe_double_tapped(&body->input, way)) {
        keep_up(body, forward ? BODY_RUN : BODY_BACKSTEP,
                way * (forward ? list->body.run : BACKSTEP_SPEED));
        deluxe_emit(context, DELUXE_DASHED, player, way);
    } else if (forward) {
        keep_up(body, running ? BODY_RUN : BODY_FORWARD,
                way * (running ? list->body.run : list->body.walk));
    } else {
        keep_up(body, way != 0 ? BODY_BACK : BODY_IDLE, way * list->body.retreat);
    }
}

static void follow_controls(const struct deluxe_context *context, int player) {
    struct deluxe_body *body = &context->state->bodies[player];
    struct deluxe_input *input = &body->input;
    int action = body->action;
    bool can_attack =
        deluxe_is_free(body) || action == BODY_MOVE || (action >= BODY_SQUAT && action <= BODY_HOP);
    if (try_roll(context, player) || (can_attack && fighter_deluxe_try_move(context, player))) {
        return;
    }
    if (deluxe_is_free(body)) {
        follow_stick(context, player, input->held);
    } else if (deluxe_is_blocking(body)) {
        body->action = input->held & HELD_DOWN ? BODY_LOW_BLOCK : BODY_BLOCK;
    } else if (action == BODY_DIZZY && (input->pressed || input->sticks[0] != input->sticks[1])) {
        body->stun = max_int(body->stun - SHAKE_OFF_TICKS, DIZZY_TICKS / 2);
        fighter_deluxe_spend_press(input);
    } else if (action == BODY_DOWN && body->age <= 4 && input->pressed && !body->floored) {
        fighter_deluxe_spend_press(input);
        deluxe_begin(body, BODY_QUICK_RISE);
        body->vx = -body->facing * ROLL_SPEED;
        deluxe_emit(context, DELUXE_ROSE_QUICKLY, player, 0);
    }
}

void fighter_deluxe_act(const struct deluxe_context *context, int player) {
    struct deluxe_body *body = &context->state->bodies[player];
    age_action(context, player);
    recover(context, player);
    if (deluxe_is_free(body) || body->action == BODY_RISE) {
        body->facing = deluxe_way_to_opponent(context->state, player);
    }
    if (context->state->phase == DELUXE_FIGHT) {
        follow_controls(context, player);
    } else if (deluxe_is_free(body)) {
        follow_stick(context, player, 0);
    }
}
