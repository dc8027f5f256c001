#include "games/rabbit/state_line.h"

#include "games/rabbit/rules/state.h"

static json_t *describe_row(const struct row *row) {
    json_t *line = json_pack("{s:f, s:i}", "y", row->y, "pattern", row->pattern);
    if (row->treat != TREAT_NONE) {
        json_object_set_new(line, row->treat == TREAT_PEACH ? "peach" : "carrot",
                            json_integer(row->treat_lane));
    }
    return line;
}

json_t *rabbit_describe(const void *memory, const void *content) {
    (void)content;
    const struct rabbit_state *state = memory;
    json_t *players = json_array();
    json_t *rows = json_array();
    for (int player = 0; player < state->players; player++) {
        const struct rabbit *rabbit = &state->rabbits[player];
        json_array_append_new(players, json_pack("{s:i, s:i, s:i, s:i}", "lane", rabbit->lane,
                                                 "score", rabbit->score, "lives", rabbit->lives,
                                                 "multiplier", rabbit_multiplier(rabbit)));
    }
    for (int i = 0; i < state->row_count; i++) {
        json_array_append_new(rows, describe_row(&state->rows[i]));
    }
    return json_pack("{s:o, s:o, s:i}", "players", players, "rows", rows, "stage", state->stage);
}
