#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "engine/replay/replay_file.h"
#include "store/stores.h"
#include "support/matches.h"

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

TEST(each_version_of_the_rules_has_its_own_top_ten) {
    struct score_table retuned = {"snake", "arcade", 2, "normal"};
    struct store *store = store_open(testing_path("versions"), true);
    for (int points = 100; points < 110; points++) {
        store_add_score(store, snake, points, "OLD", NULL, "old rules");
    }
    assert_false(store_qualifies(store, snake, 5));
    assert_true(store_qualifies(store, retuned, 5));
    store_add_score(store, retuned, 5, "NEW", NULL, "new rules");
    store_close(store);

    store = store_open(testing_path("versions"), false);
    const struct score *top[TOP_TEN];
    assert_int_equal(store_top_ten(store, snake, top), 10);
    assert_int_equal(store_top_ten(store, retuned, top), 1);
    assert_int_equal(store_rank(store, top[0]), 1);
    store_close(store);
}

TEST(a_change_is_on_the_disk_without_the_store_being_closed) {
    struct store *store = store_open(testing_path("live"), true);
    store_add_count(store, "credits", 2);
    store_commit(store);
    while (store_is_saving(store)) {
        g_usleep(1000);
    }
    struct store *reader = store_open(testing_path("live"), false);
    assert_int_equal(store_count(reader, "credits"), 2);
    store_close(reader);
    struct store *second = store_open(testing_path("live"), true);
    assert_int_equal(store_status(second), STORE_IN_USE);
    store_close(second);
    store_close(store);
}

TEST(a_damaged_store_is_set_aside_and_the_good_copy_takes_its_place) {
    make_store("damaged");
    g_autoptr(GBytes) good = read_file(testing_path("damaged/marquee.db"));
    size_t size = g_bytes_get_size(good);
    for (int kind = 1; kind <= 3; kind++) {
        g_autofree char *bytes = g_memdup2(g_bytes_get_data(good, NULL), size);
        memset(bytes + (kind == 1 ? 0 : 4096), 0x5a, kind == 3 ? 0 : 4096);
        size_t kept = kind == 3 ? 5000 : size;
        testing_file("damaged/marquee.db", bytes, (gssize)kept);
        assert_holds("damaged", STORE_RESTORED, 1);
        g_autofree char *name = g_strdup_printf("damaged/marquee.db.damaged-%d", kind);
        g_autoptr(GBytes) aside = read_file(testing_path(name));
        assert_int_equal(g_bytes_get_size(aside), kept);
        assert_memory_equal(g_bytes_get_data(aside, NULL), bytes, kept);
        assert_holds("damaged", STORE_OK, 1);
    }
    testing_file("damaged/marquee.db", "", 0);
    assert_holds("damaged", STORE_RESTORED, 1);
}

TEST(an_emptied_store_has_the_scores_of_its_good_copy) {
    const char *path = testing_path("emptied/marquee.db");
    make_store("emptied");
    for (int way = 0; way < 3; way++) {
        if (way == 0) {
            testing_file("emptied/marquee.db", "", 0);
        } else if (way == 1) {
            run_sql(path, "DROP TABLE scores; DROP TABLE facts; DROP TABLE books");
        } else {
            assert_int_equal(remove(path), 0);
        }
        struct store *reader = store_open(testing_path("emptied"), false);
        assert_int_equal(store_status(reader), STORE_RESTORED);
        assert_int_equal(store_scores(reader)->len, 1);
        store_close(reader);
        assert_holds("emptied", STORE_RESTORED, 1);
        assert_holds("emptied", STORE_OK, 1);
    }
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
    run_sql(testing_path("new/marquee.db"), "PRAGMA user_version = 99");
    g_autoptr(GBytes) before = read_file(testing_path("new/marquee.db"));
    make_store("new");
    assert_holds("new", STORE_NEWER, 0);
    g_autoptr(GBytes) after = read_file(testing_path("new/marquee.db"));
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

// The fixture stands for what owners have stored, so it is never made again.
TEST(a_store_of_version_1_opens_whole_and_its_replays_still_play) {
    copy_file(SCHEMA_1_FIXTURE, testing_path("old/marquee.db"));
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
          T(each_version_of_the_rules_has_its_own_top_ten),
          T(a_change_is_on_the_disk_without_the_store_being_closed),
          T(a_damaged_store_is_set_aside_and_the_good_copy_takes_its_place),
          T(an_emptied_store_has_the_scores_of_its_good_copy),

          T(with_no_good_copy_a_fresh_store_takes_its_place),
          T(a_store_from_a_newer_version_is_left_untouched),
          T(with_nowhere_to_write_it_works_in_memory),
          T(a_full_disk_is_reported_and_the_score_is_written_once_there_is_room),
          T(a_store_of_version_1_opens_whole_and_its_replays_still_play))
