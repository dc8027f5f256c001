// Runs the bonus round, in which melons and firecrackers are tossed at player 1.
#pragma once

#include "games/fighter/rules/deluxe/state.h"

enum {
    TARGET_GRAVITY = 20
};

// Tosses and moves the targets, and smashes those that are hit.
void fighter_deluxe_step_bonus(const struct deluxe_context *context);
