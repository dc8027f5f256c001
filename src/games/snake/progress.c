#include "games/snake/progress.h"

#include <glib.h>

#include "base/language.h"
#include "games/snake/rules/deluxe/mongoose.h"

enum feature {
    FEATURE_BEETLES, // There is one for each kind of beetle, and then one for each look.
    FEATURE_LOOKS = BEETLE_KINDS,
    FEATURE_FRUIT = FEATURE_LOOKS + LOOK_COUNT,
    FEATURE_CATCH,
    FEATURE_PEPPER,
    FEATURE_LANTERN,
    FEATURE_MOVING_HEDGES,
    FEATURE_STRIKES, // There is one for each kind of strike.
    FEATURE_DOUBLE_POUNCE = FEATURE_STRIKES + STRIKE_RUSH,
    FEATURE_CROSS,
    FEATURE_COUNT,
};

const char *const snake_features[] = {
    "sleeper", "patrol",        "stag",          "scarab",  "marcher",     "hunter",
    "snail",   "moth",          "cabbages",      "tunnels", "pepper_rows", "streams",
    "lotus",   "fountains",     "den",           "night",   "toadstools",  "pines",
    "topiary", "roses",         "frost",         "throne",  "fruit",       "catch",
    "pepper",  "lantern",       "moving_hedges", "spout",   "owl",         "pounce",
    "rush",    "double_pounce", "cross",         NULL,
};

_Static_assert(COUNT_OF(snake_features) == FEATURE_COUNT + 1, "each feature needs a name");

static uint64_t bit(int feature, bool is_seen) {
    return (uint64_t)is_seen << feature;
}

static uint64_t features_of(const struct maze_state *state, const struct maze_stage *stage) {
    uint64_t seen =
        bit(FEATURE_LOOKS + stage->look, true) |
        bit(FEATURE_FRUIT, state->halves[0].has_fruit || state->halves[1].has_fruit) |
        bit(FEATURE_PEPPER, state->snakes[0].pepper || state->snakes[1].pepper) |
        bit(FEATURE_LANTERN, state->light > 0) |
        bit(FEATURE_MOVING_HEDGES, stage->twist == TWIST_HEDGES && state->twist_time > 0);
    for (int i = 0; i < BEETLE_LIMIT; i++) {
        const struct beetle *beetle = &state->beetles[i];
        seen |= bit(FEATURE_BEETLES + beetle->kind, beetle->mode != MODE_GONE) |
                bit(FEATURE_CATCH, beetle->mode == MODE_CAUGHT);
    }
    int rushes = 0;
    for (int i = 0; i < STRIKE_LIMIT; i++) {
        enum strike_kind kind = state->strikes[i].kind;
        seen |= bit(FEATURE_STRIKES + (int)kind - STRIKE_SPOUT, kind != STRIKE_NONE);
        rushes += kind == STRIKE_RUSH;
    }
    const struct mongoose *mongoose = &state->mongoose;
    bool pounces_again =
        mongoose->mode == MONGOOSE_LEAPING && mongoose->next_attack > 1 &&
        stage->patterns[snake_boss_phase(mongoose, stage)][mongoose->next_attack - 2] ==
            ATTACK_POUNCE;
    return seen | bit(FEATURE_CROSS, rushes > 1) | bit(FEATURE_DOUBLE_POUNCE, pounces_again);
}

static const char *advice_for(const struct maze_state *state) {
    switch (state->phase == PHASE_ENDING ? CAUSE_NONE : state->snakes[0].cause) {
    case CAUSE_BODY:
        return N_("Close a loop only round beetles, or dash over your tail.");
    case CAUSE_BEETLE:
        return N_("When time slows, press button 1 to dash through.");
    case CAUSE_STRIKE:
        return N_("Turn away as soon as the ground is marked.");
    case CAUSE_CLOCK:
        return N_("Clear one half at a time, and then eat its fruit.");
    case CAUSE_NONE:
        break;
    }
    return N_("Go from catch to catch, and the points keep doubling.");
}

struct game_progress snake_progress(const void *memory, const void *loaded) {
    const struct maze_state *state = memory;
    const struct maze_content *content = loaded;
    const struct maze_stage *stage = &content->stages[state->stage];
    return (struct game_progress){
        .stage = state->stage + 1,
        .stages = content->stage_count,
        .boss = stage->boss_phases && state->phase <= PHASE_PLAY ? "mongoose" : NULL,
        .cleared = state->phase == PHASE_ENDING,
        .best_chain = MAX(state->snakes[0].best_chain, state->snakes[1].best_chain),
        .lives_lost = state->snakes[0].lives_lost,
        .features = features_of(state, stage),
        .advice = advice_for(state),
    };
}
