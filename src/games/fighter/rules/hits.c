#include "games/fighter/rules/hits.h"

#include "games/fighter/rules/hitboxes.h"
#include "games/fighter/rules/input.h"

enum {
    HOLD_TICKS = 16,   // A throw holds its victim for this long before it does damage.
    ESCAPE_TICKS = 11, // The victim can break free for this long.
    BREAK_PUSH = 700,
    BREAK_STUN = 14,
    CHIP_DAMAGE = 2,
    COUNTER_STUN = 4,
    KNOCK_OUT_STOP = 22,
    FALL_SPEED = 700,
    LAST_FALL_SPEED = 1000,
    DAMAGE_POINTS = 10,
};

// Pushes the victim away. Against a wall, the attacker is pushed back too.
static void push_back(const struct step_context *context, int player,
                      const struct contact *contact) {
    struct body *body = &context->state->bodies[player];
    struct body *victim = &context->state->bodies[!player];
    int margin = fighter_wall_margin(context->content,
                                     fighter_stats(context->state, context->content, !player));
    int room =
        ((contact->way > 0 ? FIELD_WIDTH * SUBUNITS - victim->x : victim->x) - margin) / SUBUNITS;
    victim->vx = contact->way * contact->move.push;
    victim->facing = -contact->way;
    if (room < 30 && body->action == contact->action && body->action != ACTION_SPECIAL &&
        !body_airborne(body)) {
        body->vx = -victim->vx;
    }
}

static void deal_damage(const struct step_context *context, int player,
                        const struct contact *contact) {
    struct fighter_state *state = context->state;
    struct body *victim = &state->bodies[!player];
    struct bout_record *record = &state->records[player];
    int damage = contact->move.damage;
    if (context->content->tuning.full_moves) {
        damage = (damage * (10 - victim->combo + 2 * contact->counter) + 5) / 10;
    }
    damage = clamp_int(damage, 0, victim->health - context->content->practice);
    victim->health -= damage;
    victim->combo_damage += damage;
    victim->combo = context->content->tuning.full_moves ? victim->combo + 1 : 1;
    record->hits++;
    record->best_combo = victim->combo > record->best_combo ? victim->combo : record->best_combo;
    state->score += state->is_ladder && player == 0 ? DAMAGE_POINTS * damage * victim->combo : 0;
}

static void stun_or_knock_down(const struct step_context *context, int player,
                               const struct contact *contact) {
    struct body *victim = &context->state->bodies[!player];
    const struct move *move = &contact->move;
    victim->stun = move->stun + COUNTER_STUN * contact->counter;
    if (!context->content->tuning.full_moves) {
        body_begin(victim, victim->health > 0 ? ACTION_HIT : ACTION_KO);
        victim->vx = victim->health > 0 ? victim->vx : 0;
        return;
    }
    push_back(context, player, contact);
    if (move->launch || body_airborne(victim) || victim->health == 0 ||
        victim->combo >= COMBO_LIMIT) {
        int least = victim->health == 0 ? LAST_FALL_SPEED : move->launch ? 0 : FALL_SPEED;
        victim->vy = -(move->launch > least ? move->launch : least);
        body_begin(victim, ACTION_FALL);
    } else if (action_is_crouch(victim->action)) {
        body_begin(victim, ACTION_LOW_HIT);
    } else {
        body_begin(victim, contact->at.y > FLOOR - 205 ? ACTION_GUT_HIT : ACTION_HIT);
    }
}

static void land_blow(const struct step_context *context, int player,
                      const struct contact *contact) {
    struct fighter_state *state = context->state;
    struct body *victim = &state->bodies[!player];
    int stop = contact->move.stop;
    if (contact->blocked) {
        victim->health -=
            contact->action == ACTION_SPECIAL ? clamp_int(CHIP_DAMAGE, 0, victim->health - 1) : 0;
        victim->stun = contact->move.block_stun;
        body_begin(victim, victim->input.held & HELD_DOWN ? ACTION_LOW_BLOCK : ACTION_BLOCK);
        push_back(context, player, contact);
    } else {
        deal_damage(context, player, contact);
        stun_or_knock_down(context, player, contact);
        stop = victim->health == 0 && context->content->tuning.round_calls ? KNOCK_OUT_STOP : stop;
    }
    state->hit_stop = stop > state->hit_stop ? stop : state->hit_stop;
    events_add(context->events, (struct event){contact->blocked ? FIGHTER_BLOCKED : FIGHTER_HIT,
                                               player, contact->at, .value = contact->action});
    if (contact->counter) {
        fighter_emit(context, FIGHTER_COUNTERED, player, 0);
    }
}

static void break_free(const struct step_context *context, int player) {
    for (int each = 0; each < MAX_PLAYERS; each++) {
        struct body *body = &context->state->bodies[each];
        body_begin(body, ACTION_BLOCK);
        body->stun = BREAK_STUN;
        body->vx = -body->facing * BREAK_PUSH;
        body->input.wanted_ticks = 0;
    }
    fighter_emit(context, FIGHTER_BROKE_FREE, player, 0);
}

// Lets the player who is being held break free, or throws that player when the time is up.
static void continue_throw(const struct step_context *context, int player) {
    struct body *body = &context->state->bodies[player];
    const struct body *thrower = &context->state->bodies[!player];
    bool resists = body->input.wanted_ticks == BUFFER_TICKS &&
                   body->input.held & (BUTTON_HEAVY | BUTTON_THROW);
    if (thrower->action != ACTION_THROW) {
        body_begin(body, ACTION_IDLE);
    } else if (resists && body->age <= ESCAPE_TICKS) {
        break_free(context, player);
    } else if (body->age >= HOLD_TICKS) {
        struct contact contact = {
            ACTION_THROW, thrower->facing,
            fighter_stats(context->state, context->content, !player)->moves[ACTION_THROW],
            .at = field_point(body->x, -240 * SUBUNITS)};
        land_blow(context, !player, &contact);
    }
}

void fighter_resolve_hits(const struct step_context *context) {
    struct body *bodies = context->state->bodies;
    struct contact contacts[MAX_PLAYERS] = {fighter_find_contact(context, 0),
                                            fighter_find_contact(context, 1)};
    if (contacts[0].action == ACTION_THROW && contacts[1].action == ACTION_THROW) {
        break_free(context, 0);
        return;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int action = contacts[player].action;
        bodies[player].connected |= action && action != ACTION_SPECIAL;
        bodies[player].shot.live &= action != ACTION_SPECIAL;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int action = contacts[player].action;
        // A blow beats a throw that connects on the same tick.
        if (action == ACTION_THROW && !contacts[!player].action) {
            body_begin(&bodies[!player], ACTION_HELD);
            bodies[!player].vx = 0;
            bodies[!player].facing = -bodies[player].facing;
            fighter_emit(context, FIGHTER_GRABBED, player, ACTION_THROW);
        } else if (action && action != ACTION_THROW) {
            land_blow(context, player, &contacts[player]);
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (bodies[player].action == ACTION_HELD) {
            continue_throw(context, player);
        }
    }
}
