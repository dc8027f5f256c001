// Plays the bonus round for a bot.
#pragma once

#include "games/fighter/ai/deluxe/context.h"

// Returns the HELD_ bits that walk to the next melon and hit it.
unsigned fighter_deluxe_chase_melons(const struct deluxe_ai *ai);
