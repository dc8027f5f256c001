// Holds the numbers of every version of classic and arcade. Replays depend on them, so a released
// version never changes. To retune a rule set, add a row to its table and raise its version here.
#pragma once

#include "engine/game.h"
#include "games/dodger/rules/tuning.h"

// These are the newest versions, and so the lengths of the tables.
enum {
    DODGER_CLASSIC_VERSION = 1,
    DODGER_ARCADE_VERSION = 1,
};

struct dodger_version {
    struct dodger_tuning tuning;
    // Each difficulty multiplies the tuning's growth, density and entry chance by its severity.
    double severities[DIFFICULTY_HARD + 1];
};

// Each table starts with version 1.
extern const struct dodger_version dodger_classic_versions[], dodger_arcade_versions[];
