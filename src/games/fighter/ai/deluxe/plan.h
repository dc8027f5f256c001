// Chooses a line of a fighter's plan, and follows it through the controls.
#pragma once

#include "games/fighter/ai/deluxe/context.h"

enum {
    NO_DEADLINE = 1000,
    LEAP_GAP = 380, // A jump or a roll past a shot reaches its owner from this near.
};

// Takes up one of the plan's lines for the situation, among those that can work from here and can
// hit within `deadline` ticks. Returns false if there is none.
bool fighter_deluxe_choose_line(const struct deluxe_ai *ai, int situation, int deadline);

void fighter_deluxe_drop_line(struct deluxe_ai_memory *memory);

static inline bool deluxe_ai_has_line(const struct deluxe_ai_memory *memory) {
    return memory->footwork != FOOTWORK_NONE || hands_are_busy(&memory->hands);
}

// Returns the HELD_ bits for this tick of the plan's chosen line.
unsigned fighter_deluxe_follow_line(const struct deluxe_ai *ai);

// Returns the HELD_ bits of a block, which is low unless a blow from above has been seen.
unsigned fighter_deluxe_guard(const struct deluxe_ai *ai);
