// The [fighter] section of the settings, as typed fields.
#pragma once

#include "engine/game.h"

// The values of `common.rules`.
enum {
    FIGHTER_ARCADE,
    FIGHTER_CLASSIC,
};

struct fighter_options {
    struct game_options common;
    setting_text fighters[MAX_PLAYERS];
    unsigned stage; // This is 0 for auto, or 1 more than the index of a stage.
    int bout;       // From 1.
    bool practice;
};
