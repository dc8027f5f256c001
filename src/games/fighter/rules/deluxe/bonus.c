#include "games/fighter/rules/deluxe/bonus.h"

#include "games/fighter/rules/deluxe/combat/boxes.h"
#include "games/fighter/rules/deluxe/rewards.h"

enum {
    TOSS_X = 620, // Targets come in from this far to either side, at this height.
    TOSS_HEIGHT = 240,
    TOSS_SPEED = 900,
    FLIGHT_TICKS = 2 * TOSS_SPEED / TARGET_GRAVITY, // A target is back at that height by now.
    FIRST_TOSS_TICK = 20,
    SMASH_STOP = 5,
};

// Each letter is a toss: a melon, a gold melon or a firecracker. The first firecracker comes alone.
static const char tosses[] = "mmmgmfmmgfmmfmgmmfmgfmmgg";

// The tosses come faster and faster, and the last has landed before time runs out.
static int toss_tick(int toss) {
    return FIRST_TOSS_TICK + toss * 76 - toss * toss * 7 / 8;
}

static void toss(const struct deluxe_context *context, struct bonus_target *target) {
    struct deluxe_fighter_state *state = context->state;
    char letter = tosses[state->bonus.tossed++];
    int side = rng_below(&state->rng, 2) ? 1 : -1;
    int spot = rng_below(&state->rng, 481) - 240;
    *target = (struct bonus_target){
        .kind = letter == 'm'   ? TARGET_MELON
                : letter == 'g' ? TARGET_GOLD_MELON
                                : TARGET_FIRECRACKER,
        .x = side * TOSS_X * SUBUNITS,
        .y = -TOSS_HEIGHT * SUBUNITS,
        .vx = (spot - side * TOSS_X) * SUBUNITS / FLIGHT_TICKS,
        .vy = -TOSS_SPEED,
    };
    deluxe_emit_at(context, DELUXE_TARGET_TOSSED, 0, field_point(target->x, target->y),
                   target->kind);
}

static bool is_struck(const struct deluxe_context *context, const struct bonus_target *target) {
    const struct deluxe_fighter_state *state = context->state;
    const struct move_list *list = deluxe_move_list(state, context->content, 0);
    int radius = TARGET_RADIUS * SUBUNITS;
    struct box box = {target->x - radius, target->y - radius, 2 * radius, 2 * radius};
    bool struck = deluxe_boxes_touch(box, fighter_deluxe_attack_box(state, context->content, 0));
    for (int slot = 0; slot < SHOT_SLOTS; slot++) {
        const struct deluxe_shot *shot = &state->bodies[0].shots[slot];
        struck |= shot->age >= list->moves[shot->move].shot_delay &&
                  deluxe_boxes_touch(box, fighter_deluxe_shot_box(shot, list));
    }
    return struck;
}

static void smash(const struct deluxe_context *context, const struct bonus_target *target) {
    struct deluxe_fighter_state *state = context->state;
    struct deluxe_body *body = &state->bodies[0];
    state->hit_stop = SMASH_STOP;
    if (target->kind == TARGET_FIRECRACKER) {
        state->bonus.chain = 0;
        deluxe_begin(body, BODY_FALL);
        body->vx = -body->facing * 400;
        body->vy = -TOSS_SPEED;
        body->floored = false;
        return;
    }
    fighter_deluxe_add_to_tally(state,
                                target->kind == TARGET_MELON ? TALLY_MELONS : TALLY_GOLD_MELONS, 1);
    state->bonus.chain++;
    fighter_deluxe_add_to_tally(state, TALLY_BEST_CHAIN,
                                state->bonus.chain > state->tally.counts[TALLY_BEST_CHAIN]);
    fighter_deluxe_gain_meter(context, 0, METER_STOCK / 10);
}

static void move_target(const struct deluxe_context *context, struct bonus_target *target) {
    target->age++;
    target->vy += TARGET_GRAVITY;
    target->x += target->vx;
    target->y += target->vy;
    bool struck = is_struck(context, target);
    if (!struck && target->y < -TARGET_RADIUS * SUBUNITS) {
        return;
    }
    deluxe_emit_at(context, struck ? DELUXE_TARGET_SMASHED : DELUXE_TARGET_DROPPED, 0,
                   field_point(target->x, target->y), target->kind);
    if (struck) {
        smash(context, target);
    } else if (target->kind != TARGET_FIRECRACKER) {
        context->state->bonus.chain = 0;
    }
    *target = (struct bonus_target){0};
}

void fighter_deluxe_step_bonus(const struct deluxe_context *context) {
    struct bonus_round *bonus = &context->state->bonus;
    for (int i = 0; i < TARGET_LIMIT; i++) {
        if (bonus->targets[i].kind != TARGET_NONE) {
            move_target(context, &bonus->targets[i]);
        } else if (tosses[bonus->tossed] && context->state->phase_age >= toss_tick(bonus->tossed)) {
            toss(context, &bonus->targets[i]);
        }
    }
}
