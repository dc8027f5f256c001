#include "games/fighter/rules/deluxe/combat/boxes.h"

struct box fighter_deluxe_place_box(const struct deluxe_body *body, struct box box) {
    int x = body->facing > 0 ? box.x : -box.x - box.width;
    return (struct box){body->x + x * SUBUNITS, body->y + box.y * SUBUNITS, box.width * SUBUNITS,
                        box.height * SUBUNITS};
}

struct box fighter_deluxe_body_box(const struct deluxe_fighter_state *state,
                                   const struct deluxe_content *content, int player) {
    const struct deluxe_body *body = &state->bodies[player];
    const struct move_list *list = deluxe_move_list(state, content, player);
    const struct deluxe_move *move = deluxe_current_move(state, content, player);
    int action = body->action;
    if (action == BODY_DOWN || action == BODY_RISE || action == BODY_QUICK_RISE) {
        return (struct box){0};
    }
    bool low = action == BODY_CROUCH || action == BODY_LOW_BLOCK || action == BODY_LOW_HIT ||
               action == BODY_ROLL || action == BODY_FALL ||
               (move && move->stance == STANCE_CROUCHING);
    int height = low ? list->body.crouch_height : list->body.height;
    int tuck = deluxe_airborne(body) && !low ? TUCK : 0;
    return fighter_deluxe_place_box(
        body, (struct box){-list->body.width / 2, -height, list->body.width, height - tuck});
}

struct box fighter_deluxe_limb_box(const struct deluxe_fighter_state *state,
                                   const struct deluxe_content *content, int player) {
    const struct deluxe_body *body = &state->bodies[player];
    const struct deluxe_move *move = deluxe_current_move(state, content, player);
    bool reaching = move && body->age >= move->startup &&
                    body->age < deluxe_move_length(move) - move->recovery / 2;
    return reaching ? fighter_deluxe_place_box(body, move->limb) : (struct box){0};
}

struct box fighter_deluxe_attack_box(const struct deluxe_fighter_state *state,
                                     const struct deluxe_content *content, int player) {
    const struct deluxe_body *body = &state->bodies[player];
    const struct deluxe_move *move = deluxe_current_move(state, content, player);
    bool active = move && !(move->traits & TRAIT_SHOOTS) && body->age >= move->startup &&
                  body->age < move->startup + move->active;
    return active ? fighter_deluxe_place_box(body, move->box) : (struct box){0};
}

struct box fighter_deluxe_shot_box(const struct deluxe_shot *shot, const struct move_list *list) {
    if (!shot->live) {
        return (struct box){0};
    }
    struct box size = list->moves[shot->move].box;
    return (struct box){shot->x - size.width * SUBUNITS / 2, shot->y - size.height * SUBUNITS / 2,
                        size.width * SUBUNITS, size.height * SUBUNITS};
}
