// Chooses a bot's next move: where it wants to go, and the safest way to set out.
#pragma once

#include "games/dodger/ai/deluxe/sight.h"

struct plan {
    struct vec move;    // Its length is 1 for full speed.
    struct vec gate_at; // This is where the gate that the bot chose is.
    bool trapped;
};

// Replaces the last plan. The bot can move in `directions` directions, which is 8 or 16.
void dodger_plan(struct plan *plan, const struct sight *sight, const struct bot *bot,
                 const struct temperament *temperament, const struct deluxe_state *state,
                 const struct deluxe_content *content, int directions);
