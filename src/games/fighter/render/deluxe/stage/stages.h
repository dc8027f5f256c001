// Lists the deluxe stages. Each is in a file of its own.
#pragma once

#include "games/fighter/render/deluxe/stage/layers.h"

extern const struct layered_stage fighter_market_stage, fighter_harbour_stage, fighter_roofs_stage,
    fighter_temple_stage, fighter_tower_stage, fighter_overload_stage, fighter_canal_stage;

// The list ends with NULL.
extern const struct layered_stage *const fighter_layered_stages[];

// Returns NULL if there is no such stage.
const struct layered_stage *fighter_find_stage(const char *name);

// Returns the stage that the match is on.
const struct layered_stage *fighter_scene_stage(const struct scene *scene);
