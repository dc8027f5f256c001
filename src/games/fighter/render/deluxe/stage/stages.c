#include "games/fighter/render/deluxe/stage/stages.h"

#include <string.h>

#include "games/fighter/render/deluxe/view.h"

const struct layered_stage *const fighter_layered_stages[] = {
    [DELUXE_MARKET] = &fighter_market_stage,
    [DELUXE_HARBOUR] = &fighter_harbour_stage,
    [DELUXE_ROOFS] = &fighter_roofs_stage,
    [DELUXE_TEMPLE] = &fighter_temple_stage,
    [DELUXE_TOWER] = &fighter_tower_stage,
    &fighter_overload_stage,
    &fighter_canal_stage,
    NULL,
};

const struct layered_stage *fighter_find_stage(const char *name) {
    const struct layered_stage *const *stage = fighter_layered_stages;
    while (*stage && strcmp((*stage)->name, name) != 0) {
        stage++;
    }
    return *stage;
}

const struct layered_stage *fighter_scene_stage(const struct scene *scene) {
    const struct deluxe_fighter_state *state = scene->state;
    if (state->bonus.playing) {
        return &fighter_canal_stage;
    }
    return state->stage == DELUXE_TOWER && deluxe_is_overloaded(state)
               ? &fighter_overload_stage
               : fighter_layered_stages[state->stage];
}
