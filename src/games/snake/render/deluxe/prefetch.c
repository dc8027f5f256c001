#include "games/snake/render/deluxe/prefetch.h"

#include "games/snake/render/deluxe/view.h"
#include "games/snake/rules/deluxe/rules.h"

static bool is_between_stages(const struct maze_state *state) {
    return state->phase == PHASE_TALLY || state->phase == PHASE_ROUND_OVER;
}

// The next stage is loaded behind the tally, or the verdict of a duel's round.
static int stage_to_load(const struct scene *scene) {
    const struct maze_state *state = scene->state;
    const struct maze_content *content = scene->content;
    int next = snake_next_stage(state, content);
    return is_between_stages(state) && next < content->stage_count ? next : state->stage;
}

struct stage_load snake_stage_to_load(const struct scene *scene) {
    const struct maze_state *state = scene->state;
    return (struct stage_load){stage_to_load(scene), state->phase == PHASE_PLAY};
}

static void draw_phase(struct mock_up *mock_up, enum maze_phase phase, int age) {
    struct maze_state *state = mock_up->state;
    state->phase = phase;
    state->phase_age = age;
    mock_up_draw(mock_up);
}

static void prefetch_stage_end(struct mock_up *mock_up) {
    struct maze_state *state = mock_up->state;
    for (int winner = 0; state->duel && winner <= MAX_PLAYERS; winner++) {
        state->round_winner = winner;
        draw_phase(mock_up, PHASE_ROUND_OVER, TICKS_PER_SECOND);
    }
    if (!state->duel) {
        draw_phase(mock_up, PHASE_TALLY, TALLY_TICKS - 1);
    }
}

static void prefetch_garden(struct mock_up *mock_up, const struct maze_stage *stage) {
    struct maze_state *state = mock_up->state;
    state->fruit_wanted = 2;
    state->fruit_eaten = 1;
    state->peppers.rows[1] = state->lanterns.rows[2] = UINT32_MAX;
    state->berries = (struct cell_set){0};
    state->tiles[1][1] = TILE_GATE_A;
    for (int shape = 0; shape < stage->shape_count; shape++) {
        for (int half = 0; half < HALVES; half++) {
            state->halves[half].shape = shape;
            state->halves[half].has_fruit = true;
        }
        for (state->light = stage->night; state->light >= 0; state->light--) {
            mock_up_draw(mock_up);
        }
    }
    state->light = 0;
}

static void prefetch_beetles(struct mock_up *mock_up, const struct maze_stage *stage) {
    static const uint8_t modes[] = {MODE_WALKING, MODE_FLIPPED, MODE_EMERGING, MODE_REARING,
                                    MODE_CAUGHT};
    struct maze_state *state = mock_up->state;
    memset(state->beetles, 0, sizeof(state->beetles));
    for (int kind = 0; kind < BEETLE_KINDS; kind++) {
        for (int i = 0; i < COUNT_OF(modes); i++) {
            uint8_t mode = kind == BEETLE_SLEEPER && i == 0 ? MODE_ASLEEP : modes[i];
            state->beetles[kind * COUNT_OF(modes) + i] =
                (struct beetle){.timer = 1, .kind = (uint8_t)kind, .mode = mode};
        }
    }
    for (state->light = stage->night; state->light >= 0; state->light--) {
        mock_up_draw(mock_up);
    }
    state->light = 0;
}

// A snake has a skin for each of its powers, and a few faces.
static void prefetch_snakes(struct mock_up *mock_up) {
    struct maze_state *state = mock_up->state;
    for (int i = 0; i < 4 * 3; i++) {
        for (struct maze_snake *snake = state->snakes; snake < state->snakes + MAX_PLAYERS;
             snake++) {
            if (snake->status != STATUS_ABSENT) {
                snake->status = i % 3 == 2 ? STATUS_CRASHED : STATUS_RUNNING;
                snake->dash_cells = i / 3 == 1;
                snake->glide = i / 3 == 2;
                snake->pepper = i / 3 == 3 ? PEPPER_TICKS : 0;
                snake->chain = i * CHAIN_PER_MULTIPLE;
                snake->chain_cells = 0;
                snake->shield = snake->alarm = SHIELD_TICKS;
                snake->streak = snake->dash_recharge = i % 2;
            }
        }
        state->clock = i % 2 * 2 * HURRY_TICKS;
        state->slow = 1;
        mock_up->scene.age = i % 3 * 20;
        mock_up_draw(mock_up);
    }
}

static void prefetch_strikes(struct mock_up *mock_up, const struct maze_stage *stage) {
    struct maze_state *state = mock_up->state;
    const bool comes[] = {[STRIKE_SPOUT] = true,
                          [STRIKE_OWL] = stage->owl_seconds > 0,
                          [STRIKE_POUNCE] = stage->boss_phases > 0,
                          [STRIKE_RUSH] = stage->boss_phases > 0};
    for (enum strike_kind kind = STRIKE_SPOUT; kind <= STRIKE_RUSH; kind++) {
        for (int heading = 0; comes[kind] && heading < 4; heading++) {
            state->strikes[heading] = (struct strike){
                kind,     {.high = {MAZE_COLUMNS - 1, MAZE_ROWS - 1}}, heading, 1, .warning = 2,
                .life = 3};
        }
        mock_up_draw(mock_up);
    }
    if (stage->boss_phases) {
        state->mongoose = (struct mongoose){MONGOOSE_DAZED, .life = 1};
        draw_phase(mock_up, PHASE_ENTRANCE, 30);
        draw_phase(mock_up, PHASE_ENTRANCE, BOSS_ENTRANCE_TICKS - 30);
        state->phase = PHASE_PLAY;
    }
}

static void prefetch_events(struct mock_up *mock_up, const struct maze_stage *stage) {
    const struct event events[] = {
        {.kind = MAZE_SET_OFF},
        {.kind = MAZE_BUMPED},
        {MAZE_CRASHED, .value = CAUSE_CLOCK},
        {.kind = MAZE_ATE_PEPPER},
        {MAZE_MULTIPLIED, .value = TOP_MULTIPLIER},
        {MAZE_LOOP_CLOSED, .value = BEETLE_LIMIT},
        {.kind = MAZE_BOSS_ENRAGED},
        {MAZE_HURRIED, .value = HURRY_TICKS / TICKS_PER_SECOND},
        {.kind = MAZE_EXTRA_LIFE},
        {MAZE_EXTRA_LIFE, .player = 1},
    };
    for (int i = 0; i < COUNT_OF(events); i++) {
        mock_up_draw_event(mock_up, events[i]);
    }
    if (stage->twist != TWIST_NONE) {
        mock_up_draw_event(mock_up, (struct event){MAZE_TWIST_CAME, .value = (int)stage->twist});
    }
}

void snake_prefetch_stage(struct mock_up *mock_up) {
    struct maze_state *state = mock_up->state;
    int coming = stage_to_load(&mock_up->scene);
    int round = state->round + is_between_stages(state);
    prefetch_stage_end(mock_up);
    state->stage = coming;
    state->round = round;
    const struct maze_stage *stage = scene_stage(&mock_up->scene);
    *(struct maze_view *)mock_up->scene.view = (struct maze_view){0};
    state->halves[0].shape = state->halves[1].shape = 0;
    state->time = state->time_part = 0;
    state->snakes[0].status = STATUS_WAITING;
    state->snakes[1].status =
        state->snakes[1].status == STATUS_ABSENT ? STATUS_ABSENT : STATUS_WAITING;
    prefetch_stage_end(mock_up);
    draw_phase(mock_up, PHASE_PLAY, TICKS_PER_SECOND);
    mock_up_draw_scores(mock_up);
    prefetch_garden(mock_up, stage);
    prefetch_beetles(mock_up, stage);
    prefetch_snakes(mock_up);
    prefetch_strikes(mock_up, stage);
    prefetch_events(mock_up, stage);
}
