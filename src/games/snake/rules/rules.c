#include "games/snake/rules/rules.h"

#include <string.h>

#include "games/snake/rules/garden.h"
#include "games/snake/rules/hash.h"
#include "games/snake/rules/invariants.h"
#include "games/snake/rules/steering.h"

// In a duel, player 2 starts as player 1 rotated by half a turn about the middle of the field.
static void place(struct snake *snake, const struct snake_tuning *tuning, int player, int players) {
    int x = tuning->length - 1;
    int y = 0;
    if (tuning->starts_mid_field) {
        x = clamp_int(SNAKE_COLUMNS / 2 - (players == 2 ? 6 : 0), x, SNAKE_COLUMNS - 1);
        y = SNAKE_ROWS / 2 - (players == 2 ? 5 : 0);
    }
    snake->heading = player == 0 ? CONTROL_RIGHT : CONTROL_LEFT;
    snake->length = tuning->length;
    snake->since_turn = tuning->settle_ticks;
    snake->body[0] = player == 0 ? (struct cell){(int16_t)x, (int16_t)y}
                                 : (struct cell){(int16_t)(SNAKE_COLUMNS - 1 - x),
                                                 (int16_t)(SNAKE_ROWS - 1 - y)};
    for (int i = 1; i <= snake->length; i++) {
        snake->body[i] = cell_towards(snake->body[i - 1], heading_reversed(snake->heading));
    }
}

static void start(void *memory, const void *content, int players, uint64_t seed) {
    struct snake_state *state = memory;
    state->rng = rng_seeded(seed, 0);
    state->players = players;
    state->level = 1;
    state->food = (struct cell){-1, -1};
    for (int player = 0; player < players; player++) {
        place(&state->snakes[player], content, player, players);
    }
    snake_pick_free_cell(state, &state->food);
}

static void report(struct events *events, enum snake_event kind, int player, struct cell cell,
                   int value) {
    events_add(events, (struct event){kind, player, cell_centre(cell), .value = value});
}

// The speed follows all the fruit eaten, so that both sides of a duel have the same.
static int speed_of(const struct snake_state *state, const struct snake_tuning *tuning,
                    const struct snake *snake) {
    int speed =
        clamp_int(tuning->speed + state->eaten * tuning->speed_per_fruit, 0, tuning->top_speed);
    return snake->dashing ? speed * tuning->dash_percent / 100 : speed;
}

static bool is_deadly(const struct snake_state *state, int player, struct cell cell) {
    if (!cell_on_grid(cell) || state->ground[cell.y][cell.x] == GROUND_WALL) {
        return true;
    }
    for (int other = 0; other < state->players; other++) {
        const struct snake *snake = &state->snakes[other];
        // A snake's own tail leaves its cell on the same step, unless it is growing.
        int solid = snake->length - (other == player && snake->growth_due == 0);
        for (int i = 0; i < solid; i++) {
            if (cell_equal(snake->body[i], cell)) {
                return true;
            }
        }
    }
    return false;
}

static void apply_queued_turn(struct snake *snake) {
    snake->heading = snake_next_heading(snake);
    if (snake->turn_count > 0) {
        snake->turns[0] = snake->turns[1];
        snake->turn_count--;
    }
}

static void crash(struct snake_state *state, int player, struct events *events) {
    struct snake *snake = &state->snakes[player];
    apply_queued_turn(snake);
    snake->crashed = state->over = true;
    snake->dashing = false;
    report(events, SNAKE_CRASHED, player, snake->body[0], 0);
}

static void eat_food(struct snake_state *state, const struct snake_tuning *tuning, int player,
                     struct events *events) {
    struct snake *snake = &state->snakes[player];
    snake->combo = clamp_int(snake->combo + 1, 1, tuning->top_combo);
    snake->combo_left = tuning->combo_ticks;
    snake->score += tuning->fruit_points * snake->combo;
    snake->growth_due += tuning->growth;
    state->eaten++;
    report(events, SNAKE_ATE, player, state->food, tuning->fruit_points * snake->combo);
}

// The bonus fruit is worth 20 times an ordinary one at first, and 5 times as it is about to go.
static void eat_bonus(struct snake_state *state, const struct snake_tuning *tuning, int player,
                      struct events *events) {
    int points = tuning->fruit_points * (5 + 15 * state->bonus_left / tuning->bonus_ticks);
    state->snakes[player].score += points;
    state->snakes[player].combo_left = tuning->combo_ticks;
    state->bonus_left = 0;
    report(events, SNAKE_BONUS_EATEN, player, state->bonus, points);
}

static void advance(struct snake_state *state, const struct snake_tuning *tuning, int player,
                    struct cell to, struct events *events) {
    struct snake *snake = &state->snakes[player];
    apply_queued_turn(snake);
    snake->progress -= SNAKE_STEP;
    snake->waited = 0;
    if (cell_equal(to, state->food)) {
        eat_food(state, tuning, player, events);
    } else if (state->bonus_left > 0 && cell_equal(to, state->bonus)) {
        eat_bonus(state, tuning, player, events);
    }
    memmove(snake->body + 1, snake->body, snake->length * sizeof(struct cell));
    snake->body[0] = to;
    if (snake->growth_due > 0) {
        snake->growth_due--;
        snake->length++;
        snake->body[snake->length] = snake->body[snake->length - 1];
    }
}

// Returns true if both snakes move into one cell, or one runs into the other's face.
static bool meet_head_on(const struct snake_state *state, const bool due[],
                         const struct cell to[]) {
    if (state->players < 2) {
        return false;
    }
    const struct snake *snakes = state->snakes;
    bool face_to_face =
        cell_equal(to[0], snakes[1].body[0]) && cell_equal(to[1], snakes[0].body[0]);
    return (face_to_face && (due[0] || due[1])) || (due[0] && due[1] && cell_equal(to[0], to[1]));
}

// Everything is judged before anything moves, so that neither player has an advantage.
static void move_snakes(struct snake_state *state, const struct snake_tuning *tuning,
                        struct events *events) {
    bool due[MAX_PLAYERS] = {false};
    bool blocked[MAX_PLAYERS] = {false};
    struct cell to[MAX_PLAYERS] = {0};
    for (int player = 0; player < state->players; player++) {
        struct snake *snake = &state->snakes[player];
        snake->progress += speed_of(state, tuning, snake);
        due[player] = snake->progress >= SNAKE_STEP;
        to[player] = cell_towards(snake->body[0], snake_next_heading(snake));
        blocked[player] = due[player] && is_deadly(state, player, to[player]);
    }
    bool head_on = meet_head_on(state, due, to);
    for (int player = 0; player < state->players; player++) {
        struct snake *snake = &state->snakes[player];
        if (head_on || blocked[player]) {
            snake->progress = SNAKE_STEP;
            if (head_on || snake->waited++ == tuning->grace_ticks) {
                crash(state, player, events);
            }
        } else if (due[player]) {
            advance(state, tuning, player, to[player], events);
        }
    }
}

static void replace_food(struct snake_state *state, const struct snake_tuning *tuning,
                         struct events *events) {
    if (tuning->fruit_per_level > 0 && state->eaten % tuning->fruit_per_level == 0) {
        snake_plant_level(state, ++state->level);
        state->sprout_left = tuning->sprout_ticks;
        report(events, SNAKE_LEVEL_BEGAN, 0, state->food, state->level);
    }
    if (!snake_pick_free_cell(state, &state->food)) {
        state->filled = !state->over;
        state->over = true;
        report(events, SNAKE_FILLED, 0, state->food, 0);
    } else if (tuning->fruit_per_bonus > 0 && state->eaten % tuning->fruit_per_bonus == 0 &&
               state->bonus_left == 0 && snake_pick_free_cell(state, &state->bonus)) {
        state->bonus_left = tuning->bonus_ticks;
        report(events, SNAKE_BONUS_CAME, 0, state->bonus, 0);
    }
}

static void run_timers(struct snake_state *state, struct events *events) {
    if (state->bonus_left > 0 && --state->bonus_left == 0) {
        report(events, SNAKE_BONUS_WENT, 0, state->bonus, 0);
    }
    bool time_is_up = state->sprout_left > 0 && --state->sprout_left == 0;
    if (state->level > 1 && state->sprout_left == 0 && snake_raise_walls(state) > 0 && time_is_up) {
        report(events, SNAKE_WALLS_ROSE, 0, state->food, 0);
    }
    for (int player = 0; player < state->players; player++) {
        struct snake *snake = &state->snakes[player];
        if (snake->combo_left > 0 && --snake->combo_left == 0) {
            snake->combo = 0;
        }
    }
}

static void step(void *memory, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct snake_state *state = memory;
    const struct snake_tuning *tuning = content;
    if (state->over) {
        return;
    }
    run_timers(state, events);
    for (int player = 0; player < state->players; player++) {
        struct snake *snake = &state->snakes[player];
        if (snake_steer(snake, tuning, &controls[player])) {
            report(events, SNAKE_TURNED, player, snake->body[0], snake_facing(snake));
        }
        bool dashing = tuning->dash_percent > 100 && controls[player].held & HELD_BUTTON1;
        if (dashing && !snake->dashing) {
            report(events, SNAKE_DASHED, player, snake->body[0], 0);
        }
        snake->dashing = dashing;
    }
    int eaten = state->eaten;
    move_snakes(state, tuning, events);
    if (state->eaten > eaten) {
        replace_food(state, tuning, events);
    }
}

static int winner_of(const struct snake_state *state) {
    const struct snake *snakes = state->snakes;
    if (!state->over || state->players == 1) {
        return state->filled ? 1 : WINNER_NONE;
    }
    return state->filled ? winner_by_higher(snakes[0].score, snakes[1].score)
                         : winner_by_higher(!snakes[0].crashed, !snakes[1].crashed);
}

static struct game_status status(const void *memory) {
    const struct snake_state *state = memory;
    return (struct game_status){state->over, winner_of(state),
                                .scores = {state->snakes[0].score, state->snakes[1].score}};
}

const struct game_rules snake_rules = {
    .state_size = sizeof(struct snake_state),
    .start = start,
    .step = step,
    .status = status,
    .hash = snake_hash_state,
    .check_invariants = snake_check_invariants,
};
