// Tells the cabinet how far a deluxe game has come, and what can be seen in it.
#pragma once

#include "engine/rules.h"

extern const char *const snake_features[];

struct game_progress snake_progress(const void *memory, const void *loaded);
