// Tests the parts of the venue that need no broker: replays, ranking, limits, the time and the
// pages.
#include "cabinet/play/daily.h"
#include "cabinet/venue/referee.h"
#include "gfx/frame.h"
#include "platform/net/venue_runner.h"
#include "store/books/books.h"
#include "store/books/takings.h"
#include "support/cabinet_driver.h"
#include "venue/broker.h"
#include "venue/cache.h"
#include "venue/rate_limit.h"
#include "venue/time_votes.h"

enum {
    NOON = 1796126400 // This is 2026-12-01, 12:00 UTC.
};

static int rests_left;

static bool rest(void *unused G_GNUC_UNUSED) {
    return rests_left-- > 0;
}

static struct listed_score listing_of(const struct score *score) {
    struct listed_score listed;
    g_autofree char *digest = score_digest_replay(score->replay, strlen(score->replay));
    assert_true(listed_score_from_store(score, digest, &listed));
    return listed;
}

static enum verdict judge(struct listed_score listed, const char *replay, int rests) {
    static struct referee *referee;
    referee = referee ? referee : referee_create(games);
    rests_left = rests;
    return referee->judge(referee, &listed, replay, rest, NULL);
}

static enum verdict judge_score(const struct score *score) {
    return judge(listing_of(score), score->replay, G_MAXINT);
}

// Both players hammer their panels, and so also continue, join, and enter their initials.
static void play_at_random(int ticks) {
    struct rng rng = rng_seeded(5, 'v');
    for (int tick = 0; tick < ticks; tick += 12) {
        bool is_playing = strcmp(driver_text("page"), "play") == 0;
        unsigned held[MAX_PLAYERS];
        for (int player = 0; player < MAX_PLAYERS; player++) {
            held[player] = HELD_BUTTON1 | (is_playing ? rng_next(&rng) & HELD_DIRECTIONS : 0);
        }
        bool joins = is_playing && driver_count("match.players") > 0 && tick % 600 == 0 &&
                     strcmp(driver_text("game"), "fighter") != 0;
        driver_hold(11, held[0], is_playing ? held[1] : 0);
        driver_hold(1, 0, joins ? HELD_START : 0);
    }
}

TEST(every_score_that_a_cabinet_enters_passes) {
    static const char *const runs[][3] = {
        {"dodger", "[dodger]\nlives = 1\n", NULL},
        {"snake", "[snake]\nstage = 2\nlives = 1\n", NULL},
        {"rabbit", "", "Daily challenge"},
        {"fighter", "[fighter]\nlives = 1\n", NULL},
        {"tanks", "[tanks]\nrules = arcade\n", NULL},
    };
    for (int i = 0; i < COUNT_OF(runs); i++) {
        driver_start(runs[i][1]);
        driver_host.now = NOON;
        driver_choose(runs[i][0]);
        if (runs[i][2]) {
            driver_pick(runs[i][2]);
        }
        play_at_random(7000);
        const GPtrArray *scores = store_scores(driver_store());
        assert_true(scores->len > 0);
        for (guint j = 0; j < scores->len; j++) {
            const struct score *score = scores->pdata[j];
            assert_int_equal(judge_score(score), VERDICT_PASSED);
        }
    }
}

static void assert_table(const struct score *score, const char *difficulty, enum verdict verdict) {
    struct listed_score listed = listing_of(score);
    g_strlcpy(listed.difficulty, difficulty, sizeof(listed.difficulty));
    assert_int_equal(judge(listed, score->replay, G_MAXINT), verdict);
}

static struct score *play_with(const char *ini, uint64_t seed) {
    struct collection *collection = collection_open(games, testing_file("play.ini", ini, -1));
    struct score *score = play_score(collection, "dodger", seed, 1200, "ANN");
    collection_close(collection);
    return score;
}

TEST(a_replay_must_earn_its_points_in_its_table) {
    struct score *score = play_with("", daily_seed("2026-12-01"));
    assert_table(score, "normal", VERDICT_PASSED);
    assert_table(score, "daily-2026-12-01", VERDICT_PASSED);
    assert_table(score, "daily-2026-12-02", VERDICT_FAILED);
    assert_table(score, "hard", VERDICT_FAILED);
    assert_table(score, "normal-lives=1", VERDICT_FAILED);
    struct listed_score wrong[] = {listing_of(score), listing_of(score), listing_of(score),
                                   listing_of(score)};
    wrong[0].points++;
    wrong[1].rules_version++;
    strcpy(wrong[2].game, "snake");
    strcpy(wrong[3].rules, "arcade");
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_int_equal(judge(wrong[i], score->replay, G_MAXINT), VERDICT_FAILED);
    }
    g_autoptr(GString) by_computer = g_string_new(score->replay);
    assert_int_equal(g_string_replace(by_computer, "\"computer\":false", "\"computer\":true", 0),
                     1);
    assert_int_equal(judge(listing_of(score), by_computer->str, G_MAXINT), VERDICT_FAILED);
    assert_int_equal(judge(listing_of(score), score->replay, 0), VERDICT_NONE);
    score_destroy(score);

    // A continue starts at a later stage, and keeps its table. More lives never do.
    score = play_with("[dodger]\nwave = 3", daily_seed("2026-12-01"));
    assert_table(score, "normal", VERDICT_PASSED);
    assert_table(score, "normal-wave=2", VERDICT_PASSED);
    assert_table(score, "daily-2026-12-01", VERDICT_PASSED);
    score_destroy(score);
    score = play_with("[dodger]\nlives = 5", daily_seed("2026-12-01"));
    assert_table(score, "normal-lives=5", VERDICT_PASSED);
    assert_table(score, "normal", VERDICT_FAILED);
    assert_table(score, "daily-2026-12-01", VERDICT_FAILED);
    score_destroy(score);
}

TEST(a_continue_at_any_games_third_stage_stays_in_the_standard_table) {
    struct collection *collection = collection_open(games, NULL);
    for (const struct game *const *game = games; *game; game++) {
        struct game_options *options = collection_options(collection, *game);
        const struct rule_set *rule_set = game_rule_set(options);
        if (rule_set->modes[0].set_options) {
            rule_set->modes[0].set_options(options);
        }
        rule_set->choose_stage(options, 3);
        struct score *score = play_score(collection, (*game)->id, 1, 1200, "ANN");
        assert_string_not_equal(score->table.difficulty, "normal");
        assert_table(score, "normal", VERDICT_PASSED);
        score_destroy(score);
    }
    collection_close(collection);
}

TEST(a_replay_of_over_an_hour_is_refused_without_being_played) {
    struct score *score = play_with("", 1);
    struct replay *replay = replay_parse(score->replay, games, NULL);
    for (; replay->ticks <= REFEREE_TICK_LIMIT; replay->ticks++) {
        replay_record(replay, (struct controls[MAX_PLAYERS]){0});
    }
    g_autofree char *text = replay_format(replay);
    assert_int_equal(judge(listing_of(score), text, 0), VERDICT_FAILED);
    replay_destroy(replay);
    score_destroy(score);
}

// Adds the list of a cabinet whose scores are `best`, 1,000 less, and so on.
static void add_list(struct ranking *ranking, int number, const char *name, const char *table,
                     int best, int count) {
    g_autoptr(GArray) scores = g_array_new(FALSE, FALSE, sizeof(struct listed_score));
    for (int i = 0; i < count; i++) {
        struct listed_score score = {"snake", "deluxe", .rules_version = 1,
                                     .points = best - 1000 * i};
        g_strlcpy(score.difficulty, table, sizeof(score.difficulty));
        g_strlcpy(score.name, (const char *[]){"WWW", "ANN", "J.O"}[i % 3], sizeof(score.name));
        g_snprintf(score.replay, sizeof(score.replay), "%016x%016x", number, i);
        g_array_append_val(scores, score);
    }
    g_autoptr(contents_auto) contents = contents_create();
    g_autoptr(GPtrArray) heirs = g_ptr_array_new();
    g_autofree char *body = score_list_format(scores, heirs, name, contents);
    g_autofree char *id = g_strdup_printf("%020x-%04x0000-0000", number, number);
    struct score_list *list = score_list_parse(id, body);
    list->message = number > 1 ? g_strdup(body) : NULL;
    list->topic = g_strdup("");
    ranking_add_list(ranking, list);
}

static void judge_candidates(struct ranking *ranking, enum verdict verdict) {
    ranking_update(ranking);
    for (guint i = 0; i < ranking->candidates->len; i++) {
        ranking_judge(ranking, &g_array_index(ranking->candidates, struct candidate, i), verdict);
    }
    ranking_update(ranking);
}

TEST(only_scores_that_would_be_shown_are_played_and_false_ones_push_none_out) {
    struct ranking ranking;
    ranking_init(&ranking);
    add_list(&ranking, 2, "Honest", "normal", 50000, 15);
    judge_candidates(&ranking, VERDICT_PASSED);
    assert_int_equal(g_hash_table_size(ranking.verdicts), TOP_TEN);
    add_list(&ranking, 3, "Liar", "normal", 900000, 20);
    judge_candidates(&ranking, VERDICT_MISSING);
    judge_candidates(&ranking, VERDICT_FAILED);
    assert_int_equal(ranking.candidates->len, 0);
    assert_int_equal(ranking.top_tens->len, TOP_TEN);
    assert_int_equal(g_array_index(ranking.top_tens, struct venue_score, 0).score.points, 50000);
    for (int number = 4; number < CABINET_LIMIT + 20; number++) {
        add_list(&ranking, number, "Honest", "normal", 1, 1);
    }
    assert_int_equal(g_hash_table_size(ranking.lists), CABINET_LIMIT);
    ranking_finish(&ranking);
}

TEST(a_flood_on_one_topic_leaves_room_for_the_others) {
    struct rate_limit limit = {0};
    int admitted = 0;
    for (int i = 0; i < 2 * RATE_ALL_MESSAGES; i++) {
        admitted += rate_limit_admit(&limit, "flood", 100, i);
    }
    assert_int_equal(admitted, RATE_TOPIC_MESSAGES);
    assert_true(rate_limit_admit(&limit, "other", 100, 9000));
    assert_false(rate_limit_admit(&limit, "large", RATE_ALL_BYTES, 9000));
    assert_true(rate_limit_admit(&limit, "flood", 100, RATE_WINDOW_SECONDS * G_TIME_SPAN_SECOND));
    rate_limit_reset(&limit);
}

static void vote(struct time_votes *votes, const char *user, const char *id, const char *time) {
    struct topic topic = {TOPIC_STATUS};
    g_strlcpy(topic.user, user, sizeof(topic.user));
    g_strlcpy(topic.id, id, sizeof(topic.id));
    g_autofree char *status = g_strdup_printf("{\"time\":\"%s\"}", time);
    time_votes_add(votes, &topic, status, strlen(status), 0);
}

TEST(the_time_is_the_median_of_one_vote_for_each_user) {
    g_setenv("TZ", "UTC", TRUE);
    struct time_votes votes = {0};
    vote(&votes, "left", "1", "1970-01-01T00:00:00Z");
    assert_int_equal(time_votes_result(&votes, 60 * G_TIME_SPAN_SECOND), 0);
    vote(&votes, "left", "1", "2026-12-01T12:00:00+08:00");
    for (char id[] = "2"; id[0] < '9'; id[0]++) {
        vote(&votes, "liar", id, "2090-01-01T00:00:00Z");
    }
    assert_int_equal(time_votes_result(&votes, G_TIME_SPAN_SECOND), 0);
    assert_int_equal(time_votes_result(&votes, 60 * G_TIME_SPAN_SECOND), NOON + 60);
    vote(&votes, "slow", "a", "2026-01-01T00:00:00Z");
    assert_int_equal(time_votes_result(&votes, 60 * G_TIME_SPAN_SECOND), NOON + 60);
    time_votes_clear(&votes);
    const char *from_cron = "2026-12-01T12:00:00+00:00\n";
    time_votes_add(&votes, &(struct topic){TOPIC_TIME}, from_cron, strlen(from_cron), 0);
    assert_int_equal(time_votes_result(&votes, 60 * G_TIME_SPAN_SECOND), NOON + 60);
    time_votes_clear(&votes);
}

TEST(copies_of_a_store_from_an_earlier_release_name_their_past_alike) {
    char *ids[2];
    for (int i = 0; i < 2; i++) {
        struct store *store = store_open(NULL, true);
        store_add_count(store, "coins", 40);
        identity_check(store, i ? "there" : "here");
        books_add_coin(store, NO_DAY, true);
        g_autoptr(GHashTable) inherited = identity_inherited(store_contents(store));
        g_autoptr(GList) keys = g_hash_table_get_keys(inherited);
        assert_int_equal(g_list_length(keys), 1);
        ids[i] = g_strdup(keys->data);
        GArray *past = g_hash_table_lookup(inherited, ids[i]);
        assert_int_equal(ledger_get(past, NO_DAY, WHOLE_CABINET).figures[FIGURE_COINS], 40);
        store_close(store);
    }
    assert_string_equal(ids[0], ids[1]);
    g_free(ids[0]);
    g_free(ids[1]);
}

static void start_in_venue(const char *ini) {
    driver_start("");
    struct ranking ranking;
    ranking_init(&ranking);
    add_list(&ranking, 1, "Snug", "normal", 1234560, 2);
    add_list(&ranking, 2, "The Red Lion, by the window 2", "normal", 88200, 3);
    add_list(&ranking, 3, "红狮酒吧 二楼", "normal", 87100, 2);
    add_list(&ranking, 4, "", "normal", 9100, 2);
    add_list(&ranking, 5, "%s%n <b>", "daily-2026-12-01", 7000, 2);
    judge_candidates(&ranking, VERDICT_PASSED);
    assert_true(cache_save(driver_folder(), "127.0.0.1:1883 default", &ranking));
    ranking_finish(&ranking);
    driver_restart(ini);
    driver_host.now = NOON;
}

TEST(the_top_ten_page_turns_to_the_venues_tables) {
    start_in_venue("[venue]\nbroker = 127.0.0.1\n");
    driver_choose("snake");
    driver_pick("High scores");
    assert_false(driver_shows("VENUE"));
    driver_press(0, HELD_RIGHT);
    driver_hold(40, 0, 0);
    assert_true(driver_shows("VENUE TOP TEN") && driver_shows("Snug") && driver_shows("ow 2"));
    driver_press(0, HELD_RIGHT);
    assert_true(driver_shows("daily 12-01") && driver_shows("%s%n <b>"));
    // No replay can be picked, so the button leaves the page.
    driver_press(0, HELD_DOWN);
    driver_press(0, HELD_BUTTON1);
    assert_page("title");

    start_in_venue("");
    driver_choose("snake");
    driver_pick("High scores");
    driver_press(0, HELD_RIGHT);
    assert_false(driver_shows("VENUE"));
}

TEST(attract_mode_shows_the_venues_table_and_its_daily_challenge) {
    start_in_venue("[venue]\nbroker = 127.0.0.1\n[menu]\nsingle_game = snake\n");
    driver_wait_for("attract");
    driver_hold(STORY_TICKS + 49 * TICKS_PER_SECOND, 0, 0);
    assert_true(driver_shows("VENUE TOP TEN") && driver_shows("Snug"));
    driver_hold(5 * TICKS_PER_SECOND, 0, 0);
    assert_true(driver_shows("VENUE TOP TEN") && driver_shows("daily 12-01"));
    driver_hold(5 * TICKS_PER_SECOND, 0, 0);
    assert_false(driver_shows("TOP TEN"));
}

static bool shows_venues_top_ten(void) {
    driver_choose("snake");
    driver_pick("High scores");
    driver_press(0, HELD_RIGHT);
    driver_hold(40, 0, 0);
    return driver_shows("Snug");
}

// The network is off, so the runner connects to nothing.
TEST(another_venues_top_tens_are_not_shown_after_a_restart_or_a_change) {
    static const struct {
        const char *broker, *name, *user;
        bool is_same;
    } cases[] = {{"127.0.0.1:1883", "default", "ann", true},
                 {"127.0.0.1:1884", "default", "", false},
                 {"127.0.0.1", "annex", "", false},
                 {"", "default", "", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *ini = g_strdup_printf("[venue]\nbroker = %s\nname = %s\nuser = %s\n",
                                               cases[i].broker, cases[i].name, cases[i].user);
        start_in_venue(ini);
        assert_int_equal(shows_venues_top_ten(), cases[i].is_same);

        struct venue_settings changed = driver_settings()->venue;
        start_in_venue("[venue]\nbroker = 127.0.0.1\n");
        struct collection collection = *driver_collection();
        struct cabinet_setup setup = {.collection = &collection, .store = driver_store()};
        struct venue_runner *runner = venue_runner_create(&setup, driver_cabinet());
        collection.settings->venue = changed;
        venue_runner_step(runner);
        assert_int_equal(shows_venues_top_ten(), cases[i].is_same);
        venue_runner_destroy(runner);
    }
}

RUN_TESTS(T(every_score_that_a_cabinet_enters_passes),
          T(a_replay_must_earn_its_points_in_its_table),
          T(a_continue_at_any_games_third_stage_stays_in_the_standard_table),
          T(a_replay_of_over_an_hour_is_refused_without_being_played),
          T(only_scores_that_would_be_shown_are_played_and_false_ones_push_none_out),
          T(a_flood_on_one_topic_leaves_room_for_the_others),
          T(the_time_is_the_median_of_one_vote_for_each_user),
          T(copies_of_a_store_from_an_earlier_release_name_their_past_alike),
          T(the_top_ten_page_turns_to_the_venues_tables),
          T(attract_mode_shows_the_venues_table_and_its_daily_challenge),
          T(another_venues_top_tens_are_not_shown_after_a_restart_or_a_change))
