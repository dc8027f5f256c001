#include "games/snake/rules/deluxe/mongoose.h"

#include "games/snake/rules/deluxe/maze.h"
#include "games/snake/rules/deluxe/strikes.h"

enum {
    PERCH_TICKS = 40,
    POUNCE_TICKS = 12,
    DAZE_TICKS = 300,
    DAZE_TICKS_PER_PHASE = 30, // He recovers this much sooner in each phase, and against two.
    HURT_TICKS = 70,
    AIM_CELLS = 6, // He aims this far ahead of a snake.
    FENCE_MARGIN = 4,
    HIT_POINTS = 5000,
    // The snakes are shielded while he shows the first attack of a new phase.
    NEW_PHASE_SHIELD_TICKS = HURT_TICKS + PERCH_TICKS + 100,
};

static bool is_hedge(const struct maze_state *state, struct cell cell) {
    return maze_contains(cell) && maze_tile(state, cell) == TILE_HEDGE;
}

static struct cell end_of_hedge(const struct maze_state *state, struct cell cell, int heading) {
    while (is_hedge(state, cell_towards(cell, heading))) {
        cell = cell_towards(cell, heading);
    }
    return cell;
}

// Returns the rectangle of hedge that has this cell in it.
static struct cell_area block_at(const struct maze_state *state, struct cell cell) {
    return (struct cell_area){
        {end_of_hedge(state, cell, CONTROL_LEFT).x, end_of_hedge(state, cell, CONTROL_UP).y},
        {end_of_hedge(state, cell, CONTROL_RIGHT).x, end_of_hedge(state, cell, CONTROL_DOWN).y}};
}

static struct cell_area with_ring(struct cell_area block) {
    return (struct cell_area){cell_at(block.low.x - 1, block.low.y - 1),
                              cell_at(block.high.x + 1, block.high.y + 1)};
}

// Returns the block nearest to `aim`, other than the one that he is on and those by the fence.
static struct cell_area block_near(const struct maze_state *state, struct cell aim) {
    struct cell nearest = state->mongoose.perch.low;
    int least = INT32_MAX;
    for (int y = FENCE_MARGIN; y < MAZE_ROWS - FENCE_MARGIN; y++) {
        for (int x = FENCE_MARGIN; x < MAZE_COLUMNS - FENCE_MARGIN; x++) {
            struct cell cell = cell_at(x, y);
            if (is_hedge(state, cell) && !cell_area_has(state->mongoose.perch, cell) &&
                cell_distance(cell, aim) < least) {
                least = cell_distance(cell, aim);
                nearest = cell;
            }
        }
    }
    return block_at(state, nearest);
}

int snake_boss_phase(const struct mongoose *mongoose, const struct maze_stage *stage) {
    int hits = stage->boss_phases * HITS_PER_PHASE - mongoose->health;
    return clamp_int(hits / HITS_PER_PHASE, 0, stage->boss_phases - 1);
}

static void set_mode(struct mongoose *mongoose, enum mongoose_mode mode, int ticks) {
    mongoose->mode = mode;
    mongoose->age = 0;
    mongoose->life = ticks;
}

void snake_place_mongoose(const struct maze_tick *tick) {
    struct mongoose *mongoose = &tick->state->mongoose;
    mongoose->perch = mongoose->from = block_near(tick->state, cell_at(HALF_COLUMNS + 1, 4));
    mongoose->health = tick->stage->boss_phases * HITS_PER_PHASE;
    set_mode(mongoose, MONGOOSE_PERCHED, PERCH_TICKS);
}

static void attack(const struct maze_tick *tick, enum attack kind, const struct maze_snake *prey) {
    struct mongoose *mongoose = &tick->state->mongoose;
    int warning = tick->content->tuning.strike_warning;
    struct cell aim = prey->body[0];
    for (int i = 0; i < AIM_CELLS && maze_contains(cell_towards(aim, prey->heading)); i++) {
        aim = cell_towards(aim, prey->heading);
    }
    if (kind == ATTACK_POUNCE) {
        mongoose->from = mongoose->perch;
        mongoose->perch = block_near(tick->state, aim);
        snake_add_strike(tick, STRIKE_POUNCE, with_ring(mongoose->perch), prey->heading,
                         POUNCE_TICKS);
        set_mode(mongoose, MONGOOSE_LEAPING, warning);
        return;
    }
    snake_add_lane(tick, STRIKE_RUSH, aim, heading_reversed(prey->heading));
    if (kind == ATTACK_CROSS) {
        snake_add_lane(tick, STRIKE_RUSH, aim, heading_across(prey->heading));
    }
    set_mode(mongoose, MONGOOSE_RUSHING, warning + LANE_TICKS);
}

// The mongoose's fall drops a ring of berries round him, which shows the loop that hurts him.
static void daze(const struct maze_tick *tick, int phase) {
    struct maze_state *state = tick->state;
    struct cell_area ring = with_ring(state->mongoose.perch);
    for (int y = ring.low.y; y <= ring.high.y; y++) {
        for (int x = ring.low.x; x <= ring.high.x; x++) {
            if (maze_is_open(state, cell_at(x, y))) {
                cell_set_add(&state->berries, cell_at(x, y));
            }
        }
    }
    state->mongoose.next_attack = 0;
    set_mode(&state->mongoose, MONGOOSE_DAZED,
             DAZE_TICKS - DAZE_TICKS_PER_PHASE * (phase + 2 * maze_has_partners(state)));
    maze_emit(tick, MAZE_BOSS_DAZED, 0, cell_area_middle(ring), 0);
}

void snake_age_mongoose(const struct maze_tick *tick) {
    struct mongoose *mongoose = &tick->state->mongoose;
    if (mongoose->mode == MONGOOSE_ABSENT || mongoose->mode == MONGOOSE_BEATEN ||
        ++mongoose->age < mongoose->life) {
        return;
    }
    int phase = snake_boss_phase(mongoose, tick->stage);
    enum attack next = tick->stage->patterns[phase][mongoose->next_attack];
    if (next == ATTACK_NONE) {
        daze(tick, phase);
    } else if (mongoose->mode != MONGOOSE_PERCHED && mongoose->mode != MONGOOSE_RUSHING) {
        set_mode(mongoose, MONGOOSE_PERCHED, PERCH_TICKS);
    } else {
        const struct maze_snake *prey = snake_choose_prey(tick->state);
        if (prey) {
            mongoose->next_attack++;
            attack(tick, next, prey);
        }
    }
}

void snake_hurt_mongoose(const struct maze_tick *tick, int player) {
    struct maze_state *state = tick->state;
    struct mongoose *mongoose = &state->mongoose;
    struct cell place = cell_area_middle(mongoose->perch);
    int phase = snake_boss_phase(mongoose, tick->stage);
    int points = HIT_POINTS * (phase + 1);
    state->snakes[player].score += points;
    mongoose->health--;
    set_mode(mongoose, mongoose->health > 0 ? MONGOOSE_HURT : MONGOOSE_BEATEN, HURT_TICKS);
    maze_emit(tick, MAZE_BOSS_HIT, player, place, points);
    if (snake_boss_phase(mongoose, tick->stage) > phase) {
        state->snakes[0].shield = state->snakes[1].shield = NEW_PHASE_SHIELD_TICKS;
        maze_emit(tick, MAZE_BOSS_ENRAGED, player, place, 0);
    }
}
