// Holds the versions of the classic and arcade rules. Replays and top tens name a version, so a
// released row, and every tuning, stage and map that it names, must never change. To tune a rule
// set, add a row and raise its count here.
#pragma once

#include "games/tanks/rules/content.h"

enum {
    TANKS_ARCADE_VERSIONS = 1,
    TANKS_CLASSIC_VERSIONS = 1,
};

// A version has either stages or a default map.
struct tanks_version {
    const struct tanks_tuning *tuning;
    // These are the campaign. Any other match that names no map plays on one of their maps.
    const struct stage *stages;
    int stage_count;
    const char *default_map; // A match that names no map plays on this one.
};

// Version 1 is the first row of each table.
extern const struct tanks_version tanks_arcade_versions[TANKS_ARCADE_VERSIONS];
extern const struct tanks_version tanks_classic_versions[TANKS_CLASSIC_VERSIONS];
