#include "games/snake/ai/bot.h"

#include <limits.h>

#include "games/snake/rules/state.h"

enum {
    NEVER = INT_MAX / 2,
    UNREACHED = SNAKE_CELLS,
};

static const struct ability {
    int foresight;       // It notices dead ends of up to this many cells.
    double lapse_chance; // This is the chance, in each cell, that it forgets to steer.
    bool dashes;
} abilities[] = {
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

// Finds in how many steps each cell will be free to enter.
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

struct search {
    int room;     // This many cells can be reached.
    int distance; // The goal is this many steps away.
};

// Searches breadth first from the cell that the snake would enter next.
static struct search search_from(const struct grid *clear, struct cell first, struct cell goal) {
    struct grid steps = {0};
    struct cell queue[SNAKE_CELLS] = {first};
    struct search search = {1, UNREACHED};
    steps.at[first.y][first.x] = 1;
    for (int next = 0; next < search.room; next++) {
        struct cell cell = queue[next];
        int taken = steps.at[cell.y][cell.x];
        search.distance = cell_equal(cell, goal) ? taken : search.distance;
        for (int heading = CONTROL_UP; heading <= CONTROL_RIGHT; heading++) {
            struct cell to = cell_towards(cell, heading);
            if (cell_on_grid(to) && !steps.at[to.y][to.x] && clear->at[to.y][to.x] <= taken + 1) {
                steps.at[to.y][to.x] = taken + 1;
                queue[search.room++] = to;
            }
        }
    }
    return search;
}

// Returns the bonus fruit if there is time to reach it, and otherwise the food.
static struct cell pick_goal(const struct snake_state *state, struct cell head) {
    int ticks_a_cell = 8;
    bool in_time = cell_distance(head, state->bonus) * ticks_a_cell < state->bonus_left;
    return in_time ? state->bonus : state->food;
}

static int choose_heading(struct bot *bot, const struct snake_state *state, struct cell goal) {
    const struct snake *snake = &state->snakes[bot->player];
    struct grid clear;
    find_clearing_times(state, bot->player, &clear);
    int wanted_room = clamp_int(2 * snake->length, 0, abilities[bot->skill].foresight);
    int best = snake->heading;
    int least_cost = INT_MAX;
    for (int heading = CONTROL_UP; heading <= CONTROL_RIGHT; heading++) {
        struct cell to = cell_towards(snake->body[0], heading);
        if (heading == heading_reversed(snake->heading) || !cell_on_grid(to) ||
            clear.at[to.y][to.x] > 1) {
            continue;
        }
        struct search search = search_from(&clear, to, goal);
        bool contested =
            state->players == 2 && cell_distance(to, state->snakes[1 - bot->player].body[0]) == 1;
        // In falling order of weight, the cost counts lack of room, a cell that the rival could
        // take, the distance to the fruit, turning, and chance.
        int cost = clamp_int(wanted_room - search.room, 0, wanted_room) * 100000 +
                   contested * 50000 + search.distance * 20 + (heading != snake->heading) * 7 +
                   rng_below(&bot->rng, 10);
        if (cost < least_cost) {
            least_cost = cost;
            best = heading;
        }
    }
    return best;
}

static struct controls play(struct bot *bot, const void *match_state, const void *content) {
    (void)content;
    const struct snake_state *state = match_state;
    const struct snake *snake = &state->snakes[bot->player];
    const struct ability *ability = &abilities[bot->skill];
    struct memory *memory = bot->memory;
    struct cell head = snake->body[0];
    struct controls controls = {0};

    // The bot decides once a cell, and again if it finds its way blocked.
    bool moved = !memory->started || !cell_equal(head, memory->decided_at);
    if (snake->turn_count == 0 && (moved || (snake->waited > 0 && ability->lapse_chance == 0))) {
        struct cell goal = pick_goal(state, head);
        int heading = rng_chance(&bot->rng, ability->lapse_chance)
                          ? snake->heading
                          : choose_heading(bot, state, goal);
        bool lined_up = head.x == goal.x || head.y == goal.y;
        *memory = (struct memory){true, head, ability->dashes && lined_up};
        controls.held = heading != snake->heading ? 1U << heading : 0;
    }
    controls.held |= memory->dashing ? HELD_BUTTON1 : 0;
    return controls;
}

const struct game_bot snake_bot = {sizeof(struct memory), play};
