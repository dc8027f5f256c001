#include "games/fighter/rules/movement.h"

#include <stdlib.h>

#include "games/fighter/rules/hitboxes.h"

enum {
    CLEAR_HEIGHT = 170, // A body that is this much higher passes over the other.
    SHOVE_LIMIT = 22,   // One body pushes the other at most this far in a tick.
};

static void land(const struct step_context *context, int player) {
    struct body *body = &context->state->bodies[player];
    body->y = body->vy = 0;
    if (body->action == ACTION_FALL) {
        body_begin(body, ACTION_DOWN);
        fighter_emit(context, FIGHTER_FLOORED, player, 0);
    } else if (action_is_jump(body->action) || action_is_attack(body->action)) {
        body_begin(body, ACTION_IDLE);
        body->vx = 0;
        fighter_emit(context, FIGHTER_LANDED, player, 0);
    }
}

static void move_body(const struct step_context *context, int player, int slowness) {
    struct body *body = &context->state->bodies[player];
    const struct stats *stats = fighter_stats(context->state, context->content, player);
    const struct move *move = &stats->moves[body->action];
    bool airborne = body_airborne(body);
    bool lunging = !airborne && body->age < move->startup + move->active;
    body->x += (body->vx + lunging * body->facing * move->lunge) / slowness;
    if (airborne) {
        body->vy += stats->gravity / slowness;
        body->y += body->vy / slowness;
        if (body->y > 0) {
            land(context, player);
        }
    } else if (context->content->tuning.solid_bodies && !body_is_free(body)) {
        bool dashing = body->action == ACTION_DASH || body->action == ACTION_HOP;
        body->vx = dashing ? body->vx * 15 / 16 : body->vx * 7 / 8;
    }
}

// Returns how far the wall moved the body.
static int keep_within_walls(const struct step_context *context, int player) {
    struct body *body = &context->state->bodies[player];
    int margin = fighter_wall_margin(context->content,
                                     fighter_stats(context->state, context->content, player));
    int before = body->x;
    body->x = clamp_int(body->x, margin, FIELD_WIDTH * SUBUNITS - margin);
    return body->x - before;
}

static void push_apart(const struct step_context *context) {
    struct body *bodies = context->state->bodies;
    int room = (fighter_stats(context->state, context->content, 0)->width +
                fighter_stats(context->state, context->content, 1)->width) *
               SUBUNITS / 2;
    int gap = bodies[1].x - bodies[0].x;
    if (abs(gap) >= room || abs(bodies[0].y - bodies[1].y) >= CLEAR_HEIGHT * SUBUNITS) {
        return;
    }
    // On the very same spot, the higher one stays on the side that it came from.
    int side = gap != 0                    ? (gap > 0 ? 1 : -1)
               : bodies[1].y < bodies[0].y ? -bodies[1].facing
                                           : bodies[0].facing;
    int shove = side * clamp_int((room - abs(gap) + 1) / 2, 0, SHOVE_LIMIT * SUBUNITS);
    bodies[0].x -= shove;
    bodies[1].x += shove;
    int first = keep_within_walls(context, 0);
    int second = keep_within_walls(context, 1);
    bodies[0].x += second;
    bodies[1].x += first;
}

void fighter_move_bodies(const struct step_context *context, int slowness) {
    struct body *bodies = context->state->bodies;
    bool solid = context->content->tuning.solid_bodies;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        move_body(context, player, slowness);
        keep_within_walls(context, player);
    }
    if (solid) {
        push_apart(context);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct body *body = &bodies[player];
        int gap = bodies[!player].x - body->x;
        bool can_turn =
            solid ? body_is_free(body) || body->action == ACTION_RISE : body->action != ACTION_KO;
        if (gap * body->facing < 0 && can_turn) {
            body->facing = -body->facing;
            if (body->action == ACTION_FORWARD || body->action == ACTION_BACK) {
                body_begin(body, body->action == ACTION_BACK ? ACTION_FORWARD : ACTION_BACK);
            }
        }
    }
}

static void burst_shot(const struct step_context *context, int player) {
    struct shot *shot = &context->state->bodies[player].shot;
    shot->live = false;
    events_add(context->events, (struct event){FIGHTER_SHOT_BURST, player,
                                               field_point(shot->x, shot->y), .value = 0});
}

static void move_shot(const struct step_context *context, int player) {
    struct body *body = &context->state->bodies[player];
    const struct stats *stats = fighter_stats(context->state, context->content, player);
    const struct move *move = &stats->moves[ACTION_SPECIAL];
    struct shot *shot = &body->shot;
    if (body->action == ACTION_SPECIAL && body->age == move->startup) {
        struct box box = fighter_place_box(body, move->box);
        *shot = (struct shot){true, box.x + box.width / 2, box.y + box.height / 2,
                              body->facing * stats->flight.speed, .vy = -stats->flight.rise};
        body->cool_down = COOL_DOWN_TICKS;
        fighter_emit(context, FIGHTER_FIRED, player, ACTION_SPECIAL);
    } else if (shot->live) {
        shot->age++;
        shot->vy += stats->flight.gravity;
        shot->x += shot->vx;
        shot->y += shot->vy;
        shot->live = abs(shot->x - FIELD_WIDTH * SUBUNITS / 2) < (FIELD_WIDTH / 2 + 100) * SUBUNITS;
        if (shot->y > 0) {
            burst_shot(context, player);
        }
    }
}

void fighter_move_shots(const struct step_context *context) {
    const struct body *bodies = context->state->bodies;
    move_shot(context, 0);
    move_shot(context, 1);
    if (fighter_boxes_touch(
            fighter_shot_box(&bodies[0], fighter_stats(context->state, context->content, 0)),
            fighter_shot_box(&bodies[1], fighter_stats(context->state, context->content, 1)))) {
        burst_shot(context, 0);
        burst_shot(context, 1);
    }
}
