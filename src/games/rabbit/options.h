// Defines the [rabbit] section of the settings, as typed fields.
#pragma once

#include "engine/game.h"

enum {
    RABBIT_STAGES = 8
};

// This says how two people play deluxe.
enum rabbit_mode {
    RABBIT_TOGETHER,
    RABBIT_DUEL,
};

struct rabbit_options {
    struct game_options common;
    enum rabbit_mode mode;
    int stage; // From 1.
};
