// Defines the [fighter] section of the settings as typed fields, and the ways in which the game
// sets them.
#pragma once

#include "engine/game.h"

struct fighter_options {
    struct game_options common;
    setting_text fighters[MAX_PLAYERS];
    unsigned stage; // This is 0 for auto, or 1 more than the number of a stage.
    int bout;       // This counts from 1.
    bool practice, bonus;
};

// These are the rows of the title page, in every rule set.
extern const struct game_mode fighter_modes[];

// Returns true if the state is a ladder that was lost, and sets `options` to restart its last bout
// with the same fighter.
bool fighter_continue_options(const void *state, const void *content, void *options);
