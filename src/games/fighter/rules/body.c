// What a body does next, and how it moves.
#include <stdlib.h>

#include "games/fighter/rules/rules.h"

enum {
    CANCEL_TICKS = 7,   // after an attack's live ticks, it can still be cut short by the next
    CHAIN_LIMIT = 2,    // cancels into a light attack
    CLEAR_HEIGHT = 170, // a body this much higher passes over the other
    SHOVE_LIMIT = 22,   // the most that a body is moved aside in a tick
    THROW_GRACE = 8,
};

bool fighter_is_free(const struct body *body) {
    return body->action == ACTION_IDLE || body->action == ACTION_FORWARD ||
           body->action == ACTION_BACK || body->action == ACTION_CROUCH;
}

static void keep_doing(struct body *body, int action) {
    if (body->action != action) {
        body_begin(body, action);
    }
}

// 0 for an action that only input or a landing ends.
static int length_of(const struct body *body, const struct build *build) {
    if (action_attacks(body->action)) {
        return move_length(&build->moves[body->action]);
    }
    if (action_reels(body->action) || action_blocks(body->action)) {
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
    if (!action_attacks(body->action)) {
        body->unthrowable = THROW_GRACE;
    }
    body->combo = body->combo_damage = body->chained = 0;
    bool airborne = body_airborne(body);
    body_begin(body, airborne ? ACTION_JUMP : ACTION_IDLE);
    // One attack a jump.
    body->connected = airborne;
    body->age = airborne ? ROUND_TICKS : 0;
}

static void begin_attack(const struct ring *ring, int player, int action) {
    struct body *body = &ring->state->bodies[player];
    body->vx = body_airborne(body) ? body->vx : 0;
    body->pad.wanted_ticks = 0;
    body_begin(body, action);
    fighter_announce(ring, FIGHTER_SWUNG, player, action);
}

// A light attack that has touched leads into any blow, and a heavy one into the special.
static bool can_cancel(const struct body *body, const struct build *build, int next) {
    const struct move *move = &build->moves[body->action];
    if (!body->connected || body_airborne(body) ||
        body->age >= move->startup + move->active + CANCEL_TICKS) {
        return false;
    }
    if (action_is_light(body->action)) {
        return next != ACTION_THROW && (!action_is_light(next) || body->chained < CHAIN_LIMIT);
    }
    return body->action == ACTION_HEAVY && next == ACTION_SPECIAL;
}

// Returns whether an attack began.
static bool try_attack(const struct ring *ring, int player, const struct build *build) {
    struct body *body = &ring->state->bodies[player];
    bool full = ring->content->rules.full_moves;
    int wanted = full ? body->pad.wanted : ACTION_ATTACK;
    // Classic's attack repeats while its button is held; arcade's each take a press.
    bool asked = full ? body->pad.wanted_ticks > 0 : body->pad.held & BUTTON_LIGHT;
    if (!asked || (wanted == ACTION_SPECIAL && body->cool_down > 0)) {
        return false;
    }
    if (full && action_jumps(body->action) && !body->connected && wanted != ACTION_SPECIAL) {
        wanted = action_is_light(wanted) ? ACTION_AIR_LIGHT : ACTION_AIR_HEAVY;
    } else if (can_cancel(body, build, wanted)) {
        body->chained++;
    } else if (!fighter_is_free(body)) {
        return false;
    }
    begin_attack(ring, player, wanted);
    return true;
}

static void steer(const struct ring *ring, int player, const struct build *build, unsigned held) {
    struct body *body = &ring->state->bodies[player];
    bool full = ring->content->rules.full_moves;
    int way = !!(held & HELD_RIGHT) - !!(held & HELD_LEFT);
    int tap = full && held ? fighter_double_tap(body) : 0;
    if (held & HELD_UP) {
        body_begin(body, way == body->facing ? ACTION_LEAP : ACTION_JUMP);
        body->vx = way * build->leap;
        body->vy = -build->jump;
        fighter_announce(ring, FIGHTER_JUMPED, player, 0);
    } else if (full && held & HELD_DOWN) {
        keep_doing(body, ACTION_CROUCH);
        body->vx = 0;
    } else if (tap) {
        body_begin(body, tap > 0 ? ACTION_DASH : ACTION_HOP);
        body->vx = way * build->dash;
        fighter_announce(ring, FIGHTER_DASHED, player, way);
    } else {
        keep_doing(body, !way ? ACTION_IDLE : way == body->facing ? ACTION_FORWARD : ACTION_BACK);
        body->vx = way * (way == body->facing ? build->walk : build->retreat);
    }
}

void fighter_act(const struct ring *ring, int player) {
    struct body *body = &ring->state->bodies[player];
    const struct build *build = fighter_build(ring->state, ring->content, player);
    bool fighting = ring->state->phase == PHASE_FIGHT;
    body->age++;
    body->unthrowable -= body->unthrowable > 0;
    if (body->cool_down > 0 && --body->cool_down == 0 && fighting) {
        fighter_announce(ring, FIGHTER_READY, player, 0);
    }
    int length = length_of(body, build);
    if ((length > 0 && body->age >= length) || (body->action == ACTION_HELD && !fighting)) {
        finish_action(body);
    }
    if (!(fighting && try_attack(ring, player, build)) && fighter_is_free(body)) {
        steer(ring, player, build, fighting ? body->pad.held : 0);
    }
}

static void land(const struct ring *ring, int player) {
    struct body *body = &ring->state->bodies[player];
    body->y = body->vy = 0;
    if (body->action == ACTION_FALL) {
        body_begin(body, ACTION_DOWN);
        fighter_announce(ring, FIGHTER_FLOORED, player, 0);
    } else if (action_jumps(body->action) || action_attacks(body->action)) {
        body_begin(body, ACTION_IDLE);
        body->vx = 0;
        fighter_announce(ring, FIGHTER_LANDED, player, 0);
    }
}

static void move_body(const struct ring *ring, int player, int slowness) {
    struct body *body = &ring->state->bodies[player];
    const struct build *build = fighter_build(ring->state, ring->content, player);
    const struct move *move = &build->moves[body->action];
    bool airborne = body_airborne(body);
    bool lunging = !airborne && body->age < move->startup + move->active;
    body->x += (body->vx + lunging * body->facing * move->lunge) / slowness;
    if (airborne) {
        body->vy += build->gravity / slowness;
        body->y += body->vy / slowness;
        if (body->y > 0) {
            land(ring, player);
        }
    } else if (ring->content->rules.solid && !fighter_is_free(body)) {
        bool dashing = body->action == ACTION_DASH || body->action == ACTION_HOP;
        body->vx = dashing ? body->vx * 15 / 16 : body->vx * 7 / 8;
    }
}

// Returns how far the wall moved the body.
static int keep_in(const struct ring *ring, int player) {
    struct body *body = &ring->state->bodies[player];
    int margin = fighter_margin(ring->content, fighter_build(ring->state, ring->content, player));
    int before = body->x;
    body->x = clamp_int(body->x, margin, FIELD_WIDTH * FINE - margin);
    return body->x - before;
}

static void push_apart(const struct ring *ring) {
    struct body *bodies = ring->state->bodies;
    int room = (fighter_build(ring->state, ring->content, 0)->width +
                fighter_build(ring->state, ring->content, 1)->width) *
               FINE / 2;
    int gap = bodies[1].x - bodies[0].x;
    if (abs(gap) >= room || abs(bodies[0].y - bodies[1].y) >= CLEAR_HEIGHT * FINE) {
        return;
    }
    // On the very same spot, the higher one stays on the side that it came from.
    int side = gap != 0                    ? (gap > 0 ? 1 : -1)
               : bodies[1].y < bodies[0].y ? -bodies[1].facing
                                           : bodies[0].facing;
    int shove = side * clamp_int((room - abs(gap) + 1) / 2, 0, SHOVE_LIMIT * FINE);
    bodies[0].x -= shove;
    bodies[1].x += shove;
    int first = keep_in(ring, 0);
    int second = keep_in(ring, 1);
    bodies[0].x += second;
    bodies[1].x += first;
}

void fighter_move_bodies(const struct ring *ring, int slowness) {
    struct body *bodies = ring->state->bodies;
    bool solid = ring->content->rules.solid;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        move_body(ring, player, slowness);
        keep_in(ring, player);
    }
    if (solid) {
        push_apart(ring);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct body *body = &bodies[player];
        int gap = bodies[!player].x - body->x;
        bool can_turn = solid ? fighter_is_free(body) || body->action == ACTION_RISE
                              : body->action != ACTION_KO;
        if (gap * body->facing < 0 && can_turn) {
            body->facing = -body->facing;
            if (body->action == ACTION_FORWARD || body->action == ACTION_BACK) {
                body_begin(body, body->action == ACTION_BACK ? ACTION_FORWARD : ACTION_BACK);
            }
        }
    }
}
