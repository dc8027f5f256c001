// These are the computer players of the deluxe fighter. Both play through the controls.
#pragma once

#include "engine/rules.h"

// This is a model of a person, of the bot's skill.
extern const struct game_bot fighter_deluxe_bot;

// This is the ladder's opponent. It gets better with each bout and with the difficulty, and better
// still against a player whom it can read.
extern const struct game_bot fighter_deluxe_opponent;
