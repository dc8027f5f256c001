// Today's cabinet starts on a store that a released cabinet wrote, and all that is in it takes
// effect. scripts/record-release shows what was done at that cabinet.
#include <sqlite3.h>
#include <string.h>

#include "support/releases.h"

// Powers the cabinet on, follows the script for some ticks, and returns the last state line.
static json_t *run_cabinet(const char *script, int ticks, const char *more_arguments) {
    testing_file("script", script, -1);
    g_autofree char *arguments = g_strdup_printf(
        "sim cabinet --config @settings/marquee.ini --data @store --script @script --ticks %d%s",
        ticks, more_arguments);
    const struct outcome *outcome = program_run(arguments);
    assert_int_equal(outcome->status, 0);
    return outcome->last_line;
}

static int credits_after(const char *script, int ticks) {
    return (int)json_integer_value(json_object_get(run_cabinet(script, ticks, ""), "credits"));
}

static json_t *recorded_output(const char *arguments) {
    g_autoptr(json_t) calls = releases_read_json("calls.json");
    for (size_t i = 0; i < json_array_size(calls); i++) {
        const json_t *call = json_array_get(calls, i);
        if (strcmp(releases_text(call, "arguments"), arguments) == 0) {
            return json_incref(json_object_get(call, "output"));
        }
    }
    fail_msg("marquee %s was not recorded", arguments);
    return NULL;
}

static void check_scores(void) {
    g_autoptr(json_t) released = recorded_output("scores --json --data @store");
    assert_true(json_array_size(released) >= 9);
    // The first start may migrate the store, and the second reads what the first wrote.
    for (int start = 0; start < 2; start++) {
        run_cabinet("", 1, "");
        g_auto(GStrv) lines =
            g_strsplit(program_run("scores --json --data @store --export @out")->out, "\n", -1);
        assert_int_equal(g_strv_length(lines), json_array_size(released) + 1);
        for (size_t i = 0; i < json_array_size(released); i++) {
            g_autoptr(json_t) score = json_loads(lines[i], 0, NULL);
            assert_true(releases_same_values(json_array_get(released, i), score, "scores"));
            g_autoptr(json_t) replay = json_load_file(releases_text(score, "replay"), 0, NULL);
            const json_t *player = json_array_get(json_object_get(replay, "players"), 0);
            assert_true(
                json_equal(json_object_get(player, "score"), json_object_get(score, "score")));
            g_autofree char *call = g_strconcat("replay ", releases_text(score, "replay"), NULL);
            assert_int_equal(program_run(call)->status, 0);
        }
    }
}

TEST(scores_keep_their_places_and_their_replays_play) {
    releases_for_each(check_scores);
}

// The cabinet starts at snake's title, where "High scores" is the last row but one.
static void check_replay_on_cabinet(void) {
    json_t *state = run_cabinet("10 p1 up\n12 p1 -\n20 p1 up\n22 p1 -\n30 p1 button1\n32 p1 -\n"
                                "40 p1 down\n42 p1 -\n50 p1 button1\n52 p1 -\n",
                                400, "");
    assert_string_equal(releases_text(state, "screen"), "replay");
    assert_true(json_integer_value(json_object_get(json_object_get(state, "match"), "tick")) > 0);
}

TEST(the_cabinet_shows_a_stored_replay) {
    releases_for_each(check_replay_on_cabinet);
}

// Three coins buy two credits, and eight coins were paid.
static void check_credits(void) {
    assert_int_equal(credits_after("", 5), 4);
    assert_int_equal(credits_after("10 p1 coin\n12 p1 -\n", 60), 6);
    assert_int_equal(credits_after("10 p1 coin\n12 p1 -\n40 p1 coin\n42 p1 -\n", 90), 6);
    assert_int_equal(credits_after("10 p1 button1\n12 p1 -\n30 p1 button1\n32 p1 -\n", 60), 5);
}

TEST(credits_odd_coins_and_prices_are_kept) {
    releases_for_each(check_credits);
}

// The first release had no command that prints the books, so this reads the table that the manual
// describes.
static int count_in_books(const char *key) {
    sqlite3 *database;
    sqlite3_stmt *query;
    assert_int_equal(sqlite3_open(testing_path("store/marquee.db"), &database), SQLITE_OK);
    assert_int_equal(sqlite3_prepare_v2(database,
                                        "SELECT value FROM facts WHERE kind = 'count' AND key = ?",
                                        -1, &query, NULL),
                     SQLITE_OK);
    sqlite3_bind_text(query, 1, key, -1, SQLITE_STATIC);
    assert_int_equal(sqlite3_step(query), SQLITE_ROW);
    int count = sqlite3_column_int(query, 0);
    sqlite3_finalize(query);
    sqlite3_close(database);
    return count;
}

static void check_books(void) {
    int coins = count_in_books("coins");
    int snake_seconds = count_in_books("seconds.snake");
    int tanks_seconds = count_in_books("seconds.tanks");
    // This pays a coin, and plays snake until it hits the wall.
    run_cabinet("5 p1 coin\n7 p1 -\n10 p1 button1\n12 p1 -\n30 p1 button1\n32 p1 -\n", 1200, "");
    assert_int_equal(count_in_books("coins"), coins + 1);
    assert_int_equal(count_in_books("plays.snake"), 4);
    assert_int_equal(count_in_books("plays.tanks"), 1);
    assert_true(count_in_books("seconds.snake") >= snake_seconds);
    assert_int_equal(count_in_books("seconds.tanks"), tanks_seconds);
}

TEST(the_books_are_added_to) {
    releases_for_each(check_books);
}

// The wizard learned the buttons backwards, so the first one is the coin switch.
static void check_learned_controls(void) {
    json_t *state = run_cabinet("", 70, " --recording @inputs/joystick.evemu");
    assert_int_equal(json_integer_value(json_object_get(state, "credits")), 6);
    const char *call = "inputs --recording @inputs/joystick.evemu --data @store";
    g_autoptr(json_t) released = recorded_output(call);
    const char *today = program_run(call)->out;
    assert_contains(today, "1.000 p1.coin pressed\n");
    assert_true(releases_same_lines(released, today, call));
}

TEST(learned_controls_work) {
    releases_for_each(check_learned_controls);
}

static void assert_silent(const char *name) {
    const gsize header = 44;
    g_autofree char *sound = NULL;
    gsize size;
    assert_true(g_file_get_contents(testing_path(name), &sound, &size, NULL));
    assert_true(size > header);
    for (gsize i = header; i < size; i++) {
        assert_int_equal(sound[i], 0);
    }
}

static void check_service_settings(void) {
    // The cabinet starts at snake's title, with the volume at 0.
    json_t *state = run_cabinet("", 60, " --wav @sound.wav");
    assert_string_equal(releases_text(state, "page"), "title");
    assert_string_equal(releases_text(state, "game"), "snake");
    assert_silent("sound.wav");

    // The service menu is in Chinese.
    state = run_cabinet("10 cabinet service\n12 cabinet -\n", 30, "");
    assert_string_equal(releases_text(state, "screen"), "service");
    assert_true(releases_text(state, "row")[0] && !g_str_is_ascii(releases_text(state, "row")));

    // Snake has the classic rules, in which it starts 13 cells long.
    state = run_cabinet("10 p1 button1\n12 p1 -\n30 p1 button1\n32 p1 -\n", 60, "");
    const json_t *players = json_object_get(json_object_get(state, "match"), "players");
    assert_int_equal(json_array_size(json_object_get(json_array_get(players, 0), "body")), 13);

    // The menu leaves tanks out, so fighter is two steps before snake.
    state =
        run_cabinet("10 p1 button2\n12 p1 -\n30 p1 left\n32 p1 -\n50 p1 left\n52 p1 -\n", 70, "");
    assert_string_equal(releases_text(state, "selected"), "fighter");
}

TEST(settings_from_the_service_menu_hold) {
    releases_for_each(check_service_settings);
}

RUN_TESTS(T(scores_keep_their_places_and_their_replays_play), T(the_cabinet_shows_a_stored_replay),
          T(credits_odd_coins_and_prices_are_kept), T(the_books_are_added_to),
          T(learned_controls_work), T(settings_from_the_service_menu_hold))
