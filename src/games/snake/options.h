// Defines the [snake] section of the settings, as typed fields.
#pragma once

#include "engine/game.h"

enum snake_mode {
    SNAKE_MODE_TOGETHER,
    SNAKE_MODE_DUEL,
};

struct snake_options {
    struct game_options common;
    int length; // This is 0 for auto.

    // Only deluxe reads these.
    int stage;
    enum snake_mode mode;
};
