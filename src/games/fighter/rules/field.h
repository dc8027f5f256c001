// Defines the place where bouts are fought: its size, its floor and its stages.
#pragma once

#include "base/common.h"
#include "base/geometry.h"

enum {
    FIELD_WIDTH = 1280,
    FIELD_HEIGHT = 720,
    FLOOR = 650,
    // The rules measure positions in subunits, of which a field unit has this many. A speed in
    // units a second is then also the step of one tick, and every number is whole.
    SUBUNITS = TICKS_PER_SECOND,
};

enum stage {
    STAGE_MARKET,
    STAGE_HARBOUR,
    STAGE_ROOFS,
    STAGE_COUNT,
};

// Converts a position in subunits, whose y is 0 on the floor, to field units.
static inline struct vec field_point(int x, int y) {
    return (struct vec){(double)x / SUBUNITS, FLOOR + (double)y / SUBUNITS};
}
