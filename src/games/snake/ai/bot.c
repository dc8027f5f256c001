// The computer player: it takes the shortest way to the fruit that leaves it room to live.
#include <limits.h>
#include <stdlib.h>

#include "games/snake/rules/rules.h"

enum {
    NEVER = INT_MAX / 2,
    UNREACHED = SNAKE_CELLS,
};

static const struct talent {
    int foresight; // how many cells of a dead end it notices
    double lapse;  // the chance, each cell, that it forgets to steer
    bool dashes;
} talents[] = {
    [SKILL_BEGINNER] = {4, 0.06, false},
    [SKILL_GOOD] = {40, 0.01, false},
    [SKILL_BEST] = {SNAKE_CELLS, 0, true},
};

struct memory {
    bool started;
    struct cell decided_at;
    bool dashing;
};

struct grid {
    int at[SNAKE_ROWS][SNAKE_COLUMNS];
};

// In how many steps each cell can be entered.
static void find_clearing_times(const struct snake_state *state, int player, struct grid *clear) {
    for (int y = 0; y < SNAKE_ROWS; y++) {
        for (int x = 0; x < SNAKE_COLUMNS; x++) {
            clear->at[y][x] = state->ground[y][x] == GROUND_WALL ? NEVER : 0;
        }
    }
    for (int other = 0; other < state->players; other++) {
        const struct snake *snake = &state->snakes[other];
        for (int i = 0; i < snake->length; i++) {
            clear->at[snake->body[i].y][snake->body[i].x] =
                snake->length - i + snake->growth_due + 2 * (other != player);
        }
    }
}

struct survey {
    int room;     // the cells that can be reached
    int distance; // the steps to the goal
};

// A breadth-first search from the cell that the snake would enter next.
static struct survey survey_from(const struct grid *clear, struct cell first, struct cell goal) {
    struct grid steps = {0};
    struct cell queue[SNAKE_CELLS] = {first};
    struct survey survey = {1, UNREACHED};
    steps.at[first.y][first.x] = 1;
    for (int next = 0; next < survey.room; next++) {
        struct cell cell = queue[next];
        int taken = steps.at[cell.y][cell.x];
        survey.distance = cell_equal(cell, goal) ? taken : survey.distance;
        for (int heading = CONTROL_UP; heading <= CONTROL_RIGHT; heading++) {
            struct cell to = cell_towards(cell, heading);
            if (cell_on_grid(to) && !steps.at[to.y][to.x] && clear->at[to.y][to.x] <= taken + 1) {
                steps.at[to.y][to.x] = taken + 1;
                queue[survey.room++] = to;
            }
        }
    }
    return survey;
}

static int cells_between(struct cell a, struct cell b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static struct cell pick_goal(const struct snake_state *state, struct cell head) {
    int ticks_a_cell = 8;
    bool in_time = cells_between(head, state->bonus) * ticks_a_cell < state->bonus_left;
    return in_time ? state->bonus : state->food;
}

static int choose_heading(struct bot *bot, const struct snake_state *state, struct cell goal) {
    const struct snake *snake = &state->snakes[bot->player];
    struct grid clear;
    find_clearing_times(state, bot->player, &clear);
    int wanted_room = clamp_int(2 * snake->length, 0, talents[bot->skill].foresight);
    int best = snake->heading;
    int least_cost = INT_MAX;
    for (int heading = CONTROL_UP; heading <= CONTROL_RIGHT; heading++) {
        struct cell to = cell_towards(snake->body[0], heading);
        if (heading == heading_reversed(snake->heading) || !cell_on_grid(to) ||
            clear.at[to.y][to.x] > 1) {
            continue;
        }
        struct survey survey = survey_from(&clear, to, goal);
        bool contested =
            state->players == 2 && cells_between(to, state->snakes[1 - bot->player].body[0]) == 1;
        // Room counts before the rival, the rival before the fruit, and going straight before
        // chance.
        int cost = clamp_int(wanted_room - survey.room, 0, wanted_room) * 100000 +
                   contested * 50000 + survey.distance * 20 + (heading != snake->heading) * 7 +
                   rng_below(&bot->rng, 10);
        if (cost < least_cost) {
            least_cost = cost;
            best = heading;
        }
    }
    return best;
}

static struct controls play(struct bot *bot, const void *memory, const void *content) {
    (void)content;
    const struct snake_state *state = memory;
    const struct snake *snake = &state->snakes[bot->player];
    const struct talent *talent = &talents[bot->skill];
    struct memory *mind = bot->memory;
    struct cell head = snake->body[0];
    struct controls controls = {0};

    // It decides once a cell, and again if it finds its way blocked.
    bool moved = !mind->started || !cell_equal(head, mind->decided_at);
    if (snake->turn_count == 0 && (moved || (snake->waited > 0 && talent->lapse == 0))) {
        struct cell goal = pick_goal(state, head);
        int heading = rng_chance(&bot->rng, talent->lapse) ? snake->heading
                                                           : choose_heading(bot, state, goal);
        bool lined_up = head.x == goal.x || head.y == goal.y;
        *mind = (struct memory){true, head, talent->dashes && lined_up};
        controls.held = heading != snake->heading ? 1U << heading : 0;
    }
    controls.held |= mind->dashing ? HELD_BUTTON1 : 0;
    return controls;
}

const struct game_bot snake_bot = {sizeof(struct memory), play};
