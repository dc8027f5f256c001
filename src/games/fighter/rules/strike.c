// Blows, shots and throws. Both fighters' are found before either's is carried out, so that
// neither side has the edge.
#include <stdlib.h>

#include "games/fighter/rules/rules.h"

enum {
    THROW_GAP = 24,
    ESCAPE_TICKS = 11,
    BREAK_PUSH = 700,
    BREAK_STUN = 14,
    CHIP_DAMAGE = 2,
    COUNTER_STUN = 4,
    KNOCK_OUT_STOP = 22,
    FALL_SPEED = 700,
    LAST_FALL_SPEED = 1000,
    TUCK = 60,       // how far a body in the air draws up its feet
    LIMB_SHARE = 60, // per cent of a blow's box that can be hit in its turn
    DAMAGE_POINTS = 10,
};

struct contact {
    int action; // 0 for none
    int way;    // that it pushes
    struct move move;
    struct vec at;
    bool blocked, counter;
};

static struct box placed(const struct body *body, struct box box) {
    int x = body->facing > 0 ? box.x : -box.x - box.width;
    return (struct box){body->x + x * FINE, body->y + box.y * FINE, box.width * FINE,
                        box.height * FINE};
}

static bool touch(struct box a, struct box b) {
    return a.width > 0 && b.width > 0 && a.x <= b.x + b.width && b.x <= a.x + a.width &&
           a.y <= b.y + b.height && b.y <= a.y + a.height;
}

struct box fighter_hurt_box(const struct body *body, const struct build *build) {
    int action = body->action;
    if (action == ACTION_KO || (action >= ACTION_HELD && action <= ACTION_LOSE)) {
        return (struct box){0};
    }
    int height = action_crouches(action) ? build->crouch_height : build->height;
    return placed(body, (struct box){-build->width / 2, -height, build->width, height});
}

struct box fighter_attack_box(const struct body *body, const struct build *build) {
    const struct move *move = &build->moves[body->action];
    bool live = body->age >= move->startup && body->age < move->startup + move->active;
    return live && body->action != ACTION_SPECIAL ? placed(body, move->box) : (struct box){0};
}

struct box fighter_shot_box(const struct body *body, const struct build *build) {
    const struct shot *shot = &body->shot;
    struct box size = placed(body, build->moves[ACTION_SPECIAL].box);
    return (struct box){shot->x - size.width / 2, shot->y - size.height / 2,
                        shot->live ? size.width : 0, size.height};
}

bool fighter_in_throw_range(const struct ring *ring, int player) {
    const struct body *bodies = ring->state->bodies;
    int widths = fighter_build(ring->state, ring->content, 0)->width +
                 fighter_build(ring->state, ring->content, 1)->width;
    return !body_airborne(&bodies[player]) && !body_airborne(&bodies[!player]) &&
           abs(bodies[0].x - bodies[1].x) <= (widths / 2 + THROW_GAP) * FINE;
}

static struct vec in_field(int x, int y) {
    return (struct vec){(double)x / FINE, FLOOR + (double)y / FINE};
}

static void burst_shot(const struct ring *ring, int player) {
    struct shot *shot = &ring->state->bodies[player].shot;
    shot->live = false;
    events_add(ring->events,
               (struct event){FIGHTER_SHOT_BURST, player, in_field(shot->x, shot->y), .value = 0});
}

static void fly_shot(const struct ring *ring, int player) {
    struct body *body = &ring->state->bodies[player];
    const struct build *build = fighter_build(ring->state, ring->content, player);
    const struct move *move = &build->moves[ACTION_SPECIAL];
    struct shot *shot = &body->shot;
    if (body->action == ACTION_SPECIAL && body->age == move->startup) {
        struct box box = placed(body, move->box);
        *shot = (struct shot){true, box.x + box.width / 2, box.y + box.height / 2,
                              body->facing * build->flight.speed, .vy = -build->flight.rise};
        body->cool_down = COOL_DOWN_TICKS;
        fighter_announce(ring, FIGHTER_FIRED, player, ACTION_SPECIAL);
    } else if (shot->live) {
        shot->age++;
        shot->vy += build->flight.gravity;
        shot->x += shot->vx;
        shot->y += shot->vy;
        shot->live = abs(shot->x - FIELD_WIDTH * FINE / 2) < (FIELD_WIDTH / 2 + 100) * FINE;
        if (shot->y > 0) {
            burst_shot(ring, player);
        }
    }
}

// The part of the player that `box` touches, or no box.
static struct box part_touched(const struct ring *ring, int player, struct box box) {
    const struct body *body = &ring->state->bodies[player];
    const struct build *build = fighter_build(ring->state, ring->content, player);
    const struct move *move = &build->moves[body->action];
    struct box trunk = fighter_hurt_box(body, build);
    struct box limb = move->box;
    limb.width = limb.width * LIMB_SHARE / 100;
    limb = placed(body, limb);
    bool full = ring->content->rules.full_moves;
    trunk.height -= full && body_airborne(body) ? TUCK * FINE : 0;
    // An uppercut rises through whatever comes down on it.
    if (body->action == ACTION_UPPERCUT && body->age < move->startup + move->active &&
        body_airborne(&ring->state->bodies[!player])) {
        return (struct box){0};
    }
    bool reaching =
        full && body->age >= move->startup && body->age < move_length(move) - move->recovery / 2;
    return touch(box, trunk) ? trunk : reaching && touch(box, limb) ? limb : (struct box){0};
}

static bool guards(const struct ring *ring, int player, int guard) {
    const struct body *body = &ring->state->bodies[player];
    int gap = ring->state->bodies[!player].x - body->x;
    unsigned away = held_towards(gap == 0 ? -body->facing : -gap);
    bool low = body->pad.held & HELD_DOWN;
    return ring->content->rules.full_moves && body->pad.held & away &&
           (fighter_is_free(body) || action_blocks(body->action)) &&
           guard != (low ? GUARD_HIGH : GUARD_LOW);
}

static bool can_be_thrown(const struct body *body) {
    return !body_airborne(body) && !body->unthrowable && !action_reels(body->action) &&
           !action_blocks(body->action);
}

static struct contact find_contact(const struct ring *ring, int player) {
    const struct body *body = &ring->state->bodies[player];
    const struct body *victim = &ring->state->bodies[!player];
    const struct build *build = fighter_build(ring->state, ring->content, player);
    struct contact contact = {.action = body->action, .way = body->facing};
    struct box box = body->connected ? (struct box){0} : fighter_attack_box(body, build);
    struct box part = part_touched(ring, !player, box);
    if (body->action == ACTION_THROW &&
        (!can_be_thrown(victim) ||
         !touch(box,
                fighter_hurt_box(victim, fighter_build(ring->state, ring->content, !player))))) {
        part.width = 0;
    }
    if (part.width == 0) {
        contact = (struct contact){.action = ACTION_SPECIAL, .way = body->shot.vx > 0 ? 1 : -1};
        box = fighter_shot_box(body, build);
        part = part_touched(ring, !player, box);
    }
    if (part.width == 0) {
        return (struct contact){0};
    }
    const struct move *own =
        &fighter_build(ring->state, ring->content, !player)->moves[victim->action];
    contact.move = build->moves[contact.action];
    contact.blocked = guards(ring, !player, contact.move.guard);
    contact.counter = ring->content->rules.full_moves && victim->age < own->startup;
    int tip = contact.way > 0 ? box.x + box.width : box.x;
    int height = box.y + clamp_int(box.height / 2, 0, 30 * FINE);
    contact.at = in_field(clamp_int(tip, part.x + part.width / 4, part.x + part.width * 3 / 4),
                          clamp_int(height, part.y, part.y + part.height));
    return contact;
}

// Against a wall, the attacker is pushed back in the victim's place.
static void push(const struct ring *ring, int player, const struct contact *contact) {
    struct body *body = &ring->state->bodies[player];
    struct body *victim = &ring->state->bodies[!player];
    int margin = fighter_margin(ring->content, fighter_build(ring->state, ring->content, !player));
    int room = ((contact->way > 0 ? FIELD_WIDTH * FINE - victim->x : victim->x) - margin) / FINE;
    victim->vx = contact->way * contact->move.push;
    victim->facing = -contact->way;
    if (room < 30 && body->action == contact->action && body->action != ACTION_SPECIAL &&
        !body_airborne(body)) {
        body->vx = -victim->vx;
    }
}

static void hurt(const struct ring *ring, int player, const struct contact *contact) {
    struct fighter_state *state = ring->state;
    struct body *victim = &state->bodies[!player];
    struct record *record = &state->records[player];
    int damage = contact->move.damage;
    if (ring->content->rules.full_moves) {
        damage = (damage * (10 - victim->combo + 2 * contact->counter) + 5) / 10;
    }
    damage = clamp_int(damage, 0, victim->health - ring->content->practice);
    victim->health -= damage;
    victim->combo_damage += damage;
    victim->combo = ring->content->rules.full_moves ? victim->combo + 1 : 1;
    record->hits++;
    record->best_combo = victim->combo > record->best_combo ? victim->combo : record->best_combo;
    state->score += state->scored && player == 0 ? DAMAGE_POINTS * damage * victim->combo : 0;
}

static void reel(const struct ring *ring, int player, const struct contact *contact) {
    struct body *victim = &ring->state->bodies[!player];
    const struct move *move = &contact->move;
    victim->stun = move->stun + COUNTER_STUN * contact->counter;
    if (!ring->content->rules.full_moves) {
        body_begin(victim, victim->health > 0 ? ACTION_HIT : ACTION_KO);
        victim->vx = victim->health > 0 ? victim->vx : 0;
        return;
    }
    push(ring, player, contact);
    if (move->launch || body_airborne(victim) || victim->health == 0 ||
        victim->combo >= COMBO_LIMIT) {
        int least = victim->health == 0 ? LAST_FALL_SPEED : move->launch ? 0 : FALL_SPEED;
        victim->vy = -(move->launch > least ? move->launch : least);
        body_begin(victim, ACTION_FALL);
    } else if (action_crouches(victim->action)) {
        body_begin(victim, ACTION_LOW_HIT);
    } else {
        body_begin(victim, contact->at.y > FLOOR - 205 ? ACTION_GUT_HIT : ACTION_HIT);
    }
}

static void land_blow(const struct ring *ring, int player, const struct contact *contact) {
    struct fighter_state *state = ring->state;
    struct body *victim = &state->bodies[!player];
    int stop = contact->move.stop;
    if (contact->blocked) {
        victim->health -=
            contact->action == ACTION_SPECIAL ? clamp_int(CHIP_DAMAGE, 0, victim->health - 1) : 0;
        victim->stun = contact->move.block_stun;
        body_begin(victim, victim->pad.held & HELD_DOWN ? ACTION_LOW_BLOCK : ACTION_BLOCK);
        push(ring, player, contact);
    } else {
        hurt(ring, player, contact);
        reel(ring, player, contact);
        stop = victim->health == 0 && ring->content->rules.calls ? KNOCK_OUT_STOP : stop;
    }
    state->freeze = stop > state->freeze ? stop : state->freeze;
    events_add(ring->events, (struct event){contact->blocked ? FIGHTER_BLOCKED : FIGHTER_HIT,
                                            player, contact->at, .value = contact->action});
    if (contact->counter) {
        fighter_announce(ring, FIGHTER_COUNTERED, player, 0);
    }
}

static void break_free(const struct ring *ring, int player) {
    for (int each = 0; each < MAX_PLAYERS; each++) {
        struct body *body = &ring->state->bodies[each];
        body_begin(body, ACTION_BLOCK);
        body->stun = BREAK_STUN;
        body->vx = -body->facing * BREAK_PUSH;
        body->pad.wanted_ticks = 0;
    }
    fighter_announce(ring, FIGHTER_BROKE_FREE, player, 0);
}

// For the player who is being held.
static void struggle(const struct ring *ring, int player) {
    struct body *body = &ring->state->bodies[player];
    const struct body *thrower = &ring->state->bodies[!player];
    bool resists =
        body->pad.wanted_ticks == BUFFER_TICKS && body->pad.held & (BUTTON_HEAVY | BUTTON_THROW);
    if (thrower->action != ACTION_THROW) {
        body_begin(body, ACTION_IDLE);
    } else if (resists && body->age <= ESCAPE_TICKS) {
        break_free(ring, player);
    } else if (body->age >= HOLD_TICKS) {
        struct contact contact = {
            ACTION_THROW, thrower->facing,
            fighter_build(ring->state, ring->content, !player)->moves[ACTION_THROW],
            .at = in_field(body->x, -240 * FINE)};
        land_blow(ring, !player, &contact);
    }
}

void fighter_resolve_strikes(const struct ring *ring) {
    struct body *bodies = ring->state->bodies;
    fly_shot(ring, 0);
    fly_shot(ring, 1);
    if (touch(fighter_shot_box(&bodies[0], fighter_build(ring->state, ring->content, 0)),
              fighter_shot_box(&bodies[1], fighter_build(ring->state, ring->content, 1)))) {
        burst_shot(ring, 0);
        burst_shot(ring, 1);
    }
    struct contact contacts[MAX_PLAYERS] = {find_contact(ring, 0), find_contact(ring, 1)};
    if (contacts[0].action == ACTION_THROW && contacts[1].action == ACTION_THROW) {
        break_free(ring, 0);
        return;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int action = contacts[player].action;
        bodies[player].connected |= action && action != ACTION_SPECIAL;
        bodies[player].shot.live &= action != ACTION_SPECIAL;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int action = contacts[player].action;
        // A blow beats a grab.
        if (action == ACTION_THROW && !contacts[!player].action) {
            body_begin(&bodies[!player], ACTION_HELD);
            bodies[!player].vx = 0;
            bodies[!player].facing = -bodies[player].facing;
            fighter_announce(ring, FIGHTER_GRABBED, player, ACTION_THROW);
        } else if (action && action != ACTION_THROW) {
            land_blow(ring, player, &contacts[player]);
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (bodies[player].action == ACTION_HELD) {
            struggle(ring, player);
        }
    }
}
