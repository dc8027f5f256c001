// Reports on a battle: its state line, and how far the campaign has come. These are members of
// struct rule_set.
#pragma once

#include "engine/game.h"

extern const char *const battle_features[];

json_t *battle_describe(const void *state, const void *content);
struct game_progress battle_progress(const void *state, const void *content);
