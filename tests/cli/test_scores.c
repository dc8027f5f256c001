// Tests `marquee scores` on stores in different states.
#include "store/stores.h"
#include "support/program.h"

static void make_store(const char *name) {
    struct store *store = store_open(testing_path(name), true);
    store_add_score(store, snake, 109, "OLD", NULL, "old rules");
    store_add_score(store, (struct score_table){"snake", "arcade", 2, "normal"}, 5, "NEW", NULL,
                    "new rules");
    store_close(store);
}

TEST(headings_and_file_names_give_the_rules_version_from_2_on) {
    make_store("versions");
    const char *text = program_run("scores --data @versions --export @out")->out;
    assert_true(g_str_has_prefix(text, "snake, arcade rules, normal\n  1  OLD       109"));
    assert_contains(text, "\n\nsnake, arcade rules version 2, normal\n  1  NEW         5");
    g_autoptr(GBytes) old = read_file(testing_path("out/snake-arcade-normal-01.replay"));
    g_autoptr(GBytes) new = read_file(testing_path("out/snake-arcade-v2-normal-01.replay"));
    assert_string_equal(g_bytes_get_data(old, NULL), "old rules");
    assert_string_equal(g_bytes_get_data(new, NULL), "new rules");
    const struct outcome *outcome = program_run("scores --json --data @versions");
    assert_contains(outcome->out, "\"rules_version\":1");
    assert_int_equal(json_integer_value(json_object_get(outcome->last_line, "rules_version")), 2);
}

TEST(json_names_a_scores_medals) {
    struct store *store = store_open(testing_path("medals"), true);
    struct score_table table = {"snake", "deluxe", 1, "normal"};
    store_set_medals(store, store_add_score(store, table, 9, "ABC", NULL, ""), 1U | 1U << 4);
    store_close(store);
    assert_contains(program_run("scores --json --data @medals")->out,
                    "\"medals\":[\"lasso\",\"garden_king\"]");
}

TEST(an_empty_store_prints_the_scores_of_its_good_copy) {
    make_store("emptied");
    testing_file("emptied/marquee.db", "", 0);
    for (int round = 0; round < 2; round++) {
        const struct outcome *outcome = program_run("scores --data @emptied");
        assert_int_equal(outcome->status, 0);
        assert_contains(outcome->out, "OLD       109");
        assert_contains(outcome->errors, "good copy");
        // The second round finds a database that has no tables.
        run_sql(testing_path("emptied/marquee.db"), "CREATE TABLE x (y); DROP TABLE x");
    }
}

static void assert_scores_fails(const char *cause) {
    const struct outcome *outcome = program_run("scores --data @unread");
    assert_int_equal(outcome->status, 1);
    assert_string_equal(outcome->out, "");
    assert_contains(outcome->errors, cause);
    assert_null(strstr(outcome->errors, "no scores yet"));
}

TEST(the_scores_command_fails_and_says_why_if_it_cannot_read_the_store) {
    const struct outcome *outcome = program_run("scores --data @unread");
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->errors, "no scores yet");
    make_store("unread");
    sqlite3 *lock = hold_lock(testing_path("unread/marquee.db"), "BEGIN EXCLUSIVE");
    assert_scores_fails("in use");
    sqlite3_close(lock);
    testing_file("unread/marquee.db", "not a database at all", -1);
    assert_scores_fails("damaged or cannot be read");
    testing_file("unread/marquee.db", "", 0);
    testing_file("unread/marquee.db.good", "not a database either", -1);
    assert_scores_fails("damaged or cannot be read");
}

RUN_TESTS(T(headings_and_file_names_give_the_rules_version_from_2_on),
          T(json_names_a_scores_medals), T(an_empty_store_prints_the_scores_of_its_good_copy),
          T(the_scores_command_fails_and_says_why_if_it_cannot_read_the_store))
