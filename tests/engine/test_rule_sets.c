// Tests rule sets and their versions, the opponent outside the rules, and what replays and views
// make of them.
#include "engine/match_view.h"
#include "engine/race.h"
#include "engine/replay/replay_file.h"
#include "support/matches.h"
#include "support/testing.h"

static const struct game *const race_only[] = {&race_game, NULL};

static struct match *start_race(const char *options, int version) {
    g_autofree struct game_options *chosen = matches_options(&race_game, options);
    struct match_setup setup = {chosen, .players = 1, .seed = 5, .computer = {true},
                                .rules_version = version};
    struct problems problems = {0};
    struct match *match = match_create(&setup, &problems);
    problems_finish(&problems);
    return match;
}

static struct controls *play_tick(struct match *match, struct events *events) {
    static struct controls controls[MAX_PLAYERS];
    controls[0] = controls[1] = (struct controls){0};
    match_play_bots(match, controls);
    match_step(match, controls, events);
    return controls;
}

// Plays a race to its end, and returns its replay as JSON.
static json_t *record_race(const char *options, int version) {
    struct match *match = start_race(options, version);
    struct replay *replay = replay_create(match);
    while (!match_status(match).over) {
        replay_record(replay, play_tick(match, &(struct events){0}));
    }
    replay_finish(replay, match);
    g_autofree char *text = replay_format(replay);
    replay_destroy(replay);
    match_destroy(match);
    return json_loads(text, 0, NULL);
}

// Returns "agrees", "diverges", or the reason why the replay cannot be played.
static const char *verdict_on(const json_t *json) {
    static char verdict[200];
    g_autofree char *text = json_dumps(json, 0);
    struct collection *collection = collection_open(race_only, NULL);
    struct problems problems = {0};
    struct problem_site site = {.problems = &problems};
    struct replay *replay = replay_parse(text, race_only, &site);
    struct match *match = replay ? replay_start(replay, collection, &site) : NULL;
    for (struct controls controls[MAX_PLAYERS]; match && replay_play(replay, controls);) {
        match_step(match, controls, &(struct events){0});
    }
    g_strlcpy(verdict,
              !match                         ? problems.list[0].cause
              : replay_agrees(replay, match) ? "agrees"
                                             : "diverges",
              sizeof(verdict));
    problems_finish(&problems);
    match_destroy(match);
    replay_destroy(replay);
    collection_close(collection);
    return verdict;
}

static json_int_t number_in(const json_t *json, const char *key) {
    return json_integer_value(json_object_get(json, key));
}

TEST(a_new_match_plays_the_newest_version_and_an_old_one_stays_playable) {
    g_autoptr(json_t) newest = record_race("rules=deluxe", 0);
    g_autoptr(json_t) first = record_race("rules=deluxe", 1);
    assert_int_equal(number_in(newest, "rules_version"), 2);
    assert_int_equal(number_in(newest, "ticks"), 60);
    assert_int_equal(number_in(first, "rules_version"), 1);
    assert_int_equal(number_in(first, "ticks"), 100);
    assert_string_equal(verdict_on(newest), "agrees");
    assert_string_equal(verdict_on(first), "agrees");

    json_object_set_new(first, "rules_version", json_integer(2));
    assert_string_equal(verdict_on(first), "diverges");
}

TEST(each_rule_set_has_its_own_rules_and_versions) {
    struct match *arcade = start_race("rules=arcade", 0);
    matches_hold(arcade, 10, 0, 0);
    assert_int_equal(arcade->setup.rules_version, 1);
    assert_int_equal(match_status(arcade).scores[1], -10);
    match_destroy(arcade);
    assert_null(start_race("rules=arcade", 2));
    assert_null(start_race("rules=deluxe", 3));
    assert_null(start_race("rules=deluxe", -7));
}

TEST(a_replay_with_a_number_out_of_range_is_refused) {
    static const struct {
        const char *key;
        json_int_t value;
        const char *verdict;
    } cases[] = {
        {"rules_version", -7, "This replay is damaged."},
        {"rules_version", 0, "This replay is damaged."},
        {"rules_version", (1LL << 32) + 2, "This replay is damaged."},
        {"rules_version", 3, "This replay needs a newer Marquee."},
        {"ticks", (1LL << 32) + 60, "This replay is longer than the limit of 24 hours."},
        {"ticks", -1, "This replay is damaged."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(json_t) replay = record_race("rules=deluxe", 0);
        json_object_set_new(replay, cases[i].key, json_integer(cases[i].value));
        assert_string_equal(verdict_on(replay), cases[i].verdict);
    }
}

TEST(the_opponent_is_recorded_so_it_can_be_retuned) {
    g_autoptr(json_t) before = record_race("rules=deluxe", 0);
    race_opponent_effort = 0.9;
    g_autoptr(json_t) after = record_race("rules=deluxe", 0);
    assert_false(json_equal(json_object_get(before, "hash"), json_object_get(after, "hash")));
    assert_string_equal(verdict_on(before), "agrees");
    assert_int_equal(json_array_size(json_object_get(before, "players")), 1);

    json_object_del(before, "opponent");
    assert_string_equal(verdict_on(before), "This replay is damaged.");
    race_opponent_effort = 0.5;
}

TEST(a_second_person_takes_the_opponents_place) {
    g_autofree struct game_options *options = matches_options(&race_game, "rules=deluxe");
    struct match *match =
        match_create(&(struct match_setup){options, .players = 2}, &(struct problems){0});
    matches_hold(match, 20, 0, 0);
    assert_int_equal(match_status(match).scores[1], 0);
    matches_hold(match, 20, 0, HELD_RIGHT);
    assert_int_equal(match_status(match).scores[1], 40);
    match_destroy(match);
}

TEST(a_snapshot_holds_the_opponents_memory_and_chance) {
    struct match *first = start_race("rules=deluxe", 1);
    g_autofree void *snapshot = g_malloc(match_snapshot_size(first));
    for (int round = 0; round < 12; round++) {
        struct match *second = start_race("rules=deluxe", 1);
        match_save(first, snapshot);
        match_load(second, snapshot);
        for (int tick = 0; tick < 7; tick++) {
            matches_hold(first, 1, 0, 0);
            matches_hold(second, 1, 0, 0);
            assert_int_equal(match_hash(second), match_hash(first));
        }
        match_destroy(second);
    }
    match_destroy(first);
}

static void show_tick(struct match *match, struct match_view *view, unsigned first,
                      unsigned second) {
    struct events events;
    match_step(match, (struct controls[MAX_PLAYERS]){{first}, {second}}, &events);
    match_view_update(view, &events);
}

TEST(a_tick_that_is_played_twice_sounds_once_but_what_is_new_in_it_sounds) {
    struct match *match = start_race("rules=deluxe", 0);
    struct match_view *view = match_view_create(match, (struct match_view_setup){0});
    g_autofree void *snapshot = g_malloc(match_snapshot_size(match));
    match_save(match, snapshot);
    race_steps_heard = 0;
    for (int tick = 0; tick < 8; tick++) {
        show_tick(match, view, HELD_RIGHT, 0);
    }
    assert_int_equal(race_steps_heard, 8);

    // It turns out that player 2 ran in the last three of those ticks.
    match_load(match, snapshot);
    match_view_rewind(view, 0);
    for (int tick = 0; tick < 8; tick++) {
        show_tick(match, view, HELD_RIGHT, tick >= 5 ? HELD_RIGHT : 0);
    }
    assert_int_equal(race_steps_heard, 8 + 3);
    show_tick(match, view, HELD_RIGHT, HELD_RIGHT);
    assert_int_equal(race_steps_heard, 8 + 3 + 2);
    match_view_destroy(view);
    match_destroy(match);
}

TEST(every_game_lists_its_rule_sets_in_the_order_of_its_rules_option) {
    for (int i = 0; i < game_count; i++) {
        const char *const *names = setting_find(games[i]->options, "rules")->choices;
        int count = 0;
        for (; games[i]->rule_sets[count]; count++) {
            assert_non_null(names[count]);
            assert_string_equal(names[count], games[i]->rule_sets[count]->name);
        }
        assert_null(names[count]);
    }
}

RUN_TESTS(T(a_new_match_plays_the_newest_version_and_an_old_one_stays_playable),
          T(each_rule_set_has_its_own_rules_and_versions),
          T(a_replay_with_a_number_out_of_range_is_refused),
          T(the_opponent_is_recorded_so_it_can_be_retuned),
          T(a_second_person_takes_the_opponents_place),
          T(a_snapshot_holds_the_opponents_memory_and_chance),
          T(a_tick_that_is_played_twice_sounds_once_but_what_is_new_in_it_sounds),
          T(every_game_lists_its_rule_sets_in_the_order_of_its_rules_option))
