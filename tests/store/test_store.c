#include <signal.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/resource.h>

#include "engine/replay_file.h"
#include "store/store.h"
#include "support/matches.h"
#include "support/testing.h"

static const struct score_table snake = {"snake", "arcade", 1, "normal"};

static GBytes *contents_of(const char *path) {
    char *bytes = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

static void make_store(const char *name) {
    struct store *store = store_open(testing_path(name), true);
    store_add_score(store, snake, 120, "ABC", "2026-05-04", "replay");
    store_add_count(store, "credits", 3);
    store_close(store);
}

static void assert_holds(const char *name, enum store_status trouble, int scores) {
    struct store *store = store_open(testing_path(name), true);
    assert_int_equal(store_status(store), trouble);
    assert_int_equal(store_scores(store)->len, scores);
    store_close(store);
}

TEST(what_is_stored_comes_back_as_it_was_whatever_the_text) {
    const char *odd = "'); DROP TABLE scores; -- %s \"兔\"";
    struct store *store = store_open(testing_path("plain"), true);
    store_rename_score(store, store_add_score(store, snake, 7, "???", NULL, odd), odd);
    store_set(store, KIND_MAPPING, odd, odd);
    store_set(store, KIND_MENU_SETTING, "gone", "soon");
    store_commit(store);
    store_set(store, KIND_MENU_SETTING, "gone", NULL);
    store_close(store);

    store = store_open(testing_path("plain"), false);
    const struct score *score = store_scores(store)->pdata[0];
    assert_string_equal(score->name, odd);
    assert_string_equal(score->replay, odd);
    assert_null(score->date);
    assert_string_equal(store_get(store, KIND_MAPPING, odd), odd);
    assert_null(store_get(store, KIND_MENU_SETTING, "gone"));
    store_close(store);
}

TEST(a_table_keeps_the_ten_best_and_the_earlier_of_equals_first) {
    struct store *store = store_open(testing_path("ten"), true);
    assert_false(store_qualifies(store, snake, 0));
    for (int points = 1; points <= 10; points++) {
        store_add_score(store, snake, points * 10, "OLD", NULL, "");
    }
    assert_false(store_qualifies(store, snake, 10));
    assert_true(store_qualifies(store, snake, 11));
    assert_true(store_qualifies(store, (struct score_table){"snake", "classic", 1, "normal"}, 1));
    store_add_score(store, snake, 100, "NEW", NULL, "");
    store_close(store);

    store = store_open(testing_path("ten"), false);
    const struct score *top[TOP_TEN];
    assert_int_equal(store_scores(store)->len, 10);
    store_top_ten(store, snake, top);
    assert_string_equal(top[0]->name, "OLD");
    assert_string_equal(top[1]->name, "NEW");
    assert_int_equal(top[9]->points, 20);
    store_close(store);
}

TEST(a_change_is_on_the_disk_without_the_store_being_closed) {
    struct store *store = store_open(testing_path("live"), true);
    store_add_count(store, "credits", 2);
    store_commit(store);
    while (store_is_saving(store)) {
        g_usleep(1000);
    }
    struct store *second = store_open(testing_path("live"), true);
    assert_int_equal(store_count(second, "credits"), 2);
    assert_int_equal(store_status(second), STORE_IN_USE);
    store_close(second);
    store_close(store);
}

TEST(a_damaged_store_is_set_aside_and_the_good_copy_takes_its_place) {
    make_store("hurt");
    g_autoptr(GBytes) good = contents_of(testing_path("hurt/marquee.db"));
    size_t size = g_bytes_get_size(good);
    for (int kind = 1; kind <= 3; kind++) {
        g_autofree char *bytes = g_memdup2(g_bytes_get_data(good, NULL), size);
        memset(bytes + (kind == 1 ? 0 : 4096), 0x5a, kind == 3 ? 0 : 4096);
        size_t kept = kind == 3 ? 5000 : size;
        testing_file("hurt/marquee.db", bytes, (gssize)kept);
        assert_holds("hurt", STORE_RESTORED, 1);
        g_autofree char *name = g_strdup_printf("hurt/marquee.db.damaged-%d", kind);
        g_autoptr(GBytes) aside = contents_of(testing_path(name));
        assert_int_equal(g_bytes_get_size(aside), kept);
        assert_memory_equal(g_bytes_get_data(aside, NULL), bytes, kept);
        assert_holds("hurt", STORE_OK, 1);
    }
    testing_file("hurt/marquee.db", "", 0);
    assert_holds("hurt", STORE_RESTORED, 1);
}

TEST(with_no_good_copy_a_fresh_store_takes_its_place) {
    testing_file("lost/marquee.db", "not a database at all", -1);
    testing_file("lost/marquee.db.good", "and neither is this", -1);
    struct store *reader = store_open(testing_path("lost"), false);
    assert_int_equal(store_status(reader), STORE_UNREADABLE);
    store_close(reader);
    assert_holds("lost", STORE_REPLACED, 0);
    assert_true(g_file_test(testing_path("lost/marquee.db.good.damaged-1"), G_FILE_TEST_EXISTS));
    make_store("lost");
    assert_holds("lost", STORE_OK, 1);
}

TEST(a_store_from_a_newer_version_is_left_untouched) {
    make_store("new");
    sqlite3 *database;
    sqlite3_open(testing_path("new/marquee.db"), &database);
    sqlite3_exec(database, "PRAGMA user_version = 99", NULL, NULL, NULL);
    sqlite3_close(database);
    g_autoptr(GBytes) before = contents_of(testing_path("new/marquee.db"));
    make_store("new");
    assert_holds("new", STORE_NEWER, 0);
    g_autoptr(GBytes) after = contents_of(testing_path("new/marquee.db"));
    assert_true(g_bytes_equal(before, after));
}

TEST(with_nowhere_to_write_it_works_in_memory) {
    testing_file("file", "", 0);
    g_autofree char *folder = g_strconcat(testing_path("file"), "/data", NULL);
    struct store *store = store_open(folder, true);
    assert_int_equal(store_status(store), STORE_CANNOT_WRITE);
    store_add_count(store, "credits", 1);
    store_commit(store);
    assert_int_equal(store_count(store, "credits"), 1);
    store_close(store);
}

TEST(a_full_disk_is_reported_and_the_score_is_written_once_there_is_room) {
    make_store("full");
    struct store *store = store_open(testing_path("full"), true);
    struct rlimit room;
    getrlimit(RLIMIT_FSIZE, &room);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){64 * 1024, room.rlim_max});
    g_autofree char *long_replay = g_strnfill(200 * 1024, 'x');
    store_add_score(store, snake, 500, "BIG", NULL, long_replay);
    store_commit(store);
    while (store_is_saving(store) && store_status(store) == STORE_OK) {
        g_usleep(1000);
    }
    setrlimit(RLIMIT_FSIZE, &room);
    assert_int_equal(store_status(store), STORE_CANNOT_WRITE);
    store_close(store);
    assert_holds("full", STORE_OK, 2);
}

// The fixture stands for what owners have stored. It is never made again: a new schema adds
// another.
TEST(a_store_of_version_1_opens_whole_and_its_replays_still_play) {
    g_autoptr(GBytes) fixture = contents_of("tests/store/version-1.db");
    testing_file("old/marquee.db", g_bytes_get_data(fixture, NULL),
                 (gssize)g_bytes_get_size(fixture));
    struct store *store = store_open(testing_path("old"), true);
    assert_int_equal(store_status(store), STORE_OK);
    assert_int_equal(store_count(store, "credits"), 3);
    assert_int_equal(store_count(store, "odd_coins"), 1);
    assert_string_equal(store_get(store, KIND_MENU_SETTING, "audio.volume"), "75");
    assert_string_equal(store_get(store, KIND_FILE_SETTING, "cabinet.free_play"), "no");
    assert_int_equal(store_scores(store)->len, 10);
    for (guint i = 0; i < store_scores(store)->len; i++) {
        const struct score *score = store_scores(store)->pdata[i];
        struct problems problems = {0};
        struct problem_site site = {.problems = &problems};
        struct replay *replay = replay_parse(score->replay, games, &site);
        struct match *match = replay ? replay_start(replay, matches_collection(), &site) : NULL;
        if (!match) {
            fail_msg("%s, %s: %s", score->table.game, score->table.rules, problems.list[0].cause);
        }
        struct events events;
        for (struct controls controls[MAX_PLAYERS]; replay_play(replay, controls);) {
            match_step(match, controls, &events);
        }
        if (!replay_agrees(replay, match) || match_status(match).scores[0] != score->points) {
            fail_msg("the %s rules of %s no longer play a stored replay", score->table.rules,
                     score->table.game);
        }
        match_destroy(match);
        replay_destroy(replay);
    }
    store_close(store);
}

RUN_TESTS(T(what_is_stored_comes_back_as_it_was_whatever_the_text),
          T(a_table_keeps_the_ten_best_and_the_earlier_of_equals_first),
          T(a_change_is_on_the_disk_without_the_store_being_closed),
          T(a_damaged_store_is_set_aside_and_the_good_copy_takes_its_place),
          T(with_no_good_copy_a_fresh_store_takes_its_place),
          T(a_store_from_a_newer_version_is_left_untouched),
          T(with_nowhere_to_write_it_works_in_memory),
          T(a_full_disk_is_reported_and_the_score_is_written_once_there_is_room),
          T(a_store_of_version_1_opens_whole_and_its_replays_still_play))
