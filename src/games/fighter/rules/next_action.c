#include "games/fighter/rules/next_action.h"

#include "games/fighter/rules/input.h"

enum {
    DASH_TICKS = 15,
    DOWN_TICKS = 26,
    RISE_TICKS = 16,
    CANCEL_TICKS = 7, // An attack can be cancelled until this long after its active ticks.
    CHAIN_LIMIT = 2,  // A chain may have this many cancels into a light attack.
    THROW_GRACE = 8,  // A body cannot be thrown for this many ticks after it recovers.
};

static void keep_doing(struct body *body, int action) {
    if (body->action != action) {
        body_begin(body, action);
    }
}

// Returns the length of the body's action, or 0 if only input or a landing ends it.
static int length_of(const struct body *body, const struct stats *stats) {
    if (action_is_attack(body->action)) {
        return move_length(&stats->moves[body->action]);
    }
    if (action_is_stunned(body->action) || action_is_block(body->action)) {
        return body->stun;
    }
    if (body->action == ACTION_DASH || body->action == ACTION_HOP) {
        return DASH_TICKS;
    }
    if (body->action == ACTION_DOWN) {
        return body->health > 0 ? DOWN_TICKS : 0;
    }
    return body->action == ACTION_RISE ? RISE_TICKS : 0;
}

static void finish_action(struct body *body) {
    if (body->action == ACTION_DOWN) {
        body_begin(body, ACTION_RISE);
        return;
    }
    if (!action_is_attack(body->action)) {
        body->unthrowable = THROW_GRACE;
    }
    body->combo = body->combo_damage = body->chained = 0;
    bool airborne = body_airborne(body);
    body_begin(body, airborne ? ACTION_JUMP : ACTION_IDLE);
    // A jump allows only one attack.
    body->connected = airborne;
    body->age = airborne ? ROUND_TICKS : 0;
}

static void begin_attack(const struct step_context *context, int player, int action) {
    struct body *body = &context->state->bodies[player];
    body->vx = body_airborne(body) ? body->vx : 0;
    body->input.wanted_ticks = 0;
    body_begin(body, action);
    fighter_emit(context, FIGHTER_SWUNG, player, action);
}

// A light attack that has touched leads into any blow, and a heavy one into the special.
static bool can_cancel(const struct body *body, const struct stats *stats, int next) {
    const struct move *move = &stats->moves[body->action];
    if (!body->connected || body_airborne(body) ||
        body->age >= move->startup + move->active + CANCEL_TICKS) {
        return false;
    }
    if (action_is_light(body->action)) {
        return next != ACTION_THROW && (!action_is_light(next) || body->chained < CHAIN_LIMIT);
    }
    return body->action == ACTION_HEAVY && next == ACTION_SPECIAL;
}

// Returns true if an attack began.
static bool try_attack(const struct step_context *context, int player, const struct stats *stats) {
    struct body *body = &context->state->bodies[player];
    bool full = context->content->tuning.full_moves;
    int wanted = full ? body->input.wanted : ACTION_ATTACK;
    // Classic's attack repeats while its button is held; arcade's each take a press.
    bool asked = full ? body->input.wanted_ticks > 0 : body->input.held & BUTTON_LIGHT;
    if (!asked || (wanted == ACTION_SPECIAL && body->cool_down > 0)) {
        return false;
    }
    if (full && action_is_jump(body->action) && !body->connected && wanted != ACTION_SPECIAL) {
        wanted = action_is_light(wanted) ? ACTION_AIR_LIGHT : ACTION_AIR_HEAVY;
    } else if (can_cancel(body, stats, wanted)) {
        body->chained++;
    } else if (!body_is_free(body)) {
        return false;
    }
    begin_attack(context, player, wanted);
    return true;
}

// Starts the jump, crouch, dash or walk that the joystick asks for.
static void steer(const struct step_context *context, int player, const struct stats *stats,
                  unsigned held) {
    struct body *body = &context->state->bodies[player];
    bool full = context->content->tuning.full_moves;
    int way = !!(held & HELD_RIGHT) - !!(held & HELD_LEFT);
    int tap = full && held ? fighter_double_tap(body) : 0;
    if (held & HELD_UP) {
        body_begin(body, way == body->facing ? ACTION_LEAP : ACTION_JUMP);
        body->vx = way * stats->leap;
        body->vy = -stats->jump;
        fighter_emit(context, FIGHTER_JUMPED, player, 0);
    } else if (full && held & HELD_DOWN) {
        keep_doing(body, ACTION_CROUCH);
        body->vx = 0;
    } else if (tap) {
        body_begin(body, tap > 0 ? ACTION_DASH : ACTION_HOP);
        body->vx = way * stats->dash;
        fighter_emit(context, FIGHTER_DASHED, player, way);
    } else {
        keep_doing(body, !way ? ACTION_IDLE : way == body->facing ? ACTION_FORWARD : ACTION_BACK);
        body->vx = way * (way == body->facing ? stats->walk : stats->retreat);
    }
}

void fighter_choose_action(const struct step_context *context, int player) {
    struct body *body = &context->state->bodies[player];
    const struct stats *stats = fighter_stats(context->state, context->content, player);
    bool fighting = context->state->phase == PHASE_FIGHT;
    body->age++;
    body->unthrowable -= body->unthrowable > 0;
    if (body->cool_down > 0 && --body->cool_down == 0 && fighting) {
        fighter_emit(context, FIGHTER_SPECIAL_READY, player, 0);
    }
    int length = length_of(body, stats);
    if ((length > 0 && body->age >= length) || (body->action == ACTION_HELD && !fighting)) {
        finish_action(body);
    }
    if (!(fighting && try_attack(context, player, stats)) && body_is_free(body)) {
        steer(context, player, stats, fighting ? body->input.held : 0);
    }
}
