#include "games/snake/rules/deluxe/rules.h"

#include <string.h>

#include "games/snake/rules/deluxe/beetles.h"
#include "games/snake/rules/deluxe/bonus.h"
#include "games/snake/rules/deluxe/checks.h"
#include "games/snake/rules/deluxe/danger.h"
#include "games/snake/rules/deluxe/harvest.h"
#include "games/snake/rules/deluxe/maze.h"
#include "games/snake/rules/deluxe/mongoose.h"
#include "games/snake/rules/deluxe/movement.h"
#include "games/snake/rules/deluxe/steering.h"
#include "games/snake/rules/deluxe/strikes.h"

enum {
    SLOW_PERCENT = 30,
    HELD_WAIT_TICKS = 90, // A joystick that was already held starts a snake after this long.
    // After this long a snake starts by itself, so that a cabinet is never left waiting.
    LONGEST_WAIT_TICKS = 10 * TICKS_PER_SECOND,
    CLEARED_TICKS = 80,
    BEATEN_TICKS = 170,
    ROUND_OVER_TICKS = 130,
    ROUND_SECONDS = 45,
    ROUND_LIMIT = 9, // Drawn rounds cannot make a duel endless.
    OVERTIME_TICKS = 40 * TICKS_PER_SECOND,
    DUEL_STAGE_STRIDE = 3,
};

static void set_phase(struct maze_state *state, enum maze_phase phase) {
    state->phase = phase;
    state->phase_age = 0;
}

static bool is_playing(const struct maze_snake *snake) {
    return snake->status != STATUS_ABSENT && snake->status != STATUS_OUT;
}

// Two players eat twice as fast, so they are asked for more.
static int fruit_wanted(const struct maze_tick *tick) {
    return tick->stage->fruit * (maze_has_partners(tick->state) ? 5 : 3) / 3;
}

static void begin_stage(struct maze_tick *tick, int index) {
    struct maze_state *state = tick->state;
    tick->stage = &tick->content->stages[index];
    state->stage = index;
    state->is_last_stage = index + 1 == tick->content->stage_count;
    state->time = state->time_part = state->freeze = state->light = state->fruit_eaten = 0;
    state->slow = state->slow_recharge = state->twist_time = state->gate_time = 0;
    state->clock = (state->duel ? ROUND_SECONDS : tick->stage->seconds) * TICKS_PER_SECOND;
    state->berries = (struct cell_set){0};
    state->mongoose = (struct mongoose){0};
    memset(state->beetles, 0, sizeof(state->beetles));
    memset(state->strikes, 0, sizeof(state->strikes));
    for (int half = 0; half < HALVES; half++) {
        state->halves[half].next_shape = 0;
        snake_grow_half(tick, half);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct maze_snake *snake = &state->snakes[player];
        snake->record = (struct stage_record){0};
        if (state->duel || snake->lives > 0) {
            snake_place(tick, player);
        } else if (is_playing(snake)) {
            snake->status = STATUS_OUT;
        }
        for (int i = 0; is_playing(snake) && i < snake->length; i++) {
            cell_set_take(&state->berries, snake->body[i]);
        }
    }
    state->fruit_wanted = fruit_wanted(tick);
    if (tick->stage->boss_phases) {
        snake_place_mongoose(tick);
    }
    set_phase(state, tick->stage->boss_phases ? PHASE_ENTRANCE : PHASE_PLAY);
    maze_emit(tick, MAZE_STAGE_BEGAN, 0, cell_at(HALF_COLUMNS, 0), index);
}

// Duels are fought in the stages that have no boss.
static int duel_stage(const struct maze_content *content, int index) {
    for (int i = 0; i < content->stage_count; i++) {
        if (!content->stages[(index + i) % content->stage_count].boss_phases) {
            return (index + i) % content->stage_count;
        }
    }
    return 0;
}

int snake_next_stage(const struct maze_state *state, const struct maze_content *content) {
    return state->duel ? duel_stage(content, state->stage + DUEL_STAGE_STRIDE) : state->stage + 1;
}

static void start(void *memory, const void *loaded, int players, uint64_t seed) {
    const struct maze_content *content = loaded;
    struct maze_state *state = memory;
    struct events unseen = {0};
    struct maze_tick tick = {state, content, .events = &unseen};
    state->rng = rng_seeded(seed, 0);
    state->duel = content->duel && players == MAX_PLAYERS;
    for (int player = 0; player < players; player++) {
        state->snakes[player].status = STATUS_WAITING;
        state->snakes[player].lives = content->tuning.lives;
    }
    begin_stage(&tick,
                state->duel ? duel_stage(content, content->first_stage) : content->first_stage);
}

// Once the last stage is won, a credit would buy nothing but the ending.
static bool can_join(const struct maze_state *state, int player) {
    bool is_won = state->is_last_stage && state->phase > PHASE_PLAY;
    return !state->duel && state->phase < PHASE_OVER && !is_won &&
           !is_playing(&state->snakes[player]);
}

static void join(const struct maze_tick *tick, int player) {
    struct maze_state *state = tick->state;
    struct maze_snake *snake = &state->snakes[player];
    *snake =
        (struct maze_snake){.lives = tick->content->tuning.lives, .lives_lost = snake->lives_lost};
    snake_place(tick, player);
    snake->record.came_late = state->phase > PHASE_PLAY;
    if (!snake->record.came_late) {
        state->fruit_wanted = fruit_wanted(tick);
    }
    maze_emit(tick, MAZE_JOINED, player, snake->body[0], 0);
}

static void wait_for_push(const struct maze_tick *tick, int player, unsigned pressed) {
    struct maze_snake *snake = &tick->state->snakes[player];
    bool is_pushed = pressed & HELD_DIRECTIONS ||
                     (snake->steering.joystick != NO_HEADING && snake->age >= HELD_WAIT_TICKS);
    if (tick->state->duel ? snake->age >= DUEL_READY_TICKS
                          : is_pushed || snake->age >= LONGEST_WAIT_TICKS) {
        snake->status = STATUS_RUNNING;
        snake->age = 0;
        maze_emit(tick, MAZE_SET_OFF, player, snake->body[0], 0);
    }
}

static void recover(const struct maze_tick *tick, int player) {
    struct maze_snake *snake = &tick->state->snakes[player];
    if (snake->lives > 0) {
        snake_place(tick, player);
    } else {
        snake->status = STATUS_OUT;
        tick->state->fruit_wanted = fruit_wanted(tick);
    }
}

static void run_clock(const struct maze_tick *tick) {
    struct maze_state *state = tick->state;
    state->clock--;
    if (state->clock > 0 && state->clock <= HURRY_TICKS && state->clock % TICKS_PER_SECOND == 0) {
        maze_emit(tick, MAZE_HURRIED, 0, cell_at(HALF_COLUMNS, 0), state->clock / TICKS_PER_SECOND);
    }
    if (state->clock > 0) {
        return;
    }
    // When time runs out every snake crashes, except the longer one in a duel.
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct maze_snake *snake = &state->snakes[player];
        if (snake->status == STATUS_RUNNING &&
            (!state->duel || snake->length <= state->snakes[!player].length)) {
            snake_crash(tick, player, CAUSE_CLOCK);
        }
    }
    state->clock = state->duel ? 0 : OVERTIME_TICKS;
}

static void age_twist(const struct maze_tick *tick) {
    struct maze_state *state = tick->state;
    if (tick->stage->twist == TWIST_NONE || state->fruit_eaten < TWIST_FRUIT ||
        ++state->twist_time > 1) {
        return;
    }
    state->snakes[0].shield = state->snakes[1].shield = SHIELD_TICKS;
    if (tick->stage->twist == TWIST_HEDGES) {
        state->gate_time = GATE_TICKS - GATE_WARNING_TICKS - 1;
    }
    maze_emit(tick, MAZE_TWIST_CAME, 0, cell_at(HALF_COLUMNS, 0), tick->stage->twist);
}

// Everything that is timed runs on the garden's time, so that it slows with the snakes.
static void pass_time(const struct maze_tick *tick) {
    struct maze_state *state = tick->state;
    state->time++;
    age_twist(tick);
    count_down(&state->light);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct maze_snake *snake = &state->snakes[player];
        if (snake->status == STATUS_RUNNING) {
            count_down(&snake->shield);
            count_down(&snake->glide);
            count_down(&snake->pepper);
            count_down(&snake->dash_recharge);
            count_down(&snake->streak_left);
            snake->streak = snake->streak_left > 0 ? snake->streak : 0;
        }
    }
    snake_age_beetles(tick);
    snake_age_strikes(tick);
    snake_age_mongoose(tick);
    run_clock(tick);
}

// Returns the percentage of its usual speed at which the garden runs in this tick.
static int time_rate(struct maze_state *state) {
    if (state->slow == 0) {
        count_down(&state->slow_recharge);
        return 100;
    }
    state->slow = state->snakes[0].alarm || state->snakes[1].alarm ? state->slow - 1 : 0;
    // Time cannot slow again until it has run at full speed for as long as it was slowed.
    state->slow_recharge++;
    return SLOW_PERCENT;
}

static void run_garden(const struct maze_tick *tick) {
    struct maze_state *state = tick->state;
    int rate = time_rate(state);
    state->time_part += rate;
    if (state->time_part >= 100) {
        state->time_part -= 100;
        pass_time(tick);
    }
    snake_move_beetles(tick, rate);
    // The players take turns to move first, and crash together, so that neither has an advantage.
    enum crash_cause causes[MAX_PLAYERS];
    bool crashes[MAX_PLAYERS] = {false};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        int player = (i + state->time) % MAX_PLAYERS;
        if (state->snakes[player].status == STATUS_RUNNING) {
            snake_watch_for_danger(tick, player);
            crashes[player] = snake_move(tick, player, rate, &causes[player]);
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (crashes[player]) {
            snake_crash(tick, player, causes[player]);
        } else if (state->snakes[player].status == STATUS_RUNNING) {
            snake_suffer_strikes(tick, player);
        }
    }
}

static void judge_round(const struct maze_tick *tick) {
    struct maze_state *state = tick->state;
    bool first_lost = state->snakes[0].status == STATUS_CRASHED;
    bool second_lost = state->snakes[1].status == STATUS_CRASHED;
    if (!first_lost && !second_lost) {
        return;
    }
    state->round_winner = winner_by_higher(!first_lost, !second_lost);
    state->snakes[0].rounds += !first_lost;
    state->snakes[1].rounds += !second_lost;
    set_phase(state, PHASE_ROUND_OVER);
    maze_emit(tick, MAZE_ROUND_ENDED, 0, cell_at(HALF_COLUMNS, 0), state->round_winner);
}

static void judge_stage(const struct maze_tick *tick) {
    struct maze_state *state = tick->state;
    if (!is_playing(&state->snakes[0]) && !is_playing(&state->snakes[1])) {
        set_phase(state, PHASE_OVER);
        return;
    }
    bool is_won = tick->stage->boss_phases ? state->mongoose.mode == MONGOOSE_BEATEN
                                           : state->fruit_eaten >= state->fruit_wanted;
    if (is_won && state->snakes[0].lives + state->snakes[1].lives > 0) {
        memset(state->strikes, 0, sizeof(state->strikes));
        set_phase(state, PHASE_CLEARED);
        maze_emit(tick, MAZE_STAGE_CLEARED, 0, cell_at(HALF_COLUMNS, MAZE_ROWS / 2), 0);
    }
}

static void give_lives(const struct maze_tick *tick, int player, int count) {
    struct maze_snake *snake = &tick->state->snakes[player];
    if (count > 0 && snake->lives > 0 && snake->lives < MOST_LIVES && !tick->state->duel) {
        snake->lives = clamp_int(snake->lives + count, 0, MOST_LIVES);
        maze_emit(tick, MAZE_EXTRA_LIFE, player, snake->body[0], 0);
    }
}

static void play(const struct maze_tick *tick, const unsigned pressed[MAX_PLAYERS]) {
    struct maze_state *state = tick->state;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct maze_snake *snake = &state->snakes[player];
        give_lives(tick, player, snake->score / POINTS_PER_LIFE - snake->lives_earned);
        snake->lives_earned = snake->score / POINTS_PER_LIFE;
        if (snake->status == STATUS_WAITING) {
            wait_for_push(tick, player, pressed[player]);
        } else if (snake->status == STATUS_RUNNING) {
            snake_handle_presses(tick, player, pressed[player]);
        } else if (snake->status == STATUS_CRASHED && snake->age >= CRASH_TICKS) {
            recover(tick, player);
        }
    }
    if (state->freeze > 0) {
        state->freeze--;
    } else if (state->snakes[0].status == STATUS_RUNNING ||
               state->snakes[1].status == STATUS_RUNNING) {
        run_garden(tick);
    }
    if (state->duel) {
        judge_round(tick);
    } else {
        judge_stage(tick);
    }
}

static void begin_tally(const struct maze_tick *tick) {
    struct maze_state *state = tick->state;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct maze_snake *snake = &state->snakes[player];
        for (int bonus = 0; bonus < BONUS_KINDS; bonus++) {
            snake->score += maze_bonus_points(state, player, bonus);
        }
    }
    set_phase(state, PHASE_TALLY);
}

static void end_tally(struct maze_tick *tick) {
    struct maze_state *state = tick->state;
    if (state->is_last_stage) {
        set_phase(state, PHASE_ENDING);
        return;
    }
    int extra[MAX_PLAYERS];
    for (int player = 0; player < MAX_PLAYERS; player++) {
        extra[player] = state->snakes[player].record.came_late ? 0 : tick->stage->extra_lives;
    }
    begin_stage(tick, state->stage + 1);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        give_lives(tick, player, extra[player]);
    }
}

static void end_round(struct maze_tick *tick) {
    struct maze_state *state = tick->state;
    if (state->snakes[0].rounds == ROUNDS_TO_WIN || state->snakes[1].rounds == ROUNDS_TO_WIN ||
        state->round + 1 == ROUND_LIMIT) {
        set_phase(state, PHASE_OVER);
        return;
    }
    state->round++;
    begin_stage(tick, snake_next_stage(state, tick->content));
}

static void step(void *memory, const void *loaded, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct maze_state *state = memory;
    const struct maze_content *content = loaded;
    struct maze_tick tick = {state, content, &content->stages[state->stage], events};
    unsigned pressed[MAX_PLAYERS] = {0};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct maze_snake *snake = &state->snakes[player];
        if (controls[player].held & HELD_START && can_join(state, player)) {
            join(&tick, player);
        }
        if (is_playing(snake)) {
            pressed[player] = snake_read_controls(snake, &controls[player]);
            snake->age += state->phase != PHASE_ENTRANCE;
        }
    }
    int age = ++state->phase_age;
    bool skips = age > TALLY_SKIP_TICKS && (pressed[0] | pressed[1]) & HELD_BUTTON1;
    if (state->phase < PHASE_TALLY) {
        snake_score_beetles(&tick);
    }
    if (state->phase == PHASE_PLAY) {
        play(&tick, pressed);
    } else if (state->phase == PHASE_ENTRANCE && age >= BOSS_ENTRANCE_TICKS) {
        set_phase(state, PHASE_PLAY);
    } else if (state->phase == PHASE_CLEARED &&
               age >= (tick.stage->boss_phases ? BEATEN_TICKS : CLEARED_TICKS)) {
        begin_tally(&tick);
    } else if (state->phase == PHASE_TALLY && (age >= TALLY_TICKS || skips)) {
        end_tally(&tick);
    } else if (state->phase == PHASE_ROUND_OVER && age >= ROUND_OVER_TICKS) {
        end_round(&tick);
    }
}

static struct game_status status(const void *memory) {
    const struct maze_state *state = memory;
    struct game_status status = {state->phase >= PHASE_OVER, WINNER_NONE, .unranked = state->duel};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct maze_snake *snake = &state->snakes[player];
        status.scores[player] = state->duel ? snake->rounds : snake->score;
        status.can_join[player] = can_join(state, player);
    }
    if (state->duel && status.over) {
        status.winner = winner_by_higher(status.scores[0], status.scores[1]);
    }
    return status;
}

const struct game_rules snake_deluxe_rules = {
    sizeof(struct maze_state), start, step, status, snake_hash_maze, snake_check_maze,
};
