#include "games/tanks/state_line.h"

#include "games/tanks/rules/rules.h"
#include "games/tanks/rules/state.h"

json_t *tanks_describe_at(struct box box, json_t *more) {
    json_t *fields = json_pack("{s:f, s:f}", "x", (double)box.x / UNIT, "y", (double)box.y / UNIT);
    json_object_update_new(fields, more);
    return fields;
}

static json_t *describe_tank(const struct tanks_state *state, const struct tanks_tuning *tuning,
                             int player) {
    const struct tank *tank = &state->tanks[player];
    return tanks_describe_at(
        tank->box,
        json_pack("{s:i, s:i, s:s, s:i, s:i, s:i, s:i, s:b, s:i}", "size", tank->box.width / UNIT,
                  "lives", tank->lives, "facing", control_names[tank->heading], "speed",
                  tank->speed, "shell_speed", tuning->shell_speeds[tank->shell_grade], "reload_ms",
                  tank->reload_ticks * 1000 / TICKS_PER_SECOND, "shield", tank->shield_left,
                  "wrecked", !tank_on_field(tank), "score", tanks_status(state).scores[player]));
}

json_t *tanks_describe(const void *memory, const void *loaded) {
    const struct tanks_state *state = memory;
    const struct tanks_content *content = loaded;
    const struct tanks_map *map = tanks_map_of(state, content);
    json_t *players = json_array();
    json_t *shells = json_array();
    json_t *flags = state->flag_mode ? json_array() : json_null();
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct flag *flag = &state->flags[player];
        json_array_append_new(players, describe_tank(state, content->tuning, player));
        if (state->flag_mode) {
            json_array_append_new(
                flags, tanks_describe_at(flag->box, json_pack("{s:b}", "carried", flag->carried)));
        }
    }
    for (int i = 0; i < state->shell_count; i++) {
        const struct shell *shell = &state->shells[i];
        json_array_append_new(
            shells, tanks_describe_at(shell->box, json_pack("{s:f, s:i}", "size",
                                                            (double)shell->box.width / UNIT,
                                                            "player", shell->owner + 1)));
    }
    json_t *powerup = json_null();
    if (state->powerup.present) {
        powerup = tanks_describe_at(
            state->powerup.box, json_pack("{s:s}", "kind", tanks_power_marks[state->powerup.kind]));
    }
    return json_pack("{s:o, s:o, s:i, s:i, s:o, s:s, s:o, s:o}", "players", players, "shells",
                     shells, "wood", grid_count(&state->wood), "iron", grid_count(&map->iron),
                     "powerup", powerup, "map", map->name, "flags", flags, "stage",
                     state->campaign ? json_integer(state->stage + 1) : json_null());
}
