#include "games/dodger/deluxe_progress.h"

#include "games/dodger/content/deluxe/names.h"
#include "games/dodger/rules/deluxe/actors/boss.h"

// These are where each group starts in the list of features.
enum {
    FIRST_TWIST = ENEMY_SEGMENT, // A segment is only part of a serpent.
    FIRST_BOSS = FIRST_TWIST + TWIST_KINDS,
    FIRST_ATTACK = FIRST_BOSS + BOSS_KINDS,
    FEATURE_GATE = FIRST_ATTACK + ATTACK_HAIL, // The other attacks count as their enemies.
    FEATURE_BEAM,
    FEATURE_COUNT,
};

// The state line counts a nova's charge up to this, as arcade's does.
enum {
    FULL_CHARGE = 30
};

const char *const dodger_deluxe_features[FEATURE_COUNT + 1] = {
    "mite",
    "drop",
    "dart",
    "serpent",
    "hail",
    "pod",
    "meteor",
    "vortex",
    "pinwheel",
    "hunter",

    "spore",
    "shot",
    [FIRST_TWIST] = "gold",
    "shield",
    "slow",
    "ambush",
    "spin",
    "gale",
    "front",
    "relay",
    [FIRST_BOSS] = "thunderhead",
    "eye",
    [FIRST_ATTACK] = "lightning",

    "charge",
    "rings",
    "spiral",
    "sweep",

    "inhale",
    [FEATURE_GATE] = "gate",
    "beam",
};

static json_t *describe_spark(const struct spark *spark, const struct deluxe_tuning *tuning) {
    return json_pack("{s:f, s:f, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "x", spark->at.x, "y",
                     spark->at.y, "shield", spark->shield, "score", spark->score, "lives",
                     spark->lives, "slow", spark->slow, "shrink", 0, "multiplier",
                     spark->multiplier, "charge",
                     FULL_CHARGE * spark->charge / tuning->nova_shards);
}

json_t *dodger_deluxe_describe(const void *memory, const void *loaded) {
    static const char *const stages[] = {"intro", "fight", "clear", "tally"};
    const struct deluxe_state *state = memory;
    const struct deluxe_content *content = loaded;
    json_t *players = json_array();
    for (int player = 0; player < MAX_PLAYERS && state->sparks[player].joined; player++) {
        json_array_append_new(players, describe_spark(&state->sparks[player], &content->tuning));
    }
    json_t *gates = json_array();
    for (const struct gate *gate = state->gates; gate < state->gates + state->gate_count; gate++) {
        json_array_append_new(gates, json_pack("{s:f, s:f, s:b}", "x", gate->at.x, "y", gate->at.y,
                                               "gold", gate->gold));
    }
    json_t *boss =
        state->boss.full_health == 0
            ? json_null()
            : json_pack("{s:i, s:i}", "health", state->boss.health, "phase", state->boss.phase + 1);
    return json_pack("{s:o, s:i, s:f, s:i, s:s, s:o, s:i, s:b, s:o}", "players", players, "dots",
                     state->enemy_count, "difficulty",
                     deluxe_wave_of(state, content)->pace * content->pace, "wave", state->wave,
                     "phase", stages[state->stage], "gates", gates, "shards", state->shard_count,
                     "beam", state->beam_left > 0, "boss", boss);
}

static uint64_t find_features(const struct deluxe_state *state, const struct deluxe_wave *wave) {
    uint64_t features = (uint64_t)(state->gate_count > 0) << FEATURE_GATE |
                        (uint64_t)(state->beam_left > 0) << FEATURE_BEAM;
    for (int i = 0; i < state->enemy_count; i++) {
        enum enemy_kind kind = state->enemies[i].kind;
        features |= (uint64_t)(kind != ENEMY_SEGMENT) << kind;
    }
    // The lasting twists show only as their gates and pick-ups do.
    uint64_t twists = state->twists >> LASTING_TWISTS << LASTING_TWISTS;
    for (int i = 0; i < state->gate_count; i++) {
        twists |= (uint64_t)state->gates[i].gold << TWIST_GOLD;
    }
    if (state->pickup.ticks_left > 0) {
        twists |= UINT64_C(1) << (state->pickup.power == POWER_SLOW ? TWIST_SLOW : TWIST_SHIELD);
    }
    if (state->boss.health > 0) {
        features |= UINT64_C(1) << (FIRST_BOSS + wave->boss);
        enum attack_kind attack = deluxe_boss_attack(&state->boss, wave)->kind;
        features |= (uint64_t)(state->boss.attack_age > 0 && attack < ATTACK_HAIL)
                    << (FIRST_ATTACK + attack);
    }
    return features | twists << FIRST_TWIST;
}

static const char *choose_advice(const struct deluxe_state *state) {
    if (state->cleared) {
        return N_("Lose no life, and the multiplier never halves.");
    }
    if (state->last_hit == HIT_BY_GATE) {
        return N_("Aim for the middle of a gate. Its ends kill.");
    }
    if (state->boss.health > 0) {
        return N_("Burst big swarms: each enemy flies at the boss.");
    }
    if (state->best_herd < 15) {
        return N_("Let the swarm come close, then dive through a gate.");
    }
    if (state->best_multiplier < 60 * state->wave) {
        return N_("Turn back for the shards. Each adds to the multiplier.");
    }
    return N_("Keep the nova for when you are surrounded.");
}

struct game_progress dodger_deluxe_progress(const void *memory, const void *loaded) {
    const struct deluxe_state *state = memory;
    const struct deluxe_wave *wave = deluxe_wave_of(state, loaded);
    return (struct game_progress){
        .stage = state->wave,
        .stages = DELUXE_WAVES,
        .boss = state->boss.health > 0 ? dodger_boss_names[wave->boss] : NULL,
        .cleared = state->cleared,
        .best_chain = state->best_multiplier,
        .lives_lost = state->lives_lost,
        .features = find_features(state, wave),
        .advice = choose_advice(state),
    };
}
