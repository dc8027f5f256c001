// Holds the tuning of each version of snake's rule sets. Replays are played with the tuning that
// they were recorded with, so tuning means adding a row and raising the version, never editing a
// row.
#pragma once

#include "games/snake/rules/state.h"

// These are the newest versions, which new matches play.
enum {
    SNAKE_CLASSIC_VERSION = 1,
    SNAKE_ARCADE_VERSION = 1,
};

// Version 1 is at index 0.
extern const struct snake_tuning snake_classic_versions[], snake_arcade_versions[];
