// Defines the [dodger] section of the settings, as typed fields.
#pragma once

#include "engine/game.h"

struct dodger_options {
    struct game_options common;
    int pointer_speed; // In per cent.
    int wave;          // Deluxe starts at this wave.
};
