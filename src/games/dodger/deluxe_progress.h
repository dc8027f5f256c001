// Reports on a deluxe game: its state line, how far it has come, and what can be seen.
#pragma once

#include "engine/game.h"

// The list ends with NULL.
extern const char *const dodger_deluxe_features[];

json_t *dodger_deluxe_describe(const void *memory, const void *loaded);
struct game_progress dodger_deluxe_progress(const void *memory, const void *loaded);
