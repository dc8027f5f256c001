#include "games/fighter/rules/deluxe/combat/hits.h"

#include <stdlib.h>

#include "games/fighter/rules/deluxe/combat/commands.h"
#include "games/fighter/rules/deluxe/combat/contact.h"
#include "games/fighter/rules/deluxe/combat/input.h"
#include "games/fighter/rules/deluxe/combat/movement.h"
#include "games/fighter/rules/deluxe/practice.h"
#include "games/fighter/rules/deluxe/rewards.h"

// The shares are percentages of a blow's damage.
enum {
    SHORTCUT_SHARE = 80,
    COUNTER_SHARE = 125,
    SCALING_STEP = 12, // Each move of a combo loses this much more.
    LEAST_SHARE = 40,
    LEAST_SUPER_SHARE = 60,
    CHIP_SHARE = 15,
    GUARD_SHARE = 210,
    DAZE_SHARE = 230,
    COUNTER_STUN = 5,
    GUARD_BREAK_TICKS = 48,
    ESCAPE_TICKS = 14,
    ESCAPE_STUN = 16,
    ESCAPE_SPEED = 760,
    GRAB_STOP = 6,
    CATCH_STOP = 14,
    KNOCK_OUT_STOP = 24,
    LEAST_LAUNCH = 800,
    GUT_HEIGHT = 215, // A standing fighter who is hit below this doubles over.
};

static const struct deluxe_move *move_of(const struct deluxe_context *context, int player,
                                         const struct blow *blow) {
    return &deluxe_move_list(context->state, context->content, player)->moves[blow->move];
}

static bool is_last_hit(const struct deluxe_move *move, const struct blow *blow) {
    return blow->hit == move->hits - 1 && move->then == NO_MOVE;
}

// Returns the damage of one hit before scaling. The last of several counts three times.
static int plain_damage(const struct deluxe_move *move, const struct blow *blow) {
    int part = move->damage / (move->hits + 2);
    int damage = blow->hit == move->hits - 1 ? move->damage - part * (move->hits - 1) : part;
    return blow->shortcut ? damage * SHORTCUT_SHARE / 100 : damage;
}

static int scaled_damage(const struct deluxe_move *move, const struct blow *blow, int combo_moves) {
    int least = move->kind == MOVE_SUPER ? LEAST_SUPER_SHARE : LEAST_SHARE;
    int share = max_int(100 - SCALING_STEP * (combo_moves - 1), least);
    return plain_damage(move, blow) * share * (blow->counters ? COUNTER_SHARE : 100) / 10000;
}

static void stop_play(struct deluxe_fighter_state *state, int ticks) {
    state->hit_stop = max_int(state->hit_stop, ticks);
}

// A victim with its back to the wall cannot give way, so the attacker does.
static void push_back(struct deluxe_fighter_state *state, int player, const struct blow *blow,
                      int speed) {
    struct deluxe_body *body = &state->bodies[player];
    struct deluxe_body *victim = &state->bodies[!player];
    victim->vx = blow->way * speed;
    int room = WALL_X - victim->x * blow->way;
    if (blow->slot == NO_SHOT && !deluxe_airborne(body) && body->action == BODY_MOVE &&
        room < speed * 8) {
        body->vx = -blow->way * (speed - room / 8);
    }
}

static void note_contact(const struct deluxe_context *context, int player, const struct blow *blow,
                         int contact) {
    struct deluxe_body *body = &context->state->bodies[player];
    if (body->move == blow->move) {
        body->hits_made = blow->hit + 1;
        body->contact = contact;
    }
    if (blow->slot != NO_SHOT && body->shots[blow->slot].live) {
        fighter_deluxe_burst_shot(context, player, blow->slot);
    }
    context->state->bodies[!player].rested = 0;
}

// Starts the move that carries the opponent.
static void seize(const struct deluxe_context *context, int player, int move) {
    struct deluxe_body *victim = &context->state->bodies[!player];
    fighter_deluxe_begin_move(context, player, move);
    context->state->bodies[player].contact = CONTACT_HIT;
    deluxe_begin(victim, BODY_HELD);
    victim->vx = victim->vy = victim->stun = 0;
}

static void count_move(const struct deluxe_context *context, int player, int move) {
    struct deluxe_body *victim = &context->state->bodies[!player];
    victim->juggles = deluxe_is_reeling(victim) ? victim->juggles + deluxe_airborne(victim) : 0;
    victim->combo_moves++;
    fighter_deluxe_note_trial_move(context, player, move);
}

static void reel(const struct deluxe_context *context, int player, const struct blow *blow) {
    struct deluxe_fighter_state *state = context->state;
    struct deluxe_body *victim = &state->bodies[!player];
    const struct deluxe_move *move = move_of(context, player, blow);
    const struct deluxe_move *own = deluxe_current_move(state, context->content, !player);
    bool spent = victim->health == 0 || victim->daze >= GAUGE_FULL ||
                 victim->combo_moves >= COMBO_MOVE_LIMIT;
    bool airborne = deluxe_airborne(victim);
    bool low = victim->action == BODY_CROUCH || victim->action == BODY_LOW_BLOCK ||
               victim->action == BODY_LOW_HIT || (own && own->stance == STANCE_CROUCHING);
    bool falls = move->launch > 0 || spent || victim->action == BODY_FALL ||
                 (airborne && move->button != PRESS_LIGHT);
    deluxe_begin(victim, falls                             ? BODY_FALL
                         : low                             ? BODY_LOW_HIT
                         : blow->at.y > FLOOR - GUT_HEIGHT ? BODY_GUT_HIT
                                                           : BODY_HIT);
    victim->stun = move->stun + (blow->counters ? COUNTER_STUN : 0);
    victim->floored = spent || move->traits & TRAIT_FLOORS;
    victim->facing = -blow->way;
    if (falls || airborne) {
        victim->vy = -max_int(move->launch, move->launch > 0 && !spent ? 0 : LEAST_LAUNCH);
        victim->vx = blow->way * move->push;
    } else {
        push_back(state, player, blow, move->push);
    }
}

static void hit(const struct deluxe_context *context, int player, const struct blow *blow) {
    struct deluxe_fighter_state *state = context->state;
    struct deluxe_body *victim = &state->bodies[!player];
    const struct deluxe_move *move = move_of(context, player, blow);
    if (blow->first) {
        count_move(context, player, blow->move);
    }
    // A move that carries its victim always plays to its end.
    bool goes_on = move->then != NO_MOVE || (move->carry_count > 0 && !is_last_hit(move, blow));
    int least = goes_on || context->content->practice ? 1 : 0;
    int damage = scaled_damage(move, blow, victim->combo_moves);
    victim->health = max_int(victim->health - damage, least);
    // A trap goes out when its owner is hit, so setting one is not always safe.
    if (victim->shots[1].live) {
        fighter_deluxe_burst_shot(context, !player, 1);
    }
    victim->combo++;
    victim->combo_damage += damage;
    if (move->kind != MOVE_SUPER) {
        victim->daze = min_int(victim->daze + damage * DAZE_SHARE / 100, GAUGE_FULL);
    }
    deluxe_emit_at(context, DELUXE_HIT, player, blow->at, blow->move);
    if (blow->counters || blow->punishes) {
        deluxe_emit_at(context, blow->counters ? DELUXE_COUNTER_HIT : DELUXE_PUNISHED, player,
                       blow->at, blow->move);
    }
    fighter_deluxe_reward_hit(context, player, blow, damage);
    note_contact(context, player, blow, CONTACT_HIT);
    bool finale = move->carry_count > 0 && move->hits > 1 && !goes_on;
    stop_play(state, move->stop + (finale ? 12 : 0) + (blow->counters ? 3 : 0));
    if (move->then != NO_MOVE && state->bodies[player].move == blow->move) {
        seize(context, player, move->then);
    } else if (victim->action != BODY_HELD || !goes_on) {
        reel(context, player, blow);
    }
    if (victim->health == 0) {
        state->super_finish = move->kind == MOVE_SUPER;
        stop_play(state, KNOCK_OUT_STOP);
        deluxe_emit_at(context, DELUXE_KNOCKED_OUT, player, blow->at, blow->move);
    }
}

static void block(const struct deluxe_context *context, int player, const struct blow *blow) {
    struct deluxe_body *victim = &context->state->bodies[!player];
    const struct deluxe_move *move = move_of(context, player, blow);
    int damage = plain_damage(move, blow);
    if (move->kind >= MOVE_SPECIAL && !blow->shortcut) {
        victim->health = max_int(victim->health - damage * CHIP_SHARE / 100, 1);
    }
    victim->guard += damage * GUARD_SHARE / 100;
    deluxe_begin(victim, victim->input.held & HELD_DOWN ? BODY_LOW_BLOCK : BODY_BLOCK);
    victim->stun = move->block_stun;
    // A blow that knocks its victim far away must not make itself safe in the same way.
    push_back(context->state, player, blow,
              move->launch > 0 ? min_int(move->push, 260) : move->push);
    deluxe_emit_at(context, DELUXE_BLOCKED, player, blow->at, blow->move);
    fighter_deluxe_reward_block(context, player, blow, damage);
    note_contact(context, player, blow, CONTACT_BLOCKED);
    stop_play(context->state, move->stop);
    if (victim->guard >= GAUGE_FULL) {
        deluxe_begin(victim, BODY_GUARD_BROKEN);
        victim->stun = GUARD_BREAK_TICKS;
        victim->guard = 0;
        stop_play(context->state, CATCH_STOP);
        deluxe_emit(context, DELUXE_GUARD_BROKE, !player, 0);
        fighter_deluxe_reward_feat(context, player, FEAT_GUARD_BREAK);
    }
}

static void escape(const struct deluxe_context *context, int player) {
    struct deluxe_fighter_state *state = context->state;
    int ways[MAX_PLAYERS] = {deluxe_way_to_opponent(state, 0), deluxe_way_to_opponent(state, 1)};
    for (int each = 0; each < MAX_PLAYERS; each++) {
        struct deluxe_body *body = &state->bodies[each];
        deluxe_begin(body, BODY_BLOCK);
        body->stun = ESCAPE_STUN;
        body->y = 0;
        body->facing = ways[each];
        body->vx = -ways[each] * ESCAPE_SPEED;
        fighter_deluxe_spend_press(&body->input);
    }
    stop_play(state, GRAB_STOP);
    deluxe_emit(context, DELUXE_ESCAPED, player, 0);
}

static void grab(const struct deluxe_context *context, int player, const struct blow *blow) {
    struct deluxe_body *body = &context->state->bodies[player];
    struct deluxe_body *victim = &context->state->bodies[!player];
    const struct deluxe_move *move = move_of(context, player, blow);
    bool can_escape = move->kind == MOVE_THROW && deluxe_is_free(victim);
    count_move(context, player, blow->move);
    deluxe_emit_at(context, DELUXE_GRABBED, player, blow->at, blow->move);
    seize(context, player, move->then);
    victim->stun = can_escape ? ESCAPE_TICKS : 0;
    if (move->kind == MOVE_THROW && body->input.held & deluxe_held_towards(-body->facing)) {
        body->facing = -body->facing;
    }
    stop_play(context->state, GRAB_STOP);
}

static void absorb(const struct deluxe_context *context, int player, const struct blow *blow) {
    struct deluxe_body *victim = &context->state->bodies[!player];
    const struct deluxe_move *move = move_of(context, player, blow);
    victim->armour_spent = true;
    victim->health = max_int(victim->health - plain_damage(move, blow), 1);
    note_contact(context, player, blow, CONTACT_BLOCKED);
    stop_play(context->state, move->stop);
    deluxe_emit_at(context, DELUXE_ABSORBED, !player, blow->at, 0);
}

static void catch_blow(const struct deluxe_context *context, int catcher, const struct blow *blow) {
    int move = context->state->bodies[catcher].move;
    count_move(context, catcher, move);
    context->state->bodies[catcher].facing = deluxe_way_to_opponent(context->state, catcher);
    seize(context, catcher, deluxe_current_move(context->state, context->content, catcher)->then);
    stop_play(context->state, CATCH_STOP);
    deluxe_emit_at(context, DELUXE_CAUGHT, catcher, blow->at, 0);
    fighter_deluxe_reward_feat(context, catcher, FEAT_COUNTER);
}

// Of two blows on one tick, that of the higher rank lands alone. Plain hits trade.
static int rank_of(const struct deluxe_context *context, int player, const struct blow *blow) {
    if (blow->outcome == OUTCOME_MISSED || blow->outcome == OUTCOME_GRABBED) {
        return blow->outcome == OUTCOME_GRABBED;
    }
    bool seizes = blow->outcome == OUTCOME_HIT && move_of(context, player, blow)->then != NO_MOVE;
    return blow->outcome == OUTCOME_CAUGHT ? 4 : seizes ? 3 : 2;
}

static void apply(const struct deluxe_context *context, int player, const struct blow *blow) {
    if (blow->outcome == OUTCOME_HIT) {
        hit(context, player, blow);
    } else if (blow->outcome == OUTCOME_BLOCKED) {
        block(context, player, blow);
    } else if (blow->outcome == OUTCOME_GRABBED) {
        grab(context, player, blow);
    } else if (blow->outcome == OUTCOME_ABSORBED) {
        absorb(context, player, blow);
    } else if (blow->outcome == OUTCOME_CAUGHT) {
        catch_blow(context, !player, blow);
    }
}

void fighter_deluxe_resolve_hits(const struct deluxe_context *context) {
    struct blow blows[MAX_PLAYERS];
    int ranks[MAX_PLAYERS];
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct deluxe_body *body = &context->state->bodies[player];
        if (body->action == BODY_HELD && body->age < body->stun && body->input.pressed) {
            escape(context, player);
            return;
        }
        blows[player] = fighter_deluxe_find_blow(context, player);
        ranks[player] = rank_of(context, player, &blows[player]);
    }
    if (ranks[0] != ranks[1]) {
        int player = ranks[1] > ranks[0];
        apply(context, player, &blows[player]);
    } else if (ranks[0] == 2) {
        apply(context, 0, &blows[0]);
        apply(context, 1, &blows[1]);
    } else if (ranks[0] > 0) {
        // Neither can hold the other, so they break apart.
        escape(context, 0);
    }
}
