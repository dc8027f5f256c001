#include "games/snake/state_line.h"

#include "games/snake/rules/deluxe/maze.h"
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

static json_t *describe_maze_snake(const struct maze_snake *snake) {
    json_t *body = json_array();
    for (int i = 0; i < snake->length && snake->status != STATUS_OUT; i++) {
        json_array_append_new(body, describe_cell(snake->body[i]));
    }
    return json_pack("{s:o, s:i, s:i, s:i, s:i, s:b}", "body", body, "score", snake->score, "lives",
                     snake->lives, "chain", snake->chain, "rounds", snake->rounds, "waiting",
                     snake->status == STATUS_WAITING);
}

json_t *snake_describe_deluxe(const void *memory, const void *content) {
    (void)content;
    static const char *const phases[] = {"entrance",   "play", "cleared", "tally",
                                         "round_over", "over", "ending"};
    const struct maze_state *state = memory;
    json_t *players = json_array();
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (state->snakes[player].status != STATUS_ABSENT) {
            json_array_append_new(players, describe_maze_snake(&state->snakes[player]));
        }
    }
    const struct maze_half *half = &state->halves[!state->halves[0].has_fruit];
    return json_pack("{s:o, s:o, s:n, s:i, s:s, s:[i, i], s:i}", "players", players, "food",
                     half->has_fruit ? describe_cell(half->fruit) : json_null(), "bonus", "level",
                     state->stage + 1, "phase", phases[state->phase], "berries",
                     snake_count_berries(state, 0), snake_count_berries(state, 1), "fruit_eaten",
                     state->fruit_eaten);
}
