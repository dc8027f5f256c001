#include "games/snake/rules/deluxe/beetles.h"

#include "games/snake/rules/deluxe/maze.h"

enum {
    ARRIVAL_TICKS = 50,
    ARRIVAL_DISTANCE = 8, // No beetle comes up nearer than this to a head.
    PARTNER_BEETLES = 2,  // Two players meet this many more patrols.
    COLUMN_LENGTH = 5,
    REARING_TICKS = 36,
    CHARGE_TICKS = 60,
    STAG_SIGHT = 9,
    BEETLE_POINTS = 50,
    TOP_DOUBLINGS = 7,
    SCARAB_DOUBLINGS = 3, // A scarab moves a streak on by this much more than another beetle.
};

static const int speed_percents[BEETLE_KINDS] = {
    [BEETLE_PATROL] = 100, [BEETLE_STAG] = 80,  [BEETLE_SCARAB] = 170, [BEETLE_MARCHER] = 100,
    [BEETLE_HUNTER] = 135, [BEETLE_SNAIL] = 30, [BEETLE_MOTH] = 70,
};
static const int charge_percent = 360;

bool snake_beetle_is_deadly(const struct beetle *beetle) {
    return beetle->kind != BEETLE_SCARAB && beetle->mode >= MODE_WALKING &&
           beetle->mode <= MODE_CHARGING;
}

bool snake_beetle_is_loose(const struct beetle *beetle) {
    return beetle->mode != MODE_GONE && beetle->mode != MODE_CAUGHT;
}

bool snake_beetle_covers(const struct beetle *beetle, struct cell cell) {
    return cell_equal(beetle->cell, cell) ||
           (beetle->progress < MAZE_STEP / 2 && cell_equal(beetle->from, cell));
}

struct beetle *snake_add_beetle(struct maze_state *state, enum beetle_kind kind, struct cell cell) {
    for (struct beetle *beetle = state->beetles; beetle < state->beetles + BEETLE_LIMIT; beetle++) {
        if (beetle->mode == MODE_GONE) {
            bool sleeps = kind == BEETLE_SLEEPER;
            *beetle = (struct beetle){cell,          cell,
                                      MAZE_STEP,     sleeps ? 0 : EMERGE_TICKS,
                                      (uint8_t)kind, .mode = sleeps ? MODE_ASLEEP : MODE_EMERGING};
            return beetle;
        }
    }
    return NULL;
}

int snake_beetle_points(int streak) {
    return BEETLE_POINTS << clamp_int(streak, 0, TOP_DOUBLINGS);
}

void snake_catch_beetle(struct beetle *beetle, int player, int delay) {
    beetle->mode = MODE_CAUGHT;
    beetle->owner = (uint8_t)player;
    beetle->timer = (int16_t)delay;
}

static bool has_snake(const struct maze_state *state, struct cell cell) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct maze_snake *snake = &state->snakes[player];
        for (int i = 0; snake->status == STATUS_RUNNING && i < snake->length; i++) {
            if (cell_equal(snake->body[i], cell)) {
                return true;
            }
        }
    }
    return false;
}

// Beetles keep off the moving hedges' paths, so that none is ever shut in.
static bool is_walkable(const struct maze_state *state, struct cell cell) {
    return maze_is_open(state, cell) && maze_tile(state, cell) != TILE_GATE_A &&
           maze_tile(state, cell) != TILE_GATE_B;
}

// Scores a heading for the beetle, which takes the one with the highest score.
static int preference(struct maze_state *state, const struct beetle *beetle, int heading) {
    if (heading == heading_reversed(beetle->heading)) {
        return -1000;
    }
    struct cell next = cell_towards(beetle->cell, heading);
    if (beetle->kind == BEETLE_MARCHER) {
        // Every marcher of a column makes the same choice in the same place.
        struct rng route = rng_seeded(beetle->owner, next.y * MAZE_COLUMNS + next.x);
        return rng_below(&route, 100);
    }
    int noise = rng_below(&state->rng, 10);
    const struct maze_snake *snake = snake_nearest(state, beetle->cell);
    if (snake && (beetle->kind == BEETLE_HUNTER || beetle->kind == BEETLE_SCARAB)) {
        int distance = cell_distance(next, snake->body[0]);
        return noise + (beetle->kind == BEETLE_HUNTER ? -10 : 10) * distance;
    }
    bool goes_straight = beetle->mode == MODE_CHARGING || beetle->kind == BEETLE_MOTH;
    // Patrols and snails keep to the bare paths, so that the trail is the safest way.
    noise -= (beetle->kind == BEETLE_PATROL || beetle->kind == BEETLE_SNAIL) &&
                     cell_set_has(&state->berries, next)
                 ? 20
                 : 0;
    return noise + (heading != beetle->heading ? 0 : goes_straight ? 100 : 3);
}

static bool faces_a_head(const struct maze_state *state, const struct beetle *beetle) {
    const struct maze_snake *snake = snake_nearest(state, beetle->cell);
    return snake && beetle->kind != BEETLE_SCARAB &&
           cell_equal(cell_towards(beetle->cell, beetle->heading), snake->body[0]);
}

static bool sees_a_head(const struct maze_state *state, const struct beetle *beetle) {
    const struct maze_snake *snake = snake_nearest(state, beetle->cell);
    struct cell cell = beetle->cell;
    for (int i = 0; snake && i < STAG_SIGHT && maze_is_open(state, cell); i++) {
        cell = cell_towards(cell, beetle->heading);
        if (cell_equal(cell, snake->body[0])) {
            return true;
        }
    }
    return false;
}

static void walk_on(struct maze_state *state, struct beetle *beetle) {
    int best = NO_HEADING;
    int best_preference = 0;
    for (int heading = CONTROL_UP; heading <= CONTROL_RIGHT; heading++) {
        struct cell next = cell_towards(beetle->cell, heading);
        bool can_fly = beetle->kind == BEETLE_MOTH && maze_contains(next);
        if ((can_fly || is_walkable(state, next)) && !has_snake(state, next)) {
            int own = preference(state, beetle, heading);
            if (best == NO_HEADING || own > best_preference) {
                best = heading;
                best_preference = own;
            }
        }
    }
    if (best == NO_HEADING) {
        return;
    }
    if (beetle->mode == MODE_CHARGING && best != beetle->heading) {
        beetle->mode = MODE_WALKING;
    }
    beetle->heading = (uint8_t)best;
    beetle->from = beetle->cell;
    beetle->cell = cell_towards(beetle->cell, best);
    beetle->progress = 0;
}

static int speed_of(const struct maze_tick *tick, const struct beetle *beetle) {
    int percent = beetle->mode == MODE_CHARGING ? charge_percent : speed_percents[beetle->kind];
    return tick->content->tuning.beetle_speed * percent / 100;
}

void snake_move_beetles(const struct maze_tick *tick, int rate) {
    struct maze_state *state = tick->state;
    for (struct beetle *beetle = state->beetles; beetle < state->beetles + BEETLE_LIMIT; beetle++) {
        if (beetle->mode != MODE_WALKING && beetle->mode != MODE_CHARGING) {
            continue;
        }
        if (beetle->kind == BEETLE_STAG && beetle->mode == MODE_WALKING &&
            sees_a_head(state, beetle)) {
            beetle->mode = MODE_REARING;
            beetle->timer = REARING_TICKS;
            maze_emit(tick, MAZE_BEETLE_REARED, 0, beetle->cell, 0);
            continue;
        }
        if (beetle->progress == MAZE_STEP && !faces_a_head(state, beetle)) {
            walk_on(state, beetle);
        }
        int progress = beetle->progress + speed_of(tick, beetle) * rate / 100;
        beetle->progress = (int16_t)clamp_int(progress, 0, MAZE_STEP);
    }
}

static int missing_kind(const struct maze_tick *tick) {
    int counts[BEETLE_KINDS] = {[BEETLE_PATROL] =
                                    maze_has_partners(tick->state) ? -PARTNER_BEETLES : 0};
    for (int i = 0; i < BEETLE_LIMIT; i++) {
        counts[tick->state->beetles[i].kind] += tick->state->beetles[i].mode != MODE_GONE;
    }
    // The rarer kinds come before the patrols.
    for (int kind = BEETLE_KINDS - 1; kind > BEETLE_SLEEPER; kind--) {
        int group = kind == BEETLE_MARCHER ? COLUMN_LENGTH : 1;
        if (counts[kind] + group <= tick->stage->beetles[kind] * group &&
            !maze_holds_back(tick, kind)) {
            return kind;
        }
    }
    return BEETLE_SLEEPER;
}

static void bring_beetles(const struct maze_tick *tick, enum beetle_kind kind) {
    struct maze_state *state = tick->state;
    for (int attempt = 0; attempt < 20; attempt++) {
        int place = rng_below(&state->rng, MAZE_COLUMNS * (MAZE_ROWS - 1));
        struct cell cell = cell_at(place % MAZE_COLUMNS, place / MAZE_COLUMNS);
        const struct maze_snake *snake = snake_nearest(state, cell);
        if (!is_walkable(state, cell) || has_snake(state, cell) ||
            cell_set_has(&state->berries, cell) ||
            (snake && cell_distance(snake->body[0], cell) < ARRIVAL_DISTANCE)) {
            continue;
        }
        int gap = MAZE_STEP / tick->content->tuning.beetle_speed + 1;
        for (int i = 0; i < (kind == BEETLE_MARCHER ? COLUMN_LENGTH : 1); i++) {
            struct beetle *beetle = snake_add_beetle(state, kind, cell);
            if (beetle) {
                beetle->timer = (int16_t)(EMERGE_TICKS + i * gap);
                beetle->owner = (uint8_t)place;
            }
        }
        maze_emit(tick, MAZE_BEETLE_CAME, 0, cell, kind);
        return;
    }
}

void snake_age_beetles(const struct maze_tick *tick) {
    struct maze_state *state = tick->state;
    for (struct beetle *beetle = state->beetles; beetle < state->beetles + BEETLE_LIMIT; beetle++) {
        if (!snake_beetle_is_loose(beetle) || beetle->timer == 0) {
            continue;
        }
        // A beetle does not get up under a snake.
        if (beetle->timer == 1 && has_snake(state, beetle->cell)) {
            continue;
        }
        if (--beetle->timer == 0) {
            bool charges = beetle->mode == MODE_REARING;
            beetle->mode = charges ? MODE_CHARGING : MODE_WALKING;
            beetle->timer = charges ? CHARGE_TICKS : 0;
        }
    }
    int kind = state->time % ARRIVAL_TICKS == 0 ? missing_kind(tick) : BEETLE_SLEEPER;
    if (kind != BEETLE_SLEEPER) {
        bring_beetles(tick, kind);
    }
}

void snake_score_beetles(const struct maze_tick *tick) {
    struct maze_state *state = tick->state;
    for (struct beetle *beetle = state->beetles; beetle < state->beetles + BEETLE_LIMIT; beetle++) {
        if (beetle->mode != MODE_CAUGHT || --beetle->timer > 0) {
            continue;
        }
        struct maze_snake *snake = &state->snakes[beetle->owner];
        snake->streak += beetle->kind == BEETLE_SCARAB ? SCARAB_DOUBLINGS : 0;
        int points = snake_beetle_points(snake->streak++);
        snake->streak_left = STREAK_TICKS;
        snake->score += points;
        snake->record.beetles++;
        maze_emit(tick, MAZE_BEETLE_SCORED, beetle->owner, beetle->cell, points);
        *beetle = (struct beetle){0};
    }
}
