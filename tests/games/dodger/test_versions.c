// Tests that a version's row of the table decides how a match plays.
#include "games/dodger/fixture.h"
#include "games/dodger/load.h"
#include "games/dodger/options.h"
#include "games/dodger/rules/rules.h"

// Returns the state after 110 ticks of this version of arcade. Version 2 exists only here.
static struct dodger_state *play(int version, enum difficulty difficulty) {
    struct dodger_version versions[] = {dodger_arcade_versions[0], dodger_arcade_versions[0]};
    versions[1].tuning.waves[0].formation = FORMATION_METEORS;
    versions[1].tuning.waves[0].period = 500;
    versions[1].tuning.warning_ticks = 200;
    versions[1].severities[DIFFICULTY_HARD] = 2;

    struct dodger_options options = {.common.difficulty = difficulty};
    g_autofree struct dodger_tuning *tuning =
        dodger_load(versions, &(struct load_request){.options = &options, .version = version});
    struct dodger_state *state = g_new0(struct dodger_state, 1);
    dodger_rules.start(state, tuning, 1, 1);
    for (int tick = 0; tick < 110; tick++) {
        dodger_rules.step(state, tuning, (struct controls[MAX_PLAYERS]){0}, &(struct events){0});
    }
    return state;
}

static int longest_warning(const struct dodger_state *state) {
    int longest = 0;
    for (int i = 0; i < state->dot_count; i++) {
        longest = MAX(longest, state->dots[i].warning_left);
    }
    return longest;
}

TEST(each_version_has_its_own_waves) {
    g_autofree struct dodger_state *first = play(1, DIFFICULTY_NORMAL);
    g_autofree struct dodger_state *second = play(2, DIFFICULTY_NORMAL);
    assert_int_equal(longest_warning(first), 0);
    // The third meteor waits 18 ticks longer than the first, and 11 ticks have been counted off.
    assert_int_equal(longest_warning(second), 200 + 18 - 11);
}

TEST(each_version_has_its_own_difficulties) {
    g_autofree struct dodger_state *first = play(1, DIFFICULTY_HARD);
    g_autofree struct dodger_state *second = play(2, DIFFICULTY_HARD);
    assert_same(first->difficulty, 1 + 110 * 0.00009 * 1.35);
    assert_same(second->difficulty, 1 + 110 * 0.00009 * 2);
}

RUN_TESTS(T(each_version_has_its_own_waves), T(each_version_has_its_own_difficulties))
