#include "games/fighter/rules/deluxe/combat/commands.h"

#include <string.h>

#include "games/fighter/rules/deluxe/combat/boxes.h"
#include "games/fighter/rules/deluxe/combat/contact.h"
#include "games/fighter/rules/deluxe/combat/input.h"
#include "games/fighter/rules/deluxe/rewards.h"

enum {
    CHAIN_LIMIT = 3,
    SPECIAL_METER = 30, // A special gains this much even if it misses.
};

bool fighter_deluxe_has_means(const struct deluxe_fighter_state *state,
                              const struct deluxe_content *content, int player,
                              const struct deluxe_move *move) {
    const struct deluxe_body *body = &state->bodies[player];
    bool calm = state->is_ladder && state->fighters[player] == content->boss &&
                !(player == 1 && state->enraged);
    if (move->traits & TRAIT_RAGE && calm) {
        return false;
    }
    if (move->traits & TRAIT_SHOOTS && body->shots[deluxe_shot_slot(move)].live) {
        return false;
    }
    return move->kind != MOVE_SUPER || body->meter >= METER_STOCK;
}

bool fighter_deluxe_cancels_into(const struct deluxe_move *move, const struct deluxe_move *next) {
    if (next->kind == MOVE_NORMAL) {
        bool is_command = next->motion == MOTION_FORWARD && move->motion == MOTION_NONE;
        return move->kind == MOVE_NORMAL &&
               (move->traits & TRAIT_CHAINS || (move->traits & TRAIT_CANCELS && is_command));
    }
    return next->kind != MOVE_THROW && next->kind > move->kind && move->traits & TRAIT_CANCELS;
}

static bool can_start(const struct deluxe_context *context, int player,
                      const struct deluxe_move *move) {
    const struct deluxe_body *body = &context->state->bodies[player];
    const struct deluxe_move *current =
        deluxe_current_move(context->state, context->content, player);
    if ((move->stance == STANCE_AIR) != deluxe_airborne(body) ||
        !fighter_deluxe_has_means(context->state, context->content, player, move)) {
        return false;
    }
    if (current) {
        return body->contact != CONTACT_NONE &&
               body->age < current->startup + current->active + CANCEL_TICKS &&
               (move->kind != MOVE_NORMAL || body->chained < CHAIN_LIMIT) &&
               fighter_deluxe_cancels_into(current, move);
    }
    // A motion that overshoots upward still gives its special.
    return body->action != BODY_SQUAT || move->kind >= MOVE_SPECIAL;
}

static bool is_in_throwing_range(const struct deluxe_context *context, int player,
                                 const struct deluxe_move *move) {
    const struct deluxe_fighter_state *state = context->state;
    return !state->bonus.playing && fighter_deluxe_can_be_grabbed(&state->bodies[!player], move) &&
           deluxe_boxes_touch(fighter_deluxe_place_box(&state->bodies[player], move->box),
                              fighter_deluxe_body_box(state, context->content, !player));
}

static int shortcut_of(int stick, int way) {
    return stick & HELD_DOWN                   ? SHORTCUT_DOWN
           : stick & deluxe_held_towards(way)  ? SHORTCUT_FORWARD
           : stick & deluxe_held_towards(-way) ? SHORTCUT_BACK
                                               : SHORTCUT_NEUTRAL;
}

// Returns how well the press fits the move, or 0 if it does not ask for it. The harder motion wins.
static int fit(const struct deluxe_context *context, int player, const struct deluxe_move *move) {
    static const int buttons[] = {0, LIGHT_BUTTON, HEAVY_BUTTON, LIGHT_BUTTON | HEAVY_BUTTON};
    const struct deluxe_input *input = &context->state->bodies[player].input;
    int stick = input->pressed_stick;
    if (input->pressed & SPECIAL_BUTTON) {
        int asked = shortcut_of(stick, deluxe_way_to_opponent(context->state, player));
        // Without a stock for the super, back gives what neutral does.
        return move->shortcut == asked
                   ? 2
                   : asked == SHORTCUT_BACK && move->shortcut == SHORTCUT_NEUTRAL;
    }
    if (!(input->pressed & buttons[move->button])) {
        return 0;
    }
    int rank = 1 + move->button % PRESS_EITHER + move->motion * 4;
    if (move->kind == MOVE_THROW) {
        bool sideways = stick == HELD_LEFT || stick == HELD_RIGHT;
        return sideways && is_in_throwing_range(context, player, move) ? rank + 1 : 0;
    }
    bool wrong_stance = move->kind == MOVE_NORMAL && move->stance != STANCE_AIR &&
                        (move->stance == STANCE_CROUCHING) != ((stick & HELD_DOWN) != 0);
    return !wrong_stance && input->motions & 1 << move->motion ? rank : 0;
}

static int asked_move(const struct deluxe_context *context, int player) {
    const struct move_list *list = deluxe_move_list(context->state, context->content, player);
    int best = NO_MOVE;
    int best_fit = 0;
    for (int i = 0; i < list->move_count; i++) {
        int found = fit(context, player, &list->moves[i]);
        if (found > best_fit && can_start(context, player, &list->moves[i])) {
            best = i;
            best_fit = found;
        }
    }
    return best;
}

void fighter_deluxe_begin_move(const struct deluxe_context *context, int player, int move) {
    struct deluxe_body *body = &context->state->bodies[player];
    deluxe_begin(body, BODY_MOVE);
    body->move = move;
    body->hits_made = body->armour_spent = 0;
    body->contact = CONTACT_NONE;
    if (!deluxe_airborne(body)) {
        body->vx = 0;
    }
    deluxe_emit(context, DELUXE_MOVE_BEGAN, player, move);
}

static void pay_for(const struct deluxe_context *context, int player,
                    const struct deluxe_move *move) {
    struct deluxe_fighter_state *state = context->state;
    if (move->kind == MOVE_SUPER) {
        state->bodies[player].meter -= METER_STOCK;
        state->freeze = SUPER_FREEZE_TICKS;
        state->freezer = player;
        state->supers_used += player == 0;
    } else if (move->kind == MOVE_SPECIAL && !state->bodies[player].shortcut) {
        fighter_deluxe_gain_meter(context, player, SPECIAL_METER);
    }
}

bool fighter_deluxe_try_move(const struct deluxe_context *context, int player) {
    struct deluxe_body *body = &context->state->bodies[player];
    if (!(body->input.pressed & ~ROLL_BUTTON)) {
        return false;
    }
    const struct deluxe_move *current =
        deluxe_current_move(context->state, context->content, player);
    int index = asked_move(context, player);
    if (index != NO_MOVE) {
        body->shortcut = (body->input.pressed & SPECIAL_BUTTON) != 0;
    } else if (current && current->again != NO_MOVE && body->age > current->startup &&
               body->age < current->startup + current->active + CANCEL_TICKS) {
        index = current->again;
    } else {
        return false;
    }
    const struct deluxe_move *move =
        &deluxe_move_list(context->state, context->content, player)->moves[index];
    body->chained = current ? body->chained + 1 : 0;
    if (!deluxe_airborne(body)) {
        body->facing = deluxe_way_to_opponent(context->state, player);
    }
    fighter_deluxe_spend_press(&body->input);
    fighter_deluxe_begin_move(context, player, index);
    pay_for(context, player, move);
    return true;
}

int fighter_deluxe_family_shortcut(const struct move_list *list, const struct deluxe_move *move) {
    for (int i = 0; i < list->move_count; i++) {
        if (list->moves[i].shortcut && strcmp(list->moves[i].family, move->family) == 0) {
            return list->moves[i].shortcut;
        }
    }
    return SHORTCUT_NONE;
}
