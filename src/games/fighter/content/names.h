// Lists the words by which files, options and state lines name things. Each list is in the order of
// its enum, and ends with NULL.
#pragma once

#include "games/fighter/rules/field.h"
#include "games/fighter/rules/moves.h"

extern const char *const fighter_action_names[ACTION_COUNT + 1];
extern const char *const fighter_face_names[];
extern const char *const fighter_anchor_names[];
extern const char *const fighter_limb_names[];

// This list starts with "auto", so a stage's name is at 1 more than its number.
extern const char *const fighter_stage_names[STAGE_COUNT + 2];
