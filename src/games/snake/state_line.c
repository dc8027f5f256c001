#include "games/snake/state_line.h"

#include "games/snake/rules/state.h"

static json_t *describe_cell(struct cell cell) {
    return json_pack("[i, i]", cell.x, cell.y);
}

json_t *snake_describe(const void *memory, const void *content) {
    (void)content;
    const struct snake_state *state = memory;
    json_t *players = json_array();
    for (int player = 0; player < state->players; player++) {
        const struct snake *snake = &state->snakes[player];
        json_t *body = json_array();
        for (int i = 0; i < snake->length; i++) {
            json_array_append_new(body, describe_cell(snake->body[i]));
        }
        json_array_append_new(players,
                              json_pack("{s:o, s:i}", "body", body, "score", snake->score));
    }
    return json_pack("{s:o, s:o, s:o, s:i}", "players", players, "food", describe_cell(state->food),
                     "bonus", state->bonus_left > 0 ? describe_cell(state->bonus) : json_null(),
                     "level", state->level);
}
