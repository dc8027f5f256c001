// Defines the [snake] section of the settings, as typed fields.
#pragma once

#include "engine/game.h"

struct snake_options {
    struct game_options common;
    int length; // This is 0 for auto.
};
