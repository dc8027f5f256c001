#include "games/fighter/ai/deluxe/forecast.h"

#include "games/fighter/rules/deluxe/combat/boxes.h"

enum {
    WALKING_TICKS = 12, // Nobody is expected to keep walking for longer than this.
    SHOT_TICKS = 70,
    MARGIN = 12, // A blow that would barely reach is not tried.
};

struct deluxe_observation fighter_deluxe_observe(const struct deluxe_body *body) {
    struct deluxe_observation seen = {
        body->x,           body->y,
        body->vx,          body->vy,
        body->action,      body->age,
        body->move,        .chained = body->move != NO_MOVE && body->chained > 0,
        .stun = body->stun};
    for (int slot = 0; slot < SHOT_SLOTS; slot++) {
        const struct deluxe_shot *shot = &body->shots[slot];
        seen.shots[slot].live = shot->live;
        seen.shots[slot].move = shot->move;
        seen.shots[slot].x = shot->x;
        seen.shots[slot].vx = shot->vx;
        seen.shots[slot].age = shot->age;
    }
    return seen;
}

struct deluxe_observation fighter_deluxe_look_ahead(struct deluxe_observation seen,
                                                    const struct move_list *list, int ticks) {
    int gravity = list->body.gravity;
    if (seen.y < 0 || seen.vy != 0) {
        seen.x += seen.vx * ticks;
        seen.y = min_int(seen.y + seen.vy * ticks + gravity * ticks * (ticks + 1) / 2, 0);
        seen.vy = seen.y < 0 ? seen.vy + gravity * ticks : 0;
        seen.vx = seen.y < 0 ? seen.vx : 0;
    } else {
        // Whoever is not walking or rolling soon slides to a stop.
        bool steady = seen.action <= BODY_RUN || seen.action == BODY_ROLL;
        seen.x += seen.vx * min_int(ticks, steady ? WALKING_TICKS : 5);
        seen.vx = steady && ticks < WALKING_TICKS ? seen.vx : 0;
    }
    seen.age += ticks;
    for (int slot = 0; slot < SHOT_SLOTS; slot++) {
        seen.shots[slot].x += seen.shots[slot].vx * ticks;
        seen.shots[slot].age += ticks;
    }
    return seen;
}

static struct box box_of(const struct deluxe_observation *foe, const struct move_list *list) {
    bool low = foe->action == BODY_CROUCH || foe->action == BODY_LOW_BLOCK ||
               foe->action == BODY_LOW_HIT || foe->action == BODY_FALL;
    int height = (low ? list->body.crouch_height : list->body.height) * SUBUNITS;
    int half = (list->body.width / 2 - MARGIN) * SUBUNITS;
    int tuck = foe->y < 0 && !low ? TUCK * SUBUNITS : 0;
    return (struct box){foe->x - half, foe->y - height, 2 * half, height - tuck};
}

// Moves a copy of the body on by one tick. Returns false if it lands.
static bool advance(struct deluxe_body *body, const struct deluxe_move *move, int gravity) {
    bool diving = move->dive.y && body->age == move->startup;
    if (diving || age_span_has(move->travelling, body->age)) {
        struct offset speed = diving ? move->dive : move->travel;
        body->vx = body->facing * speed.x;
        body->vy = speed.y ? -speed.y : body->vy;
    } else if (!deluxe_airborne(body)) {
        body->vx = 0;
    }
    body->x += body->vx;
    if (!deluxe_airborne(body)) {
        return true;
    }
    body->vy += gravity;
    body->y += body->vy;
    return body->y < 0;
}

int fighter_deluxe_forecast(const struct deluxe_fighter_state *state,
                            const struct deluxe_content *content, int player,
                            const struct deluxe_move *move, const struct deluxe_observation *foe,
                            int wait) {
    const struct move_list *other = deluxe_move_list(state, content, !player);
    int gravity = deluxe_move_list(state, content, player)->body.gravity;
    struct deluxe_body body = state->bodies[player];
    if (!deluxe_airborne(&body)) {
        body.facing = foe->x >= body.x ? 1 : -1;
    }
    bool shoots = move->traits & TRAIT_SHOOTS;
    int end = move->startup + (shoots ? min_int(move->shot_life, SHOT_TICKS) : move->active);
    for (body.age = -wait; body.age < end; body.age++) {
        if (!advance(&body, move, gravity)) {
            return -1;
        }
        int flown = body.age - move->startup;
        if (flown < (shoots ? move->shot_delay : 0)) {
            continue;
        }
        struct box box = fighter_deluxe_place_box(&body, move->box);
        if (shoots) {
            box.x += body.facing * move->flight.speed * flown;
            box.y += move->flight.gravity * flown * flown / 2 - move->flight.rise * flown;
        }
        struct deluxe_observation then =
            fighter_deluxe_look_ahead(*foe, other, wait + body.age + 1);
        if ((then.action == BODY_FALL && then.y == 0) || (shoots && box.y + box.height / 2 > 0)) {
            return -1;
        }
        if (deluxe_boxes_touch(box, box_of(&then, other))) {
            return body.age;
        }
    }
    return -1;
}
