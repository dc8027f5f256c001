// Finds the boxes with which deluxe fighters hit and are hit. They are in subunits, with the origin
// on the floor in the middle of the arena. A box with no width touches nothing.
#pragma once

#include "games/fighter/rules/deluxe/state.h"

enum {
    TUCK = 50 // A body in the air draws up its feet this far.
};

// These return the box of the player's body, of an outstretched limb, and of an active blow.
struct box fighter_deluxe_body_box(const struct deluxe_fighter_state *state,
                                   const struct deluxe_content *content, int player);
struct box fighter_deluxe_limb_box(const struct deluxe_fighter_state *state,
                                   const struct deluxe_content *content, int player);
struct box fighter_deluxe_attack_box(const struct deluxe_fighter_state *state,
                                     const struct deluxe_content *content, int player);

// Returns the box of a live shot, whether or not it can hurt yet.
struct box fighter_deluxe_shot_box(const struct deluxe_shot *shot, const struct move_list *list);

// Returns a move's box where the body has it.
struct box fighter_deluxe_place_box(const struct deluxe_body *body, struct box box);

static inline bool deluxe_boxes_touch(struct box a, struct box b) {
    return a.width > 0 && b.width > 0 && a.x < b.x + b.width && b.x < a.x + a.width &&
           a.y < b.y + b.height && b.y < a.y + a.height;
}
