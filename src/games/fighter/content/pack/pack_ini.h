// Reads a pack's fighter.ini.
#pragma once

#include "games/fighter/content/pack.h"

enum {
    PACK_NAME_LIMIT = 16, // In characters.
};

// These are the settings of an animation.
enum pack_key {
    PACK_TICKS,
    PACK_SCALE,
    PACK_OFFSET,
    PACK_OFFSET_X,
    PACK_BOX,
    PACK_KEYS,
};

enum pack_fit {
    FIT_AUTO,
    FIT_YES,
    FIT_NO,
};

// This is what the file says besides the values that go straight into the pack.
struct pack_ini {
    enum pack_fit fit;
    int lines[ACTION_COUNT][PACK_KEYS]; // The line that gave each setting a value, or 0.
};

// Sets what the file names in `pack` and `ini`. A wrong line is a problem, and changes nothing.
// Returns false, with a problem added, if the file cannot be read.
bool fighter_read_pack_ini(const char *path, struct pack *pack, struct pack_ini *ini,
                           struct problems *problems);
