// Defines the field's size, and where dots enter it.
#pragma once

#include "base/geometry.h"

enum {
    DODGER_WIDTH = 900,
    DODGER_HEIGHT = 550,
    DODGER_ENTRY_GAP = 20, // A dot starts this far outside the field.
};

static const struct vec dodger_middle = {DODGER_WIDTH / 2.0, DODGER_HEIGHT / 2.0};

static inline bool dodger_in_field(struct vec at) {
    return at.x >= 0 && at.x <= DODGER_WIDTH && at.y >= 0 && at.y <= DODGER_HEIGHT;
}

// Returns how far a dot that flies along the unit vector `heading` has come from its entry when it
// reaches the point `through`.
double dodger_distance_from_entry(struct vec through, struct vec heading);
