// The [tanks] section of the settings, as typed fields.
#pragma once

#include "engine/game.h"
#include "games/tanks/rules/rules.h"

// The values of `common.rules`.
enum {
    TANKS_ARCADE,
    TANKS_CLASSIC,
};

struct tanks_options {
    struct game_options common;
    setting_text map;
    enum tanks_mode mode;
    int flags;
    int stage; // From 1.
};
