// Gives meter and points. Points favour risk: long combos, counter hits, and quick or clean wins.
#pragma once

#include "games/fighter/rules/deluxe/combat/contact.h"

enum feat {
    FEAT_FIRST_HIT,
    FEAT_COUNTER,
    FEAT_PUNISH,
    FEAT_DARING,
    FEAT_GUARD_BREAK,
};

void fighter_deluxe_gain_meter(const struct deluxe_context *context, int player, int amount);

// In these the player is the attacker.
void fighter_deluxe_reward_hit(const struct deluxe_context *context, int player,
                               const struct blow *blow, int damage);
void fighter_deluxe_reward_block(const struct deluxe_context *context, int player,
                                 const struct blow *blow, int damage);
void fighter_deluxe_reward_feat(const struct deluxe_context *context, int player, enum feat feat);
void fighter_deluxe_end_combo(const struct deluxe_context *context, int player);

// Adds to a row of the tally, whose points are paid later.
void fighter_deluxe_add_to_tally(struct deluxe_fighter_state *state, enum tally_item item,
                                 int count);
