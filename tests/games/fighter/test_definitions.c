// Tests the reading of the files that define fighters.
#include "base/assets.h"
#include "games/fighter/content/definition/definition.h"
#include "games/fighter/fixture.h"

TEST(the_shipped_fighters_load_and_differ) {
    const struct roster *roster = bout_roster();
    assert_int_equal(matches_collection()->problems.count, 0);
    assert_in_range(roster->shipped, 4, ROSTER_LIMIT);
    for (const struct character *a = roster->characters; a < roster->characters + roster->shipped;
         a++) {
        assert_int_not_equal(a->colours[0], a->colours[1]);
        for (const struct character *b = roster->characters; b < a; b++) {
            assert_int_not_equal(a->stats.walk, b->stats.walk);
            assert_int_not_equal(a->stats.flight.speed, b->stats.flight.speed);
            assert_int_not_equal(a->stats.moves[ACTION_LIGHT].box.x,
                                 b->stats.moves[ACTION_LIGHT].box.x);
        }
    }
}

// Defines a character from the base file and this text, and returns the problems.
static char *define(const char *text, struct character *character) {
    struct problems problems = {0};
    struct definition_text texts[] = {{"base", assets_find("fighters/shared/base.txt")->data},
                                      {"new", text}};
    bool defined = fighter_define(character, texts, 2, &problems);
    assert_int_equal(defined, problems.count == 0);
    return testing_take_problems(&problems);
}

TEST(a_new_fighter_is_only_text_and_longer_arms_reach_further) {
    struct character plain = {0};
    struct character lanky = {0};
    g_autofree char *none = define("", &plain);
    g_autofree char *none_either = define("name LANKY LEE\nbones arm=154\n", &lanky);
    assert_string_equal(none, "");
    assert_string_equal(none_either, "");
    assert_string_equal(lanky.name, "LANKY LEE");
    assert_in_range(lanky.stats.moves[ACTION_LIGHT].box.x - plain.stats.moves[ACTION_LIGHT].box.x,
                    50, 60);
    fighter_finish_character(&plain);
    fighter_finish_character(&lanky);
}

TEST(a_mistake_in_a_definition_is_named) {
    static const char *const cases[][2] = {
        {"\nmove ligth damage=3", "2: \"ligth\" is not known here; did you mean light?"},
        {"body walk=fast", "\"fast\" is not the numbers"},
        {"body hight=3", "\"hight=3\" is not a KEY=VALUE"},
        {"part arm\nsolid teal 0,0 1,1 2,0", "\"teal\" is not a colour"},
        {"solid skin 0,0 1,1", "needs a part line"},
        {"colour skin red", "\"red\" is not a colour"},
        {"show idle nothing", "\"nothing\" is not a pose"},
        {"show idle 1e99 stance", "\"1e99\" is not a pose"},
        {"move light damage=1e99", "\"1e99\" is not the numbers"},
        {"pose stance breath", "starts from itself"},
        {"show light jab1", "\"light\" needs a show line"},
        {"strike light", "expected a word such as"},
        {"move idle damage=3", "\"idle\" is not an attack"},
        {"dance now", "does not start any kind of line"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct character character = {0};
        g_autofree char *problems = define(cases[i][0], &character);
        assert_contains(problems, cases[i][1]);
        fighter_finish_character(&character);
    }
}

RUN_TESTS(T(the_shipped_fighters_load_and_differ),
          T(a_new_fighter_is_only_text_and_longer_arms_reach_further),
          T(a_mistake_in_a_definition_is_named))
