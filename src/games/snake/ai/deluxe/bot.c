#include "games/snake/ai/deluxe/bot.h"

#include "games/snake/ai/deluxe/route.h"
#include "games/snake/rules/deluxe/beetles.h"
#include "games/snake/rules/deluxe/maze.h"

enum {
    GLANCE_TICKS = 4,
    GLANCE_LIMIT = 8,
    READING_TICKS = 100, // A player reads a stage's card for this long before setting off.
    NIGHT_SIGHT = 7,     // Turns are planned only as far as the light reaches.
    STEADY_SPEED = 800,  // Slips grow with the square of the speed, and are as listed at this one.
    CAUTIOUS_MULTIPLIER = 2,
};

static const struct person {
    int reaction; // In ticks.
    int depth, body_sight;
    double missed_turns;  // The share of turns that they ask for too late.
    double missed_dashes; // The share of alarms at which they do not think of the button.
} people[] = {
    [SKILL_BEGINNER] = {24, 8, 5, 0.16, 0.55},
    [SKILL_GOOD] = {15, 14, 10, 0.05, 0.25},
    [SKILL_BEST] = {10, 20, 20, 0.015, 0.08},
};

// A glance is what could be seen at one moment. A bot acts on one that is a reaction time old.
struct glance {
    struct cell_set food, beetles;
};

struct memory {
    struct glance glances[GLANCE_LIMIT];
    int ticks;
    struct cell planned_at;
    int way;
    int late;    // The joystick follows the plan only after this many ticks.
    int dash_at; // The button is pressed when the alarm has lasted this long.
};

static struct glance take_glance(const struct maze_state *state) {
    struct glance glance = {.food = state->berries};
    for (int y = 0; y < MAZE_ROWS; y++) {
        glance.food.rows[y] |= state->peppers.rows[y] | state->lanterns.rows[y];
    }
    for (int half = 0; half < HALVES; half++) {
        if (state->halves[half].has_fruit) {
            cell_set_add(&glance.food, state->halves[half].fruit);
        }
    }
    for (int i = 0; i < BEETLE_LIMIT; i++) {
        const struct beetle *beetle = &state->beetles[i];
        if (!snake_beetle_is_loose(beetle) || beetle->mode == MODE_ASLEEP) {
            continue;
        }
        cell_set_add(beetle->kind == BEETLE_SCARAB ? &glance.food : &glance.beetles, beetle->cell);
        // People expect a beetle to keep going.
        struct cell ahead = cell_towards(beetle->cell, beetle->heading);
        if (snake_beetle_is_deadly(beetle) && maze_is_open(state, ahead)) {
            cell_set_add(&glance.beetles, ahead);
        }
    }
    return glance;
}

// Players finish the half that they are in before they cross, and go straight for a fruit.
static void keep_wanted_food(const struct maze_state *state, int player, struct cell_set *food) {
    struct cell head = state->snakes[player].body[0];
    int half = maze_half_of(head);
    if (state->mongoose.mode != MONGOOSE_ABSENT) {
        struct cell_area perch = state->mongoose.perch;
        uint32_t columns = (4U << perch.high.x) - (1U << (perch.low.x - 1));
        for (int y = 0; y < MAZE_ROWS && state->mongoose.mode == MONGOOSE_DAZED; y++) {
            food->rows[y] = y >= perch.low.y - 1 && y <= perch.high.y + 1 ? columns : 0;
        }
        return;
    }
    if (half < 0 || snake_count_berries(state, half) == 0) {
        return;
    }
    for (int y = 0; y < MAZE_ROWS; y++) {
        food->rows[y] &= ((1U << HALF_COLUMNS) - 1) << half * (HALF_COLUMNS + 1);
    }
}

static struct outlook outlook_of(const struct bot *bot, const struct maze_state *state,
                                 const struct maze_stage *stage) {
    const struct memory *memory = bot->memory;
    const struct person *person = &people[bot->skill];
    int then = clamp_int(memory->ticks - person->reaction + GLANCE_TICKS / 2, 0, memory->ticks);
    const struct glance *old = &memory->glances[then / GLANCE_TICKS % GLANCE_LIMIT];
    bool is_dark = stage->night && state->light == 0;
    // The mongoose has to be circled, however careful a player is.
    struct outlook outlook = {
        take_glance(state).food,      old->beetles,
        .depth = person->depth,       .body_sight = person->body_sight,
        .reaction = person->reaction, .cautious = bot->cautious && !stage->boss_phases};
    if (is_dark) {
        outlook.depth = (person->depth + NIGHT_SIGHT) / 2;
    }
    for (int y = 0; y < MAZE_ROWS; y++) {
        outlook.food.rows[y] &= old->food.rows[y];
    }
    keep_wanted_food(state, bot->player, &outlook.food);
    for (int i = 0; i < BEETLE_LIMIT; i++) {
        if (state->beetles[i].mode == MODE_ASLEEP) {
            cell_set_add(&outlook.prey, state->beetles[i].cell);
        }
    }
    if (state->mongoose.mode == MONGOOSE_DAZED) {
        struct cell_area perch = state->mongoose.perch;
        for (int y = perch.low.y; y <= perch.high.y; y++) {
            outlook.prey.rows[y] |= (2U << perch.high.x) - (1U << perch.low.x);
        }
    }
    return outlook;
}

static bool has_choice(const struct maze_state *state, const struct maze_snake *snake) {
    int ways = 0;
    for (int heading = CONTROL_UP; heading <= CONTROL_RIGHT; heading++) {
        ways += heading != heading_reversed(snake->heading) &&
                snake_can_pass(state, snake->body[0], heading);
    }
    return ways > 1;
}

static void plan(struct bot *bot, const struct maze_state *state, const struct maze_stage *stage) {
    struct memory *memory = bot->memory;
    const struct person *person = &people[bot->skill];
    const struct maze_snake *snake = &state->snakes[bot->player];
    memory->planned_at = snake->body[0];
    memory->way = snake->heading;
    memory->late = 0;
    if (!has_choice(state, snake)) {
        return;
    }
    struct outlook outlook = outlook_of(bot, state, stage);
    memory->way = snake_plan_route(state, bot->player, &outlook, &bot->rng);
    double haste = (double)snake->speed / STEADY_SPEED;
    if (snake->waited == 0 && rng_chance(&bot->rng, person->missed_turns * haste * haste)) {
        memory->late = person->reaction + rng_below(&bot->rng, person->reaction);
    }
}

static bool wants_to_dash(struct bot *bot, const struct maze_snake *snake) {
    struct memory *memory = bot->memory;
    const struct person *person = &people[bot->skill];
    if (snake->alarm == 1) {
        memory->dash_at = person->reaction + rng_below(&bot->rng, person->reaction);
        memory->dash_at *= !rng_chance(&bot->rng, person->missed_dashes);
    }
    return snake->alarm > 1 && snake->alarm == memory->dash_at;
}

static struct controls play(struct bot *bot, const void *match_state, const void *loaded) {
    const struct maze_state *state = match_state;
    const struct maze_stage *stage = &((const struct maze_content *)loaded)->stages[state->stage];
    const struct maze_snake *snake = &state->snakes[bot->player];
    struct memory *memory = bot->memory;
    if (++memory->ticks % GLANCE_TICKS == 0) {
        memory->glances[memory->ticks / GLANCE_TICKS % GLANCE_LIMIT] = take_glance(state);
    }
    if (state->phase != PHASE_PLAY || snake->status != STATUS_RUNNING) {
        int wait = snake->record.crashes ? 2 * people[bot->skill].reaction : READING_TICKS;
        bool sets_off = snake->status == STATUS_WAITING && snake->age >= wait;
        memory->planned_at = cell_at(-1, -1);
        return (struct controls){.held = sets_off ? 1U << snake->heading : 0};
    }
    // A player who is held up looks again, once they have had time to notice.
    if (!cell_equal(memory->planned_at, snake->body[0]) ||
        snake->waited == people[bot->skill].reaction) {
        plan(bot, state, stage);
    }
    count_down(&memory->late);
    // A careful player keeps the speed down, by letting a long chain end at a fork.
    bool brakes = bot->cautious && maze_multiplier(snake) > CAUTIOUS_MULTIPLIER &&
                  snake_way_on(state, snake->body[0], snake->heading) == NO_HEADING;
    unsigned joystick = 1U << (memory->late > 0 || brakes ? snake->heading : memory->way);
    return (struct controls){.held = joystick | (wants_to_dash(bot, snake) ? HELD_BUTTON1 : 0)};
}

const struct game_bot snake_deluxe_bot = {sizeof(struct memory), play};
