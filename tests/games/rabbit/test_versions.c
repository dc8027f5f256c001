// Tests that a version's row of the table decides how a match plays.
#include "games/rabbit/load.h"
#include "games/rabbit/rules/rules.h"
#include "games/rabbit/rules/state.h"
#include "support/testing.h"

// Returns the state after 50 ticks of this version of arcade. Version 2 exists only here.
static struct rabbit_state play(int version, enum difficulty difficulty) {
    struct rabbit_version versions[] = {rabbit_arcade_versions[0], rabbit_arcade_versions[0]};
    versions[1].tuning.stages[0].speed = 2;
    versions[1].tuning.stages[0].run_percent = 100;
    versions[1].tuning.runs[0][0] = 1;
    versions[1].tuning.run_count = 1;
    versions[1].difficulties[DIFFICULTY_HARD] = (struct rabbit_difficulty){2, .first_stage = 7};

    struct game_options options = {.difficulty = difficulty};
    g_autofree struct rabbit_tuning *tuning =
        rabbit_load(versions, &(struct load_request){.options = &options, .version = version});
    struct rabbit_state state = {0};
    rabbit_rules.start(&state, tuning, 1, 1);
    for (int tick = 0; tick < 50; tick++) {
        rabbit_rules.step(&state, tuning, (struct controls[MAX_PLAYERS]){0}, &(struct events){0});
    }
    return state;
}

TEST(each_version_has_its_own_stages_and_runs) {
    struct rabbit_state first = play(1, DIFFICULTY_NORMAL);
    struct rabbit_state second = play(2, DIFFICULTY_NORMAL);
    assert_true(first.rows[0].y == 5 * 4);
    assert_int_equal(first.spawner.run_left, 0);
    assert_true(second.rows[0].y == 5 * 2);
    assert_int_equal(second.spawner.run_left, RUN_LENGTH - 2);
    assert_int_equal(second.rows[0].pattern, 1);
}

TEST(each_version_has_its_own_difficulties) {
    struct rabbit_state first = play(1, DIFFICULTY_HARD);
    struct rabbit_state second = play(2, DIFFICULTY_HARD);
    assert_int_equal(first.rabbits[0].lives, 3);
    assert_int_equal(first.stage, 5);
    assert_int_equal(second.rabbits[0].lives, 2);
    assert_int_equal(second.stage, 7);
}

RUN_TESTS(T(each_version_has_its_own_stages_and_runs), T(each_version_has_its_own_difficulties))
