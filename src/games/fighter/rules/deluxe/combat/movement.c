#include "games/fighter/rules/deluxe/combat/movement.h"

#include <stdlib.h>

#include "games/fighter/rules/deluxe/combat/boxes.h"

enum {
    CLEAR_HEIGHT = 180, // A body that is this much higher passes over the other.
    SHOVE_LIMIT = 24,   // One body pushes the other at most this far in a tick.
    ROLLING_TICKS = 22, // A roll slows down after this long.
    DRAW_IN_TICKS = 8,  // A victim takes this long to reach the path of a move that carries it.
    SHOT_RANGE = 1100,  // A shot is gone when it is this far from its owner, and so out of view.
};

static void land(const struct deluxe_context *context, int player) {
    struct deluxe_body *body = &context->state->bodies[player];
    const struct deluxe_move *move = deluxe_current_move(context->state, context->content, player);
    body->y = body->vy = 0;
    if (body->action == BODY_FALL) {
        deluxe_begin(body, BODY_DOWN);
        deluxe_emit(context, DELUXE_FLOORED, player, 0);
        return;
    }
    body->vx = 0;
    if (move && move->kind != MOVE_NORMAL) {
        body->age = max_int(body->age, move->startup + move->active);
    } else {
        deluxe_begin(body, BODY_LAND);
    }
    deluxe_emit(context, DELUXE_LANDED, player, 0);
}

// Sets the speed that the body's move gives it. Returns true if it gave one.
static bool drive(struct deluxe_body *body, const struct deluxe_move *move) {
    bool diving = (move->dive.x || move->dive.y) && body->age == move->startup;
    if (!diving && !age_span_has(move->travelling, body->age)) {
        return false;
    }
    struct offset speed = diving ? move->dive : move->travel;
    body->vx = body->facing * speed.x;
    body->vy = speed.y ? -speed.y : body->vy;
    return true;
}

static void move_body(const struct deluxe_context *context, int player, int slowness) {
    struct deluxe_body *body = &context->state->bodies[player];
    const struct deluxe_move *move = deluxe_current_move(context->state, context->content, player);
    if (body->action == BODY_HELD || body->action == BODY_SQUAT) {
        return;
    }
    bool driven = move && drive(body, move);
    body->x += body->vx / slowness;
    if (deluxe_airborne(body)) {
        body->vy +=
            deluxe_move_list(context->state, context->content, player)->body.gravity / slowness;
        body->y += body->vy / slowness;
        if (body->y >= 0 && body->vy >= 0) {
            land(context, player);
        }
    } else if (body->action == BODY_BACKSTEP) {
        body->vx = body->vx * 15 / 16;
    } else if (move && !driven && body->vx * body->facing > 0) {
        body->vx /= 2;
    } else if (!deluxe_is_free(body) && !(body->action == BODY_ROLL && body->age < ROLLING_TICKS)) {
        body->vx = body->vx * 7 / 8;
    }
}

// Returns how far the wall moved the body.
static int keep_within_walls(struct deluxe_body *body) {
    int before = body->x;
    body->x = clamp_int(body->x, -WALL_X, WALL_X);
    return body->x - before;
}

// Returns the point of a move's path at this age, in subunits.
static struct offset carried_to(const struct deluxe_move *move, int age) {
    int ticks = max_int(deluxe_hit_age(move, move->hits - 1), 1);
    int along = min_int(age, ticks) * (move->carry_count - 1);
    struct offset from = move->carry[along / ticks];
    struct offset to = move->carry[min_int(along / ticks + 1, move->carry_count - 1)];
    int part = along % ticks * SUBUNITS / ticks;
    return (struct offset){from.x * SUBUNITS + (to.x - from.x) * part,
                           from.y * SUBUNITS + (to.y - from.y) * part};
}

static void carry_victim(const struct deluxe_context *context, int player) {
    struct deluxe_body *body = &context->state->bodies[player];
    struct deluxe_body *victim = &context->state->bodies[!player];
    const struct deluxe_move *move = deluxe_current_move(context->state, context->content, player);
    if (!move || victim->action != BODY_HELD) {
        return;
    }
    struct offset point = carried_to(move, body->age);
    int ticks = max_int(DRAW_IN_TICKS - body->age, 1);
    victim->x += (body->x + body->facing * point.x - victim->x) / ticks;
    victim->y += (min_int(body->y - point.y, 0) - victim->y) / ticks;
    victim->facing = -body->facing;
    body->x += keep_within_walls(victim);
}

static bool is_solid(const struct deluxe_context *context, int player) {
    const struct deluxe_body *body = &context->state->bodies[player];
    const struct deluxe_move *move = deluxe_current_move(context->state, context->content, player);
    bool passing = move && move->traits & TRAIT_PASSES && age_span_has(move->travelling, body->age);
    bool rolling = body->action == BODY_ROLL && body->age < ROLLING_TICKS;
    return !passing && !rolling && body->action != BODY_HELD;
}

static void push_apart(const struct deluxe_context *context) {
    struct deluxe_body *bodies = context->state->bodies;
    int room = (deluxe_move_list(context->state, context->content, 0)->body.width +
                deluxe_move_list(context->state, context->content, 1)->body.width) *
               SUBUNITS / 2;
    int gap = bodies[1].x - bodies[0].x;
    if (abs(gap) >= room || abs(bodies[0].y - bodies[1].y) >= CLEAR_HEIGHT * SUBUNITS ||
        !is_solid(context, 0) || !is_solid(context, 1)) {
        return;
    }
    // On the very same spot, which is usually a corner, the one who faces the middle keeps it.
    int side = gap != 0 ? (gap > 0 ? 1 : -1) : bodies[0].facing;
    int shove = side * min_int((room - abs(gap) + 1) / 2, SHOVE_LIMIT * SUBUNITS);
    bodies[0].x -= shove;
    bodies[1].x += shove;
    int first = keep_within_walls(&bodies[0]);
    int second = keep_within_walls(&bodies[1]);
    bodies[0].x += second;
    bodies[1].x += first;
}

// Takes back as much of each body's outward step as keeps both on one screen.
static void keep_in_view(struct deluxe_body *bodies, const int *before) {
    int left = bodies[0].x < bodies[1].x ? 0 : 1;
    int excess = bodies[!left].x - bodies[left].x - WIDEST_GAP * SUBUNITS;
    if (excess > 0) {
        int left_step = max_int(before[left] - bodies[left].x, 0);
        int right_step = max_int(bodies[!left].x - before[!left], 0);
        int share = (int)((int64_t)excess * left_step / max_int(left_step + right_step, 1));
        bodies[left].x += share;
        bodies[!left].x -= excess - share;
    }
}

void fighter_deluxe_move_bodies(const struct deluxe_context *context, int slowness) {
    struct deluxe_body *bodies = context->state->bodies;
    int before[MAX_PLAYERS] = {bodies[0].x, bodies[1].x};
    move_body(context, 0, slowness);
    keep_within_walls(&bodies[0]);
    if (context->state->bonus.playing) {
        bodies[0].x = clamp_int(bodies[0].x, -WIDEST_GAP * SUBUNITS / 2, WIDEST_GAP * SUBUNITS / 2);
        return;
    }
    move_body(context, 1, slowness);
    keep_within_walls(&bodies[1]);
    carry_victim(context, 0);
    carry_victim(context, 1);
    push_apart(context);
    keep_in_view(bodies, before);
}

void fighter_deluxe_burst_shot(const struct deluxe_context *context, int player, int slot) {
    struct deluxe_shot *shot = &context->state->bodies[player].shots[slot];
    deluxe_emit_at(context, DELUXE_SHOT_BURST, player, field_point(shot->x, shot->y), shot->move);
    *shot = (struct deluxe_shot){0};
}

static void fire(const struct deluxe_context *context, int player, const struct deluxe_move *move) {
    struct deluxe_body *body = &context->state->bodies[player];
    struct box box = fighter_deluxe_place_box(body, move->box);
    struct deluxe_shot *shot = &body->shots[deluxe_shot_slot(move)];
    bool aimed = move->traits & TRAIT_AIMED && !context->state->bonus.playing;
    *shot = (struct deluxe_shot){
        .live = true,
        .move = body->move,
        .x = aimed ? context->state->bodies[!player].x : box.x + box.width / 2,
        .y = box.y + box.height / 2,
        .vx = body->facing * move->flight.speed,
        .vy = -move->flight.rise,
        .facing = body->facing,
        .shortcut = body->shortcut,
    };
    if (move->traits & TRAIT_TRAP) {
        shot->x = clamp_int(shot->x, -WALL_X, WALL_X);
    }
    deluxe_emit_at(context, DELUXE_FIRED, player, field_point(shot->x, shot->y), body->move);
}

static void move_shot(const struct deluxe_context *context, int player, int slot) {
    struct deluxe_body *body = &context->state->bodies[player];
    struct deluxe_shot *shot = &body->shots[slot];
    const struct deluxe_move *move =
        &deluxe_move_list(context->state, context->content, player)->moves[shot->move];
    shot->age++;
    shot->vy += move->flight.gravity;
    shot->x += shot->vx;
    shot->y += shot->vy;
    if (shot->age == move->shot_delay) {
        deluxe_emit_at(context, DELUXE_SHOT_ARMED, player, field_point(shot->x, shot->y),
                       shot->move);
    }
    if (shot->y > 0 || shot->age >= move->shot_life ||
        abs(shot->x - body->x) > SHOT_RANGE * SUBUNITS) {
        fighter_deluxe_burst_shot(context, player, slot);
    }
}

void fighter_deluxe_move_shots(const struct deluxe_context *context) {
    struct deluxe_fighter_state *state = context->state;
    struct box boxes[MAX_PLAYERS];
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct deluxe_body *body = &state->bodies[player];
        const struct deluxe_move *move = deluxe_current_move(state, context->content, player);
        for (int slot = 0; slot < SHOT_SLOTS; slot++) {
            if (body->shots[slot].live) {
                move_shot(context, player, slot);
            }
        }
        if (move && move->traits & TRAIT_SHOOTS && body->age == move->startup) {
            fire(context, player, move);
        }
        boxes[player] = fighter_deluxe_shot_box(&body->shots[0],
                                                deluxe_move_list(state, context->content, player));
    }
    if (deluxe_boxes_touch(boxes[0], boxes[1])) {
        fighter_deluxe_burst_shot(context, 0, 0);
        fighter_deluxe_burst_shot(context, 1, 0);
    }
}
