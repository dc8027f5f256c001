// Checks that every stage of deluxe snake is fair and can be cleared, and that bad ones are
// refused.
#include <string.h>

#include "base/assets.h"
#include "games/snake/content/deluxe/load.h"
#include "games/snake/rules/deluxe/harvest.h"
#include "games/snake/rules/deluxe/maze.h"
#include "support/matches.h"
#include "support/testing.h"

enum {
    LONGEST_CORRIDOR = 26 // A snake never has to commit to more cells than this.
};

static struct match *start(int stage, int players, const char *more) {
    g_autofree char *options = g_strdup_printf("rules=deluxe stage=%d %s", stage, more);
    return matches_start(
        game_find(games, "snake"),
        (struct match_setup){
            .players = players, .seed = stage, .computer = {true, true}, .skill = SKILL_BEST},
        options);
}

static int count_ways(const struct maze_state *state, struct cell cell, int heading) {
    int ways = 0;
    for (int next = CONTROL_UP; next <= CONTROL_RIGHT; next++) {
        ways += next != heading_reversed(heading) && snake_can_pass(state, cell, next);
    }
    return ways;
}

static void check_corridor(const struct maze_state *state, struct cell cell, int heading) {
    for (int steps = 0; count_ways(state, cell, heading) < 2; steps++) {
        assert_true(steps < LONGEST_CORRIDOR);
        heading = snake_way_on(state, cell, heading);
        assert_int_not_equal(heading, NO_HEADING);
        cell = snake_cell_beyond(state, cell, heading);
        assert_true(maze_is_open(state, cell));
    }
}

// Follows every way that a snake can go from the start without turning back.
static void check_maze(const struct maze_state *state) {
    static struct step {
        struct cell cell;
        int heading;
    } queue[4 * MAZE_ROWS * MAZE_COLUMNS];
    struct cell_set entered[4] = {0};
    struct cell_set reached = {0};
    queue[0] = (struct step){state->snakes[0].body[0], state->snakes[0].heading};
    for (int next = 0, count = 1; next < count; next++) {
        struct step step = queue[next];
        check_corridor(state, step.cell, step.heading);
        cell_set_add(&reached, step.cell);
        for (int heading = CONTROL_UP; heading <= CONTROL_RIGHT; heading++) {
            struct cell cell = snake_cell_beyond(state, step.cell, heading);
            if (heading != heading_reversed(step.heading) && maze_is_open(state, cell) &&
                !cell_set_has(&entered[heading], cell)) {
                cell_set_add(&entered[heading], cell);
                queue[count++] = (struct step){cell, heading};
            }
        }
    }
    for (int i = 0; i < MAZE_ROWS * MAZE_COLUMNS; i++) {
        struct cell cell = cell_at(i % MAZE_COLUMNS, i / MAZE_COLUMNS);
        assert_int_equal(cell_set_has(&reached, cell), maze_is_open(state, cell));
    }
}

TEST(every_pairing_of_halves_can_be_run_with_no_dead_end) {
    struct match *match = start(1, 1, "");
    struct maze_state *state = matches_state(match);
    const struct maze_content *content = match->content;
    assert_int_equal(content->stage_count, SNAKE_STAGES);
    for (const struct maze_stage *stage = content->stages; stage < content->stages + SNAKE_STAGES;
         stage++) {
        for (int pair = 0; pair < stage->shape_count * stage->shape_count; pair++) {
            struct maze_tick tick = {state, content, stage, &(struct events){.count = 0}};
            state->halves[0].next_shape = pair / stage->shape_count;
            state->halves[1].next_shape = pair % stage->shape_count;
            snake_grow_half(&tick, 0);
            snake_grow_half(&tick, 1);
            for (state->gate_time = 0; state->gate_time <= GATE_TICKS;
                 state->gate_time += GATE_TICKS) {
                check_maze(state);
            }
        }
    }
    match_destroy(match);
}

// These are the ticks at which things happened, or 0.
struct watch {
    int alarms[MAX_PLAYERS];
    int warned[STRIKE_RUSH + 1], landed[STRIKE_RUSH + 1];
    int crashes, twists;
};

static void check_warning(const struct maze_state *state, const struct event *event,
                          struct watch *watch) {
    if (event->kind == MAZE_ALARMED) {
        watch->alarms[event->player] = event->tick;
    } else if (event->kind == MAZE_STRIKE_WARNED) {
        watch->warned[event->value] = event->tick;
    } else if (event->kind == MAZE_STRIKE_LANDED) {
        assert_in_range(watch->warned[event->value], 1, event->tick - LEAST_WARNING_TICKS);
        watch->landed[event->value] = event->tick;
    } else if (event->kind == MAZE_TWIST_CAME) {
        assert_true(state->snakes[0].shield > 2 * TICKS_PER_SECOND);
        watch->twists++;
    } else if (event->kind == MAZE_CRASHED && event->value <= CAUSE_BEETLE) {
        assert_in_range(watch->alarms[event->player], 1, event->tick - LEAST_WARNING_TICKS);
        watch->crashes++;
    }
}

// The bots are given all the lives that they need.
static struct watch play_stage(struct match *match) {
    struct maze_state *state = matches_state(match);
    struct watch watch = {0};
    while (state->phase <= PHASE_PLAY) {
        struct controls controls[MAX_PLAYERS] = {0};
        struct events events;
        struct watch before = watch;
        assert_true(match->progress.tick < 5 * 60 * TICKS_PER_SECOND);
        for (int player = 0; player < match->setup.players; player++) {
            state->snakes[player].lives = 3;
        }
        match_play_bots(match, controls);
        match_step(match, controls, &events);
        for (int i = 0; i < events.count; i++) {
            check_warning(state, &events.list[i], &watch);
        }
        // The first strike of each kind finds the snake shielded.
        for (int kind = STRIKE_SPOUT; kind <= STRIKE_RUSH; kind++) {
            bool is_first = watch.landed[kind] && !before.landed[kind];
            bool is_new = state->stage + 1 < SNAKE_STAGES;
            assert_true(!is_first || !is_new || state->snakes[0].shield > 0);
        }
        if (match->progress.tick % 8 == 0) {
            assert_null(match->rule_set->rules->check_invariants(state, match->content));
        }
    }
    assert_int_equal(state->phase, PHASE_CLEARED);
    return watch;
}

TEST(the_best_bot_clears_every_stage_and_is_warned_of_every_attack) {
    for (int stage = 1; stage <= SNAKE_STAGES; stage++) {
        struct match *match = start(stage, 1, "");
        bool has_boss = match_game_progress(match).boss;
        struct watch watch = play_stage(match);
        assert_int_equal(has_boss, stage == 7 || stage == SNAKE_STAGES);
        assert_int_equal(watch.twists, !has_boss);
        assert_int_equal(watch.landed[STRIKE_RUSH] > 0, has_boss);
        match_destroy(match);
    }
}

TEST(two_good_players_on_hard_are_warned_before_every_crash) {
    int crashes = 0;
    for (int stage = 9; stage <= SNAKE_STAGES; stage++) {
        struct match *match = start(stage, 2, "difficulty=hard");
        match->bots[0].skill = match->bots[1].skill = SKILL_GOOD;
        crashes += play_stage(match).crashes;
        match_destroy(match);
    }
    assert_true(crashes >= 10);
}

TEST(the_better_bot_wins_most_duels_from_either_side) {
    int wins[MAX_PLAYERS] = {0};
    for (int duel = 0; duel < 10; duel++) {
        int better = duel % MAX_PLAYERS;
        struct match *match = start(1 + duel, 2, "mode=duel");
        match->bots[!better].skill = SKILL_BEGINNER;
        while (!match_status(match).over) {
            matches_hold(match, 100, 0, 0);
        }
        wins[better] += match_status(match).winner == better + 1;
        match_destroy(match);
    }
    assert_true(wins[0] >= 3 && wins[1] >= 3);
}

TEST(a_bad_stage_gets_its_line_and_cause_and_the_rest_still_load) {
    static const struct {
        const char *right, *wrong, *problem;
    } cases[] = {
        {"seconds 180", "seconds soon", "5: seconds: needs a whole number from 20 to 599"},
        {"seconds 180", "minutes 3", "5: minutes: a stage has no such line"},
        {"seconds 180", "", "0: needs a title, a hint, seconds"},
        {"look den", "look", "4: look: expected a word such as cabbages"},
        {"beetles patrol", "beetles wasp", "7: beetles: \"wasp\" is not known here"},
        {"phase pounce", "phase rush", "9: phase: must end with a pounce"},
        {"row ooooooooooooo", "row oooo", "12: row: shape 1 is not 13 cells wide"},
        {"row ooooooooooooo", "row oo?oooooooooo",
         "12: row: cell 3 of shape 1 is no kind of ground"},
        {"row ooooooooooooo", "", "0: has 16 rows, and needs 17"},
    };
    const char *good = assets_find("snake/07-den.txt")->data;
    g_autofree struct maze_content *content = g_new0(struct maze_content, 1);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct problems problems = {0};
        g_autoptr(GString) text = g_string_new(good);
        assert_int_equal(g_string_replace(text, cases[i].right, cases[i].wrong, 1), 1);
        snake_add_stage(content, "bad.txt", text->str, &problems);
        snake_add_stage(content, "good.txt", good, &problems);
        assert_int_equal(problems.count, 1);
        assert_string_equal(problems.list[0].file, "bad.txt");
        g_autofree char *causes = testing_take_problems(&problems);
        assert_contains(causes, cases[i].problem);
        assert_int_equal(content->stage_count, i + 1);
    }
}

TEST(the_content_hash_covers_the_stages_that_a_match_can_use) {
    struct match *match = start(5, 1, "");
    struct maze_content *content = match->content;
    for (int stage = 3; stage <= 4; stage++) {
        struct hash hash = hash_start();
        content->stages[stage].shapes[5].items[16][12] ^= 1;
        snake_hash_stages(content, match_state(match), &hash);
        assert_int_equal(hash.value != match->content_hash, stage == 4);
    }
    match_destroy(match);
}

RUN_TESTS(T(every_pairing_of_halves_can_be_run_with_no_dead_end),
          T(the_best_bot_clears_every_stage_and_is_warned_of_every_attack),
          T(two_good_players_on_hard_are_warned_before_every_crash),
          T(the_better_bot_wins_most_duels_from_either_side),
          T(a_bad_stage_gets_its_line_and_cause_and_the_rest_still_load),
          T(the_content_hash_covers_the_stages_that_a_match_can_use))
