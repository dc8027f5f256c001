#include "games/tanks/deluxe_report.h"

#include "games/tanks/rules/deluxe/actors/players.h"
#include "games/tanks/state_line.h"

// These are the first bits of each group in `battle_features`.
enum {
    FEATURE_PLACES = 0,
    FEATURE_ENEMIES = FEATURE_PLACES + BATTLE_STAGES,
    FEATURE_PICKUPS = FEATURE_ENEMIES + ENEMY_KINDS,
    FEATURE_BOSSES = FEATURE_PICKUPS + PICKUP_KINDS,
    FEATURE_ATTACKS = FEATURE_BOSSES + BOSS_KINDS - 1,
    FEATURE_RAGES = FEATURE_ATTACKS + BOSS_ATTACKS,
    FEATURE_AIR_RAID = FEATURE_RAGES + 4,
    FEATURE_COUNT,
};

const char *const battle_features[FEATURE_COUNT + 1] = {
    "the outpost",
    "barrels",
    "the iron canyon",
    "the pit",
    "water",
    "brush",
    "the island",
    "the lagoon",
    "ice",
    "night",
    "the airfield",
    "the forge",
    "scout",
    "gunner",
    "armoured",
    "sapper",
    "skimmer",
    "mortar",
    "heavy tank",
    "small tank",
    "extra life",
    "speed",
    "fast shells",
    "quick reload",
    "gun",
    "freeze",
    "bomb",
    "fortify",
    "mines",
    "medals",
    "crawler",
    "snapper",
    "colossus",
    "volley",
    "fan",
    "ring",
    "barrage",
    "carpet",
    "charge",
    "dive",
    "beam",
    "crossed beams",
    "crawler's second phase",
    "snapper's second phase",
    "colossus's second phase",
    "colossus's third phase",
    "air raid",
    NULL,
};

static uint64_t bit(int feature) {
    return UINT64_C(1) << feature;
}

static uint64_t features_in_view(const struct battle_state *state) {
    const struct boss *boss = &state->boss;
    uint64_t features = bit(FEATURE_PLACES + state->stage);
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        if (enemy_on_field(&state->enemies[i])) {
            features |= bit(FEATURE_ENEMIES + (int)state->enemies[i].kind);
        }
    }
    for (int i = 0; i < state->pickup_count; i++) {
        features |= bit(FEATURE_PICKUPS + state->pickups[i].kind);
    }
    if (boss->kind != BOSS_NONE) {
        features |= bit(FEATURE_BOSSES + (int)boss->kind - 1);
        features |= boss->action == BOSS_ATTACKING ? bit(FEATURE_ATTACKS + (int)boss->attack) : 0;
        features |= boss->phase > 0 ? bit(FEATURE_RAGES + (int)boss->kind + boss->phase - 2) : 0;
    }
    return features | (state->raids > 0 && state->blast_count > 0 ? bit(FEATURE_AIR_RAID) : 0);
}

static const char *advice_for(const struct battle_state *state) {
    if (state->cleared) {
        return N_("Close kills score double. Medals keep a chain going.");
    }
    if (state->base_health == 0) {
        return N_("Stop whatever is nearest the beacon first.");
    }
    if (state->boss.kind != BOSS_NONE) {
        return N_("Dodge the red marks, then hit the open core.");
    }
    return state->stage < 2 ? N_("A red line means a shot. Step out of it.")
                            : N_("Hold button 2 to dodge without turning the gun.");
}

struct game_progress battle_progress(const void *memory, const void *loaded) {
    const struct battle_state *state = memory;
    const struct battle_content *content = loaded;
    if (state->mode != BATTLE_CAMPAIGN) {
        return (struct game_progress){1, 1, .lives_lost = state->players[0].lives_lost};
    }
    return (struct game_progress){
        .stage = state->stage + 1,
        .stages = content->stage_count,
        .boss = state->boss.kind == BOSS_NONE ? NULL : battle_boss_names[state->boss.kind],
        .cleared = state->cleared,
        .best_chain = max_int(state->players[0].best_chain, state->players[1].best_chain),
        .lives_lost = state->players[0].lives_lost,
        .features = features_in_view(state),
        .advice = advice_for(state),
    };
}

static json_t *describe_player(const struct battle_state *state, const struct battle_tuning *tuning,
                               int player) {
    const struct player *tank = &state->players[player];
    return tanks_describe_at(
        tank->box,
        json_pack("{s:i, s:i, s:s, s:i, s:i, s:i, s:i, s:b, s:i, s:b, s:s, s:i, s:i}", "size",
                  tank->box.width / UNIT, "lives", tank->lives, "facing",
                  control_names[tank->heading], "speed", battle_player_speed(state, tuning, player),
                  "shell_speed", battle_shell_speed(tank, tuning), "reload_ms",
                  battle_reload_ticks(tank, tuning) * 1000 / TICKS_PER_SECOND, "shield",
                  tank->shield_left, "wrecked", tank->joined && !player_on_field(tank), "score",
                  tank->score, "playing", tank->playing, "turret", control_names[tank->gun_heading],
                  "gun", tank->gun, "chain", tank->chain));
}

static json_t *describe_shells(const struct battle_state *state) {
    json_t *shells = json_array();
    for (int i = 0; i < state->shell_count; i++) {
        const struct battle_shell *shell = &state->shells[i];
        json_t *player = is_player(shell->owner) ? json_integer(shell->owner + 1) : json_null();
        json_array_append_new(
            shells,
            tanks_describe_at(shell->box, json_pack("{s:f, s:o}", "size", (double)SHELL_SIDE / UNIT,
                                                    "player", player)));
    }
    return shells;
}

static json_t *describe_enemies(const struct battle_state *state) {
    json_t *enemies = json_array();
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        const struct enemy *enemy = &state->enemies[i];
        if (enemy_on_field(enemy)) {
            json_array_append_new(
                enemies, tanks_describe_at(enemy->box, json_pack("{s:s, s:i, s:s}", "kind",
                                                                 battle_enemy_names[enemy->kind],
                                                                 "health", enemy->health, "facing",
                                                                 control_names[enemy->heading])));
        }
    }
    return enemies;
}

// This is the newest power-up on the field.
static json_t *describe_powerup(const struct battle_state *state) {
    for (int i = state->pickup_count - 1; i >= 0; i--) {
        int kind = state->pickups[i].kind;
        if (kind != PICKUP_MEDAL) {
            const char *name =
                kind < POWER_KINDS ? tanks_power_marks[kind] : battle_pickup_names[kind];
            return tanks_describe_at(state->pickups[i].box, json_pack("{s:s}", "kind", name));
        }
    }
    return json_null();
}

json_t *battle_describe(const void *memory, const void *loaded) {
    const struct battle_state *state = memory;
    const struct battle_content *content = loaded;
    const struct battle_stage *stage = &content->stages[state->stage];
    bool campaign = state->mode == BATTLE_CAMPAIGN;
    json_t *players = json_array();
    json_t *flags = state->mode == BATTLE_FLAG ? json_array() : json_null();
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct battle_flag *flag = &state->flags[i];
        json_array_append_new(players, describe_player(state, content->tuning, i));
        if (state->mode == BATTLE_FLAG) {
            json_array_append_new(
                flags, tanks_describe_at(flag->box, json_pack("{s:b}", "carried", flag->carried)));
        }
    }
    json_t *base =
        campaign ? tanks_describe_at(stage->base, json_pack("{s:i}", "health", state->base_health))
                 : json_null();
    return json_pack(
        "{s:o, s:o, s:i, s:i, s:o, s:s, s:o, s:o, s:o, s:i, s:o}", "players", players, "shells",
        describe_shells(state), "wood", grid_count(&state->wood), "iron", grid_count(&state->iron),
        "powerup", describe_powerup(state), "map", stage->map.name, "flags", flags, "stage",
        campaign ? json_integer(state->stage + 1) : json_null(), "enemies", describe_enemies(state),
        "enemies_left", battle_enemies_left(state, stage), "base", base);
}
