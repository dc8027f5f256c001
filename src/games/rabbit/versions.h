// Holds the numbers of every version of classic and arcade. Replays depend on them, so a released
// version never changes. To retune a rule set, add a row to its table and raise its version here.
#pragma once

#include "engine/game.h"
#include "games/rabbit/rules/tuning.h"

// These are the newest versions, and so the lengths of the tables.
enum {
    RABBIT_CLASSIC_VERSION = 1,
    RABBIT_ARCADE_VERSION = 1,
};

// A difficulty sets these two fields of the tuning.
struct rabbit_difficulty {
    int lives, first_stage;
};

struct rabbit_version {
    struct rabbit_tuning tuning;
    struct rabbit_difficulty difficulties[DIFFICULTY_HARD + 1];
};

// Each table starts with version 1.
extern const struct rabbit_version rabbit_classic_versions[], rabbit_arcade_versions[];
