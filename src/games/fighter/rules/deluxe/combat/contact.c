#include "games/fighter/rules/deluxe/combat/contact.h"

#include "games/fighter/rules/deluxe/combat/boxes.h"

enum {

    BACKSTEP_SAFE_TICKS = 10, // Grabs miss a backstep for this long.
};

bool fighter_deluxe_can_be_grabbed(const struct deluxe_body *body, const struct deluxe_move *grab) {
    int action = body->action;
    if (deluxe_airborne(body) || deluxe_is_blocking(body) || action >= BODY_HELD ||
        action == BODY_SQUAT || (action == BODY_BACKSTEP && body->age < BACKSTEP_SAFE_TICKS)) {
        return false;
    }
    // A special grab can end a combo, and a plain throw cannot.
    bool stunned = action >= BODY_HIT && action <= BODY_LOW_HIT;
    return stunned ? grab->kind != MOVE_THROW : body->unthrowable == 0;
}

// Returns which hit of the body's move is due and not yet spent, or -1.
static int due_hit(const struct deluxe_body *body, const struct deluxe_move *move) {
    if (body->age >= move->startup + move->active) {
        return -1;
    }
    for (int hit = move->hits - 1; hit >= body->hits_made; hit--) {
        if (body->age >= deluxe_hit_age(move, hit)) {
            return hit;
        }
    }
    return -1;
}

static int evasion_of(const struct deluxe_body *body, const struct deluxe_move *move) {
    if (move && move->carry_count > 0) {
        return EVADES_ALL;
    }
    return move && age_span_has(move->evading, body->age) ? move->evades : EVADES_NOTHING;
}

static bool is_out_of_reach(const struct deluxe_context *context, int player,
                            const struct deluxe_move *move, const struct blow *blow) {
    const struct deluxe_body *victim = &context->state->bodies[!player];
    int evasion =
        evasion_of(victim, deluxe_current_move(context->state, context->content, !player));
    bool is_shot = blow->slot != NO_SHOT;
    if (evasion == EVADES_ALL || victim->action == BODY_HELD ||
        (evasion == EVADES_SHOTS && is_shot) ||
        (evasion == EVADES_AIR && !is_shot && deluxe_airborne(&context->state->bodies[player]))) {
        return true;
    }
    if (move->traits & TRAIT_GRABS) {
        return !fighter_deluxe_can_be_grabbed(victim, move);
    }
    if (deluxe_is_reeling(victim) && deluxe_airborne(victim) && blow->first) {
        return !(move->traits & TRAIT_JUGGLES) || victim->juggles >= JUGGLE_LIMIT ||
               victim->floored;
    }
    return victim->action == BODY_ROLL && victim->age < ROLL_SAFE_TICKS;
}

static bool blocks(const struct deluxe_fighter_state *state, int player, int guard) {
    const struct deluxe_body *body = &state->bodies[player];
    bool away = body->input.held & deluxe_held_towards(-deluxe_way_to_opponent(state, player));
    bool ready = deluxe_is_free(body) || body->action == BODY_LAND;
    bool low = body->input.held & HELD_DOWN;
    // A fighter who is still in a block keeps it up, but must choose its height.
    return ((ready && away) || deluxe_is_blocking(body)) && guard != (low ? GUARD_HIGH : GUARD_LOW);
}

static int outcome_of(const struct deluxe_context *context, int player,
                      const struct deluxe_move *move, const struct blow *blow) {
    const struct deluxe_body *victim = &context->state->bodies[!player];
    const struct deluxe_move *own = deluxe_current_move(context->state, context->content, !player);
    if (move->traits & TRAIT_GRABS) {
        return OUTCOME_GRABBED;
    }
    if (own && own->traits & TRAIT_CATCHES && blow->slot == NO_SHOT && move->guard != GUARD_LOW &&
        victim->age >= own->startup && victim->age < own->startup + own->active) {
        return OUTCOME_CAUGHT;
    }
    if (evasion_of(victim, own) == EVADES_ARMOUR && !victim->armour_spent &&
        move->kind != MOVE_SUPER && victim->health > move->damage) {
        return OUTCOME_ABSORBED;
    }
    // A blow on the way up would be an overhead too quick to see, so either block stops it.
    bool rising = move->guard == GUARD_HIGH && context->state->bodies[player].vy < 0;
    return blocks(context->state, !player, rising ? GUARD_EITHER : move->guard) ? OUTCOME_BLOCKED
                                                                                : OUTCOME_HIT;
}

// Completes the blow if its box touches the opponent. Returns true if it does.
static bool try_box(const struct deluxe_context *context, int player, struct box box,
                    struct blow *blow) {
    const struct deluxe_fighter_state *state = context->state;
    const struct deluxe_move *move =
        &deluxe_move_list(state, context->content, player)->moves[blow->move];
    struct box part = fighter_deluxe_body_box(state, context->content, !player);
    if (!deluxe_boxes_touch(box, part) && !(move->traits & TRAIT_GRABS)) {
        part = fighter_deluxe_limb_box(state, context->content, !player);
    }
    if (!deluxe_boxes_touch(box, part) || is_out_of_reach(context, player, move, blow)) {
        return false;
    }
    const struct deluxe_body *victim = &state->bodies[!player];
    const struct deluxe_move *own = deluxe_current_move(state, context->content, !player);
    blow->outcome = outcome_of(context, player, move, blow);
    blow->counters = own && victim->age < own->startup + own->active;
    blow->punishes = (own && !blow->counters) || victim->action == BODY_ROLL;
    int tip = blow->way > 0 ? box.x + box.width : box.x;
    blow->at = field_point(clamp_int(tip, part.x + part.width / 4, part.x + part.width * 3 / 4),
                           clamp_int(box.y + box.height / 2, part.y, part.y + part.height));
    return true;
}

struct blow fighter_deluxe_find_blow(const struct deluxe_context *context, int player) {
    const struct deluxe_fighter_state *state = context->state;
    const struct deluxe_body *body = &state->bodies[player];
    const struct deluxe_body *victim = &state->bodies[!player];
    const struct move_list *list = deluxe_move_list(state, context->content, player);
    const struct deluxe_move *move = deluxe_current_move(state, context->content, player);
    int hit = move ? due_hit(body, move) : -1;
    if (hit >= 0) {
        struct blow blow = {OUTCOME_HIT,
                            body->move,
                            NO_SHOT,
                            hit,
                            body->facing,
                            .first = body->contact != CONTACT_HIT,
                            .shortcut = body->shortcut};
        if (move->carry_count > 0 && victim->action == BODY_HELD) {
            int middle = deluxe_move_list(state, context->content, !player)->body.height / 2;
            blow.at = field_point(victim->x, victim->y - middle * SUBUNITS);
            return blow;
        }
        if (try_box(context, player, fighter_deluxe_attack_box(state, context->content, player),
                    &blow)) {
            return blow;
        }
    }
    for (int slot = 0; slot < SHOT_SLOTS; slot++) {
        const struct deluxe_shot *shot = &body->shots[slot];
        int way = shot->vx != 0 ? shot->facing : deluxe_way_to_opponent(state, player);
        struct blow blow = {.move = shot->move, slot, 0, way, true, shot->shortcut};
        if (shot->live && shot->age >= list->moves[shot->move].shot_delay &&
            try_box(context, player, fighter_deluxe_shot_box(shot, list), &blow)) {
            return blow;
        }
    }
    return (struct blow){OUTCOME_MISSED};
}
