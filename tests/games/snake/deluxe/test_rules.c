// Checks each of deluxe snake's rules, in a plain lattice of paths.
#include <string.h>

#include "games/snake/rules/deluxe/beetles.h"
#include "games/snake/rules/deluxe/bonus.h"
#include "games/snake/rules/deluxe/maze.h"
#include "games/snake/rules/deluxe/movement.h"
#include "support/matches.h"
#include "support/testing.h"

static struct match *match;
static struct maze_state *state;
static struct maze_snake *snake; // This is player 1's.
static int counts[MAZE_EVENT_KINDS];
static int beetle_points[16];

static void start(int players, const char *options) {
    g_autofree char *text = g_strconcat("rules=deluxe ", options, NULL);
    match_destroy(match);
    match = matches_start(game_find(games, "snake"),
                          (struct match_setup){.players = players, .seed = 1}, text);
    state = matches_state(match);
    snake = &state->snakes[0];
    memset(counts, 0, sizeof(counts));
}

static void hold_both(int ticks, unsigned first, unsigned second) {
    for (; ticks > 0; ticks--) {
        struct events events;
        match_step(match, (struct controls[]){{.held = first}, {.held = second}}, &events);
        for (const struct event *event = events.list; event < events.list + events.count; event++) {
            if (event->kind == MAZE_BEETLE_SCORED) {
                beetle_points[counts[event->kind] % COUNT_OF(beetle_points)] = event->value;
            }
            counts[event->kind]++;
        }
    }
}

static void hold(int ticks, unsigned held) {
    hold_both(ticks, held, 0);
}

// Returns the ticks that it took.
static int hold_until(enum maze_event event, unsigned held) {
    int ticks = 0;
    for (int before = counts[event]; counts[event] == before; ticks++) {
        assert_true(ticks < 1000);
        hold(1, held);
    }
    return ticks;
}

static void run_to(int x, int y, unsigned held) {
    for (int ticks = 0; !cell_equal(snake->body[0], cell_at(x, y)); ticks++) {
        assert_true(ticks < 200);
        hold(1, held);
    }
}

// Lays a running snake out from its head. Each letter of `way` leads one segment nearer the tail.
static void lay(int player, int x, int y, const char *way) {
    static const char letters[] = "udlr";
    struct maze_snake *own = &state->snakes[player];
    own->length = (int)strlen(way);
    own->body[0] = cell_at(x, y);
    for (int i = 0; way[i]; i++) {
        own->body[i + 1] = cell_towards(own->body[i], (int)(strchr(letters, way[i]) - letters));
    }
    own->heading = heading_reversed((int)(strchr(letters, way[0]) - letters));
    own->status = STATUS_RUNNING;
    own->shield = own->progress = 0;
}

// The paths are in columns 0, 3, 6, 9, 13, 17, 20, 23 and 26, and rows 0, 3, 6, 10, 13 and 16. The
// top row has berries, so that no half is bare.
static void start_in_lattice(int players, const char *options) {
    start(players, options);
    for (int y = 0; y < MAZE_ROWS; y++) {
        for (int x = 0; x < MAZE_COLUMNS; x++) {
            bool is_path = ".%%.%%.%%.%%%.%%%.%%.%%.%%."[x] == '.' || ".%%.%%.%%%.%%.%%."[y] == '.';
            state->tiles[y][x] = is_path ? TILE_PATH : TILE_HEDGE;
        }
    }
    state->berries = (struct cell_set){{(1U << MAZE_COLUMNS) - 1 - (1U << HALF_COLUMNS)}};
    memset(state->beetles, 0, sizeof(state->beetles));
    lay(0, 4, 6, "llll");
}

static struct beetle *put_beetle(enum beetle_kind kind, int x, int y, int heading) {
    struct beetle *beetle = snake_add_beetle(state, kind, cell_at(x, y));
    beetle->mode = kind == BEETLE_SLEEPER ? MODE_ASLEEP : MODE_WALKING;
    beetle->timer = 0;
    beetle->heading = (uint8_t)heading;
    return beetle;
}

TEST(nothing_moves_until_the_first_push) {
    start(1, "");
    struct cell head = snake->body[0];
    int clock = state->clock;
    hold(300, 0);
    assert_true(cell_equal(snake->body[0], head));
    assert_int_equal(state->clock, clock);
    assert_int_equal(snake->lives, 3);
    hold(1, HELD_LEFT);
    assert_int_equal(snake->body[0].x, head.x - 1);
}

TEST(a_game_that_nobody_plays_ends_by_itself) {
    start(1, "");
    hold(5 * 60 * TICKS_PER_SECOND, 0);
    assert_true(match_finished(match));
    assert_int_equal(match_game_progress(match).lives_lost, 3);
}

TEST(a_turn_that_is_held_or_tapped_early_waits_for_its_opening) {
    start_in_lattice(1, "");
    run_to(6, 5, HELD_UP);
    start_in_lattice(1, "");
    hold(12, 0);
    hold(2, HELD_DOWN);
    run_to(6, 7, 0);
}

TEST(a_turn_that_is_a_little_late_is_still_taken) {
    start_in_lattice(1, "");
    run_to(7, 6, 0);
    hold(4, 0);
    hold(1, HELD_UP);
    assert_true(cell_equal(snake->body[0], cell_at(6, 5)));
    assert_true(cell_equal(snake->body[1], cell_at(6, 6)));

    start_in_lattice(1, "");
    run_to(8, 6, 0);
    run_to(9, 5, HELD_UP);
}

TEST(two_quick_taps_make_two_turns) {
    start_in_lattice(1, "");
    run_to(6, 6, 0);
    hold(2, HELD_UP);
    run_to(5, 3, HELD_LEFT);
}

TEST(a_diagonal_turns_once_and_straight_back_is_ignored) {
    start_in_lattice(1, "");
    hold(3, HELD_RIGHT);
    run_to(6, 1, HELD_RIGHT | HELD_UP);
    start_in_lattice(1, "");
    run_to(12, 6, HELD_LEFT);
}

TEST(a_finger_and_a_trackball_steer_too) {
    const struct controls ways[] = {{.touching = true, .touch_x = TOUCH_FULL / 4}, {.move_y = -9}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        start_in_lattice(1, "");
        for (int tick = 0; tick < 32; tick++) {
            match_step(match, (struct controls[MAX_PLAYERS]){ways[i]},
                       &(struct events){.count = 0});
        }
        assert_int_equal(snake->heading, CONTROL_UP);
    }
}

TEST(a_bend_is_taken_freely_but_a_fork_costs_the_chain) {
    start_in_lattice(1, "");
    lay(0, 2, 16, "rrr");
    snake->chain = 60;
    snake->chain_cells = CHAIN_CELLS;
    run_to(0, 14, 0);
    assert_int_equal(snake->chain, 60);
    lay(0, 2, 13, "rrr");
    hold_until(MAZE_BUMPED, 0);
    assert_int_equal(snake->chain, 0);
    assert_int_equal(snake->lives, 3);
    hold_until(MAZE_TURNED, 0);
}

TEST(a_chain_raises_points_and_speed_and_a_crash_takes_them_back) {
    start_in_lattice(1, "");
    lay(0, 1, 0, "ldd");
    int slow = snake->speed;
    snake->chain = 8 * CHAIN_PER_MULTIPLE;
    snake->chain_cells = CHAIN_CELLS;
    hold_until(MAZE_ATE_BERRY, 0);
    assert_int_equal(snake->score, 90);
    hold(62, 0);
    assert_true(snake->speed > slow * 3 / 2);
    state->clock = 1;
    hold(CRASH_TICKS + 2, 0);
    assert_int_equal(snake->status, STATUS_WAITING);
    assert_int_equal(snake->speed, slow);
    assert_int_equal(snake->lives, 2);
}

TEST(a_bare_half_brings_a_fruit_in_the_other_which_regrows_it) {
    start_in_lattice(1, "");
    state->berries.rows[0] &= ~((1U << HALF_COLUMNS) - 1);
    cell_set_add(&state->berries, cell_at(5, 6));
    hold_until(MAZE_FRUIT_CAME, 0);
    assert_true(state->halves[0].has_fruit && !state->halves[1].has_fruit);
    assert_true(cell_equal(state->halves[0].fruit, cell_at(14, 0)));
    lay(0, 13, 0, "ll");
    hold_until(MAZE_REGREW, 0);
    assert_int_not_equal(state->halves[0].shape, 0);
    assert_true(snake_count_berries(state, 0) > 30);
    assert_int_equal(state->fruit_eaten, 1);
}

TEST(the_last_few_berries_come_to_the_snake) {
    start_in_lattice(1, "");
    state->berries.rows[0] &= ~0xffU;
    hold_until(MAZE_FRUIT_CAME, 0);
    assert_int_equal(counts[MAZE_ATE_BERRY], 5);
    assert_int_equal(snake_count_berries(state, 1), HALF_COLUMNS);
}

// The head is about to come round the block at 4, 4 and meet its own body.
static void lay_loop(int player) {
    lay(player, 3, 3, "rrrdddlllll");
    state->snakes[player].steering.turn = CONTROL_DOWN;
    state->snakes[player].steering.turn_left = 20;
    state->snakes[player].growth = 900;
}

TEST(a_loop_catches_beetles_for_doubling_points_and_is_safe_to_cross) {
    start_in_lattice(1, "");
    lay_loop(0);
    for (int i = 0; i < 4; i++) {
        put_beetle(BEETLE_SLEEPER, 4 + i % 2, 4 + i / 2, CONTROL_UP);
    }
    const struct beetle *outside = put_beetle(BEETLE_SLEEPER, 7, 4, CONTROL_UP);
    run_to(3, 9, 0);
    assert_int_equal(counts[MAZE_BEETLE_SCORED], 4);
    assert_memory_equal(beetle_points, ((int[]){50, 100, 200, 400}), 4 * sizeof(int));
    assert_int_equal(outside->mode, MODE_ASLEEP);
    assert_int_equal(counts[MAZE_ALARMED], 0);
}

TEST(a_wide_loop_catches_a_patrol_and_a_short_snake_catches_nothing) {
    start_in_lattice(1, "");
    lay(0, 3, 3, "rrrrrrdddllllllll");
    snake->growth = 900;
    put_beetle(BEETLE_PATROL, 6, 4, CONTROL_DOWN);
    hold_until(MAZE_BEETLE_SCORED, HELD_DOWN);

    start_in_lattice(1, "");
    lay(0, 3, 3, "rrrddd");
    put_beetle(BEETLE_SLEEPER, 4, 4, CONTROL_UP);
    run_to(3, 9, HELD_DOWN);
    assert_int_equal(counts[MAZE_LOOP_CLOSED], 0);
}

TEST(an_empty_loop_is_a_crash_and_time_slows_first) {
    start_in_lattice(1, "");
    lay_loop(0);
    hold_until(MAZE_ALARMED, 0);
    int time = state->time;
    int ticks = hold_until(MAZE_CRASHED, 0);
    assert_true(ticks >= 2 * LEAST_WARNING_TICKS);
    assert_true(state->time - time < ticks * 2 / 3);
    assert_int_equal(snake->cause, CAUSE_BODY);
}

TEST(a_dash_costs_length_and_goes_through_a_beetle) {
    start_in_lattice(1, "");
    lay(0, 10, 6, "llllllllllddd");
    const struct beetle *beetle = put_beetle(BEETLE_PATROL, 12, 6, CONTROL_LEFT);
    hold_until(MAZE_ALARMED, 0);
    hold(10, 0);
    run_to(15, 6, HELD_BUTTON1);
    assert_int_equal(snake->length, 13 - DASH_COST);
    assert_int_equal(beetle->mode, MODE_FLIPPED);
    snake->dash_recharge = 0;
    hold(1, 0);
    hold_until(MAZE_DASH_REFUSED, HELD_BUTTON1);
}

TEST(a_beetle_is_a_crash_unless_a_pepper_was_eaten) {
    for (int has_pepper = 0; has_pepper < 2; has_pepper++) {
        start_in_lattice(1, "");
        put_beetle(BEETLE_PATROL, 8, 6, CONTROL_LEFT);
        state->peppers.rows[6] = (uint32_t)has_pepper << 5;
        hold(90, 0);
        assert_int_equal(counts[MAZE_CRASHED], !has_pepper);
        assert_int_equal(counts[MAZE_BEETLE_SCORED], has_pepper);
    }
}

TEST(a_stag_beetle_rears_before_it_charges) {
    start_in_lattice(1, "");
    const struct beetle *stag = put_beetle(BEETLE_STAG, 12, 6, CONTROL_LEFT);
    hold_until(MAZE_BEETLE_REARED, 0);
    hold(2 * LEAST_WARNING_TICKS, HELD_UP);
    assert_true(cell_equal(stag->cell, cell_at(12, 6)));
    hold(25, 0);
    assert_true(stag->cell.x <= 9);
}

TEST(a_tunnel_comes_out_on_the_far_side) {
    start_in_lattice(1, "");
    state->tiles[6][0] = state->tiles[6][MAZE_COLUMNS - 1] = TILE_TUNNEL;
    lay(0, 1, 6, "rrr");
    run_to(MAZE_COLUMNS - 2, 6, 0);
    assert_int_equal(counts[MAZE_TUNNELLED], 1);
}

static int cells_covered_on(int tile) {
    start_in_lattice(1, "");
    memset(state->tiles[6], tile, MAZE_COLUMNS);
    hold(100, 0);
    return snake->body[0].x - 4;
}

TEST(a_stream_helps_one_way_and_hinders_the_other) {
    int plain = cells_covered_on(TILE_PATH);
    assert_true(cells_covered_on(TILE_STREAM + CONTROL_RIGHT) > plain + 2);
    assert_true(cells_covered_on(TILE_STREAM + CONTROL_LEFT) < plain - 2);
}

TEST(a_moving_hedge_warns_and_lets_out_a_snake_that_it_closes_on) {
    start_in_lattice(1, "");
    memset(&state->tiles[6][10], TILE_GATE_B, 3);
    state->tiles[13][1] = TILE_GATE_A;
    state->gate_time = GATE_TICKS - 60;
    hold_until(MAZE_GATES_WARNED, 0);
    assert_true(hold_until(MAZE_GATES_MOVED, 0) >= LEAST_WARNING_TICKS);
    assert_false(maze_is_open(state, snake->body[0]));
    assert_false(snake_can_pass(state, cell_at(9, 6), CONTROL_RIGHT));
    run_to(14, 6, HELD_RIGHT);
}

TEST(only_a_loop_round_the_dazed_mongoose_hurts_him) {
    for (int is_dazed = 0; is_dazed < 2; is_dazed++) {
        start_in_lattice(1, "stage=7");
        assert_string_equal(match_game_progress(match).boss, "mongoose");
        state->phase = PHASE_PLAY;
        state->mongoose = (struct mongoose){is_dazed ? MONGOOSE_DAZED : MONGOOSE_PERCHED,
                                            .life = 300, .health = 4, .perch = {{4, 4}, {5, 5}}};
        lay_loop(0);
        hold(30, 0);
        assert_int_equal(state->mongoose.health, 4 - is_dazed);
        assert_int_equal(counts[MAZE_BOSS_ENRAGED], is_dazed);
    }
}

TEST(a_pounce_crashes_a_head_and_bites_off_a_tail) {
    start_in_lattice(1, "");
    lay(0, 20, 6, "llllllllllllllllllll");
    state->strikes[0] = (struct strike){STRIKE_POUNCE, {{0, 3}, {3, 6}}, .warning = 1, .life = 9};
    hold(2, 0);
    assert_int_equal(snake->length, 17);
    state->strikes[0].area = (struct cell_area){{20, 3}, {23, 6}};
    hold(1, 0);
    assert_int_equal(snake->cause, CAUSE_STRIKE);
}

TEST(a_cleared_stage_has_a_tally_and_a_cleared_garden_an_extra_life) {
    start(1, "stage=3");
    state->fruit_eaten = state->fruit_wanted;
    hold(100, 0);
    assert_int_equal(state->phase, PHASE_TALLY);
    assert_int_equal(snake->score, 12 * 100 + 100 * 50 + 3000);
    assert_true(hold_until(MAZE_STAGE_BEGAN, 0) > TALLY_TICKS - 30);
    assert_int_equal(match_game_progress(match).stage, 4);
    assert_int_equal(snake->lives, 4);
}

TEST(half_a_million_points_win_one_life) {
    start(1, "");
    snake->score = POINTS_PER_LIFE - 1;
    hold(5, 0);
    assert_int_equal(snake->lives, 3);
    snake->score++;
    hold(5, 0);
    assert_int_equal(snake->lives, 4);
}

TEST(beating_the_last_mongoose_is_the_ending) {
    start(1, "stage=14");
    state->mongoose.mode = MONGOOSE_BEATEN;
    hold(BOSS_ENTRANCE_TICKS + 200 + TALLY_TICKS, 0);
    assert_true(match_status(match).over && match_game_progress(match).cleared);
    assert_false(match_finished(match));
    assert_null(match_continue_options(match));
}

TEST(a_lost_game_continues_at_its_stage) {
    start(1, "stage=4");
    state->fruit_eaten = state->fruit_wanted;
    hold_until(MAZE_STAGE_BEGAN, 0);
    snake->lives = state->clock = 1;
    hold(CRASH_TICKS + 2, HELD_LEFT);
    assert_true(match_status(match).over);
    g_autofree struct game_options *options = match_continue_options(match);
    struct match *next = matches_create((struct match_setup){options, .players = 1});
    assert_int_equal(match_game_progress(next).stage, 5);
    assert_int_equal(match_status(next).scores[0], 0);
    match_destroy(next);
}

TEST(a_friend_joins_and_more_is_asked_of_two) {
    start(1, "");
    hold(50, HELD_LEFT);
    int alone = state->fruit_wanted;
    assert_true(match_status(match).can_join[1]);
    hold_both(1, 0, HELD_START);
    assert_false(match_status(match).can_join[1]);
    assert_int_equal(state->snakes[1].lives, 3);
    assert_true(state->fruit_wanted > alone * 3 / 2);

    state->snakes[1].status = STATUS_CRASHED;
    state->snakes[1].lives = 0;
    hold(CRASH_TICKS, 0);
    assert_int_equal(state->fruit_wanted, alone);
    state->snakes[1].score = 500;
    hold_both(1, 0, HELD_START);
    assert_int_equal(state->snakes[1].status, STATUS_WAITING);
    assert_int_equal(state->snakes[1].score, 0);
}

TEST(partners_close_a_loop_between_them) {
    start_in_lattice(2, "");
    lay(0, 3, 4, "urrrr");
    lay(1, 6, 5, "dllll");
    put_beetle(BEETLE_SLEEPER, 4, 4, CONTROL_UP);
    assert_true(hold_until(MAZE_LOOP_CLOSED, 0) < 15);
    hold(40, 0);
    assert_int_equal(counts[MAZE_CRASHED], 0);
}

TEST(in_a_duel_a_rival_is_a_crash_and_head_on_is_a_draw) {
    start_in_lattice(2, "mode=duel");
    lay(1, 6, 13, "uuuuuuuuuuuuullll");
    state->snakes[1].growth = 900;
    hold_until(MAZE_ROUND_ENDED, 0);
    assert_int_equal(state->round_winner, 2);

    start_in_lattice(2, "mode=duel");
    lay(1, 11, 6, "rrrr");
    hold_until(MAZE_ROUND_ENDED, 0);
    assert_int_equal(state->round_winner, WINNER_DRAW);
}

TEST(the_longer_snake_outlasts_the_clock_and_three_rounds_win) {
    start(2, "mode=duel");
    for (int round = 0; round < ROUNDS_TO_WIN; round++) {
        assert_false(match_status(match).over);
        state->snakes[1].length--;
        state->clock = 1;
        hold_until(MAZE_ROUND_ENDED, 0);
        hold(135, 0);
    }
    struct game_status status = match_status(match);
    assert_true(status.over && status.unranked);
    assert_int_equal(status.winner, 1);
    assert_int_equal(status.scores[0], ROUNDS_TO_WIN);
}

TEST(the_state_line_keeps_the_released_fields_and_length_still_works) {
    start(1, "length=40");
    g_autoptr(json_t) line = match_describe(match);
    json_t *body;
    assert_int_equal(json_unpack(line, "{s:[{s:o, s:i}], s:n, s:n, s:i}", "players", "body", &body,
                                 "score", &(int){0}, "food", "bonus", "level", &(int){0}),
                     0);
    assert_int_equal(json_array_size(body), 40);
}

TEST(a_friend_has_a_stages_bonus_and_life_only_if_they_played_in_it) {
    for (enum maze_phase phase = PHASE_PLAY; phase <= PHASE_TALLY; phase++) {
        start(1, "stage=3");
        state->fruit_eaten = phase == PHASE_PLAY ? 0 : state->fruit_wanted;
        while (state->phase != phase) {
            hold(1, 0);
        }
        hold_both(1, 0, HELD_START);
        state->fruit_eaten = state->fruit_wanted;
        while (state->phase != PHASE_TALLY) {
            hold(1, 0);
        }
        int shown = 0;
        for (enum bonus bonus = 0; bonus < BONUS_KINDS; bonus++) {
            shown += maze_bonus_points(state, 1, bonus);
        }
        assert_int_equal(state->snakes[1].score, shown);
        assert_int_equal(shown, phase == PHASE_PLAY ? snake->score : 0);
        assert_true(snake->score > 3000);
        hold(TALLY_TICKS, 0);
        assert_int_equal(snake->lives, 4);
        assert_int_equal(state->snakes[1].lives, phase == PHASE_PLAY ? 4 : 3);
        assert_false(state->snakes[1].record.came_late);
    }
}

RUN_TESTS(T(nothing_moves_until_the_first_push), T(a_game_that_nobody_plays_ends_by_itself),
          T(a_turn_that_is_held_or_tapped_early_waits_for_its_opening),
          T(a_turn_that_is_a_little_late_is_still_taken), T(two_quick_taps_make_two_turns),
          T(a_diagonal_turns_once_and_straight_back_is_ignored),
          T(a_finger_and_a_trackball_steer_too),
          T(a_bend_is_taken_freely_but_a_fork_costs_the_chain),
          T(a_chain_raises_points_and_speed_and_a_crash_takes_them_back),
          T(a_bare_half_brings_a_fruit_in_the_other_which_regrows_it),
          T(the_last_few_berries_come_to_the_snake),
          T(a_loop_catches_beetles_for_doubling_points_and_is_safe_to_cross),
          T(a_wide_loop_catches_a_patrol_and_a_short_snake_catches_nothing),
          T(an_empty_loop_is_a_crash_and_time_slows_first),
          T(a_dash_costs_length_and_goes_through_a_beetle),
          T(a_beetle_is_a_crash_unless_a_pepper_was_eaten),
          T(a_stag_beetle_rears_before_it_charges), T(a_tunnel_comes_out_on_the_far_side),
          T(a_stream_helps_one_way_and_hinders_the_other),
          T(a_moving_hedge_warns_and_lets_out_a_snake_that_it_closes_on),
          T(only_a_loop_round_the_dazed_mongoose_hurts_him),
          T(a_pounce_crashes_a_head_and_bites_off_a_tail),
          T(a_cleared_stage_has_a_tally_and_a_cleared_garden_an_extra_life),
          T(half_a_million_points_win_one_life), T(beating_the_last_mongoose_is_the_ending),
          T(a_lost_game_continues_at_its_stage), T(a_friend_joins_and_more_is_asked_of_two),
          T(partners_close_a_loop_between_them),
          T(in_a_duel_a_rival_is_a_crash_and_head_on_is_a_draw),
          T(the_longer_snake_outlasts_the_clock_and_three_rounds_win),
          T(the_state_line_keeps_the_released_fields_and_length_still_works),
          T(a_friend_has_a_stages_bonus_and_life_only_if_they_played_in_it))
