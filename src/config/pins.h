// The [gpio] section: which of a Raspberry Pi's pins each control is wired to.
#pragma once

#include "base/controls.h"
#include "config/problems.h"
#include "config/section.h"

enum {
    // Each control of player 1, each of player 2, and the service button.
    PINS_LINES = MAX_PLAYERS * CONTROL_COUNT + 1,
    PIN_NONE = -1,
};

extern const struct setting pins_rows[];

// The GPIO number of each line. A pin that is named twice serves the first, and is a problem of the
// file `path` if `problems` is not NULL. Returns whether any line has a pin.
bool pins_read(const struct section *section, int pins[PINS_LINES], const char *path,
               struct problems *problems);
