// Finds where a blow, shot or throw touches the opponent. hits.h carries out what is found here.
// The boxes that are returned are in the field, in subunits. A box with no width touches nothing.
#pragma once

#include "games/fighter/rules/state.h"

struct contact {
    int action; // This is 0 if nothing was touched.
    int way;    // The victim is pushed right if this is 1, and left if it is -1.
    struct move move;
    struct vec at;
    bool blocked;
    bool counter; // The victim was starting an attack.
};

// Returns where a box of one of the body's moves is now.
struct box fighter_place_box(const struct body *body, struct box box);

bool fighter_boxes_touch(struct box a, struct box b);

// These return the boxes in which the body can be hit, in which it hits, and in which its shot
// does.
struct box fighter_hurt_box(const struct body *body, const struct stats *stats);
struct box fighter_attack_box(const struct body *body, const struct stats *stats);
struct box fighter_shot_box(const struct body *body, const struct stats *stats);

bool fighter_in_throw_range(const struct step_context *context, int player);

// Returns how the player's attack, or else the player's shot, touches the opponent on this tick.
struct contact fighter_find_contact(const struct step_context *context, int player);
