// This is the computer opponent. It knows its own body as it is now, sees its opponent as it was a
// moment ago, and answers with a joystick and buttons. Classic and arcade call it from inside their
// rules, so any change to what it decides needs a new version of both.
#pragma once

#include "games/fighter/rules/state.h"

enum {
    AI_LEVEL_COUNT = 5
};

// Returns the level, from 0, at which a lone player's opponent fights the state's bout.
int fighter_ai_level(const struct fighter_state *state, const struct fighter_content *content);

// Returns how many ticks late the computer sees its opponent at this level.
int fighter_ai_reaction_ticks(int level);

// Returns the HELD_ bits for the player's next tick. Call it once on every tick.
unsigned fighter_ai_decide(struct ai_memory *memory, int level, int player,
                           const struct fighter_state *state,
                           const struct fighter_content *content);
