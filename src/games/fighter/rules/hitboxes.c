#include "games/fighter/rules/hitboxes.h"

#include <stdlib.h>

enum {
    THROW_GAP = 24,
    TUCK = 60,       // A body in the air draws up its feet this far.
    LIMB_SHARE = 60, // The outstretched limb can be hit in this percentage of its attack's box.
};

struct box fighter_place_box(const struct body *body, struct box box) {
    int x = body->facing > 0 ? box.x : -box.x - box.width;
    return (struct box){body->x + x * SUBUNITS, body->y + box.y * SUBUNITS, box.width * SUBUNITS,
                        box.height * SUBUNITS};
}

bool fighter_boxes_touch(struct box a, struct box b) {
    return a.width > 0 && b.width > 0 && a.x <= b.x + b.width && b.x <= a.x + a.width &&
           a.y <= b.y + b.height && b.y <= a.y + a.height;
}

struct box fighter_hurt_box(const struct body *body, const struct stats *stats) {
    int action = body->action;
    if (action == ACTION_KO || (action >= ACTION_HELD && action <= ACTION_LOSE)) {
        return (struct box){0};
    }
    int height = action_is_crouch(action) ? stats->crouch_height : stats->height;
    return fighter_place_box(body, (struct box){-stats->width / 2, -height, stats->width, height});
}

struct box fighter_attack_box(const struct body *body, const struct stats *stats) {
    const struct move *move = &stats->moves[body->action];
    bool live = body->age >= move->startup && body->age < move->startup + move->active;
    return live && body->action != ACTION_SPECIAL ? fighter_place_box(body, move->box)
                                                  : (struct box){0};
}

struct box fighter_shot_box(const struct body *body, const struct stats *stats) {
    const struct shot *shot = &body->shot;
    struct box size = fighter_place_box(body, stats->moves[ACTION_SPECIAL].box);
    return (struct box){shot->x - size.width / 2, shot->y - size.height / 2,
                        shot->live ? size.width : 0, size.height};
}

bool fighter_in_throw_range(const struct step_context *context, int player) {
    const struct body *bodies = context->state->bodies;
    int widths = fighter_stats(context->state, context->content, 0)->width +
                 fighter_stats(context->state, context->content, 1)->width;
    return !body_airborne(&bodies[player]) && !body_airborne(&bodies[!player]) &&
           abs(bodies[0].x - bodies[1].x) <= (widths / 2 + THROW_GAP) * SUBUNITS;
}

// Returns the part of the player that `box` touches, or an empty box.
static struct box part_touched(const struct step_context *context, int player, struct box box) {
    const struct body *body = &context->state->bodies[player];
    const struct stats *stats = fighter_stats(context->state, context->content, player);
    const struct move *move = &stats->moves[body->action];
    struct box trunk = fighter_hurt_box(body, stats);
    struct box limb = move->box;
    limb.width = limb.width * LIMB_SHARE / 100;
    limb = fighter_place_box(body, limb);
    bool full = context->content->tuning.full_moves;
    trunk.height -= full && body_airborne(body) ? TUCK * SUBUNITS : 0;
    // An uppercut rises through whatever comes down on it.
    if (body->action == ACTION_UPPERCUT && body->age < move->startup + move->active &&
        body_airborne(&context->state->bodies[!player])) {
        return (struct box){0};
    }
    bool reaching =
        full && body->age >= move->startup && body->age < move_length(move) - move->recovery / 2;
    return fighter_boxes_touch(box, trunk)              ? trunk
           : reaching && fighter_boxes_touch(box, limb) ? limb
                                                        : (struct box){0};
}

// Returns true if the player is holding a block that stops a move with this guard.
static bool is_blocking(const struct step_context *context, int player, int guard) {
    const struct body *body = &context->state->bodies[player];
    int gap = context->state->bodies[!player].x - body->x;
    unsigned away = held_towards(gap == 0 ? -body->facing : -gap);
    bool low = body->input.held & HELD_DOWN;
    return context->content->tuning.full_moves && body->input.held & away &&
           (body_is_free(body) || action_is_block(body->action)) &&
           guard != (low ? GUARD_HIGH : GUARD_LOW);
}

static bool can_be_thrown(const struct body *body) {
    return !body_airborne(body) && !body->unthrowable && !action_is_stunned(body->action) &&
           !action_is_block(body->action);
}

struct contact fighter_find_contact(const struct step_context *context, int player) {
    const struct body *body = &context->state->bodies[player];
    const struct body *victim = &context->state->bodies[!player];
    const struct stats *stats = fighter_stats(context->state, context->content, player);
    struct contact contact = {.action = body->action, .way = body->facing};
    struct box box = body->connected ? (struct box){0} : fighter_attack_box(body, stats);
    struct box part = part_touched(context, !player, box);
    if (body->action == ACTION_THROW &&
        (!can_be_thrown(victim) ||
         !fighter_boxes_touch(
             box,
             fighter_hurt_box(victim, fighter_stats(context->state, context->content, !player))))) {
        part.width = 0;
    }
    if (part.width == 0) {
        contact = (struct contact){.action = ACTION_SPECIAL, .way = body->shot.vx > 0 ? 1 : -1};
        box = fighter_shot_box(body, stats);
        part = part_touched(context, !player, box);
    }
    if (part.width == 0) {
        return (struct contact){0};
    }
    const struct move *own =
        &fighter_stats(context->state, context->content, !player)->moves[victim->action];
    contact.move = stats->moves[contact.action];
    contact.blocked = is_blocking(context, !player, contact.move.guard);
    contact.counter = context->content->tuning.full_moves && victim->age < own->startup;
    int tip = contact.way > 0 ? box.x + box.width : box.x;
    int height = box.y + clamp_int(box.height / 2, 0, 30 * SUBUNITS);
    contact.at = field_point(clamp_int(tip, part.x + part.width / 4, part.x + part.width * 3 / 4),
                             clamp_int(height, part.y, part.y + part.height));
    return contact;
}
