// Holds the versions of the deluxe rules. A released row, and every stage and arena that it names,
// must never change. To tune the rules, add a row and raise the count here.
#pragma once

#include "games/tanks/rules/deluxe/content.h"

enum {
    BATTLE_VERSIONS = 1
};

struct battle_version {
    const struct battle_tuning *tuning;
    const char *stages[BATTLE_STAGES]; // These are files in assets/tanks/stages/.
    int arenas; // A match that names no map plays on one of this many, from the first.
};

// Version 1 is the first row.
extern const struct battle_version battle_versions[BATTLE_VERSIONS];
