// Checks that a version chooses a match's content, and that a replay depends only on the maps that
// its match can use.
#include "engine/replay/replay.h"
#include "games/tanks/content/load.h"
#include "games/tanks/fixture.h"

enum {
    RECORDED_TICKS = 120
};

static struct tanks_library *library_of(const struct collection *collection) {
    return (struct tanks_library *)collection_library(collection, &tanks_game);
}

static struct match *create(const struct collection *collection, const char *text, int players,
                            uint64_t seed) {
    g_autofree struct game_options *options = matches_options(&tanks_game, text);
    struct problems problems = {0};
    struct match_setup setup = {options, library_of(collection), players, seed,
                                .computer = {true, players == 2}};
    struct match *created = match_create(&setup, &problems);
    assert_non_null(created);
    return created;
}

static struct replay *record(struct match *played) {
    struct replay *replay = replay_create(played);
    for (int tick = 0; tick < RECORDED_TICKS; tick++) {
        struct controls controls[MAX_PLAYERS] = {0};
        struct events events;
        match_play_bots(played, controls);
        match_step(played, controls, &events);
        replay_record(replay, controls);
    }
    replay_finish(replay, played);
    return replay;
}

// Returns false if the replay is refused. One that is accepted must end as it was recorded.
static bool plays(struct replay *replay, const struct collection *collection) {
    struct match *again = replay_start(replay, collection, NULL);
    if (!again) {
        return false;
    }
    struct events events;
    for (struct controls controls[MAX_PLAYERS]; replay_play(replay, controls);) {
        match_step(again, controls, &events);
    }
    assert_true(replay_agrees(replay, again));
    match_destroy(again);
    return true;
}

// Changes each map of the library in turn, and returns the names of those whose change makes the
// replay invalid, each followed by a space. The caller frees the text.
static char *maps_needed(struct replay *replay, const struct collection *collection) {
    GString *names = g_string_new(NULL);
    struct tanks_library *maps = library_of(collection);
    for (int i = 0; i < maps->count; i++) {
        struct tanks_map *map = &maps->maps[i];
        struct grid *walls = i % 2 ? &map->iron : &map->wood;
        walls->rows[0] ^= UINT64_C(1) << 30;
        if (!plays(replay, collection)) {
            g_string_append_printf(names, "%s ", map->name);
        }
        walls->rows[0] ^= UINT64_C(1) << 30;
    }
    return g_string_free(names, FALSE);
}

static void assert_needs(const struct collection *collection, struct match *played,
                         const char *expected) {
    struct replay *replay = record(played);
    g_autofree char *needed = maps_needed(replay, collection);
    assert_string_equal(needed, expected);
    replay_destroy(replay);
    match_destroy(played);
}

// There are enough seeds that some draw the empty map first, and must draw again.
TEST(the_replay_of_a_duel_or_flag_match_needs_only_the_map_that_was_drawn) {
    struct collection *collection = collection_open(games, NULL);
    for (int seed = 0; seed < 40; seed++) {
        struct match *played =
            create(collection, seed % 2 ? "mode=duel" : "mode=flag", 1 + seed / 2 % 2, seed);
        const char *drawn = tanks_map_of(match_state(played), played->content)->name;
        assert_string_not_equal(drawn, "open");
        g_autofree char *expected = g_strconcat(drawn, " ", NULL);
        assert_needs(collection, played, expected);
    }
    assert_needs(collection, create(collection, "map=lanes", 1, 1), "lanes ");
    assert_needs(collection, create(collection, "rules=classic", 2, 1), "open ");
    collection_close(collection);
}

TEST(the_replay_of_a_campaign_needs_the_maps_from_its_first_stage_on) {
    struct collection *collection = collection_open(games, NULL);
    assert_needs(collection, create(collection, "stage=1", 1, 1),
                 "open crosses bunkers lanes depot orchard bridges diamond foundry citadel ");
    assert_needs(collection, create(collection, "stage=7", 1, 1), "open diamond foundry citadel ");
    assert_needs(collection, create(collection, "stage=10", 1, 1), "citadel ");
    collection_close(collection);
}

TEST(a_map_added_to_the_library_changes_no_match) {
    struct collection *collection = collection_open(games, NULL);
    struct tanks_library *maps = library_of(collection);
    struct replay *replays[12];
    for (int seed = 0; seed < COUNT_OF(replays); seed++) {
        struct match *played =
            create(collection, seed % 4 ? "" : "rules=classic", 1 + seed % 2, seed);
        replays[seed] = record(played);
        match_destroy(played);
    }
    // The new map goes first, so that it also shifts the others.
    maps->maps[maps->count++] = maps->maps[0];
    maps->maps[0] = maps->maps[1];
    g_strlcpy(maps->maps[0].name, "yard", sizeof(maps->maps[0].name));
    for (int seed = 0; seed < COUNT_OF(replays); seed++) {
        assert_true(plays(replays[seed], collection));
        replay_destroy(replays[seed]);
    }
    collection_close(collection);
}

// This stands for a later version of arcade, with faster tanks and a short campaign.
static void *load_with_version_2(const struct load_request *request, struct problems *problems) {
    static const struct stage stages[] = {{"citadel", SKILL_BEST, .lives = 4},
                                          {"depot", SKILL_BEST, .lives = 1}};
    static struct tanks_tuning tuning;
    tuning = *tanks_arcade_versions[0].tuning;
    tuning.speed = 200;
    const struct tanks_version versions[] = {tanks_arcade_versions[0],
                                             {&tuning, stages, COUNT_OF(stages)}};
    return tanks_load(versions, request, problems);
}

// Replaces the match under test with a campaign of that version. It is NULL if that is refused.
static void start_version(int version, const char *text, struct problems *problems) {
    static struct rule_set arcade;
    static const struct rule_set *const rule_sets[] = {&arcade, NULL};
    static struct game game;
    arcade = *tanks_game.rule_sets[TANKS_ARCADE];
    arcade.version = 2;
    arcade.load = load_with_version_2;
    game = tanks_game;
    game.rule_sets = rule_sets;
    g_autofree struct game_options *options = matches_options(&tanks_game, text);
    options->game = &game;
    match_destroy(match);
    match = match_create(&(struct match_setup){options, library(), .players = 1, .seed = 1,
                                               .rules_version = version},
                         problems);
    if (match) {
        state = matches_state(match);
        one = &state->tanks[0];
        two = &state->tanks[1];
    }
}

TEST(a_second_version_is_only_data_and_leaves_the_first_as_it_was) {
    struct problems problems = {0};
    start((struct match_setup){.players = 1, .seed = 1, .rules_version = 1}, "");
    hold(300, HELD_DOWN | HELD_BUTTON1, 0);
    uint64_t released = match_hash(match);
    start_version(1, "", &problems);
    hold(300, HELD_DOWN | HELD_BUTTON1, 0);
    assert_int_equal(match_hash(match), released);

    start_version(2, "", &problems);
    assert_string_equal(tanks_map_of(state, match->content)->name, "citadel");
    assert_int_equal(one->speed, 200);
    assert_int_equal(two->lives, 4);
    start_version(2, "stage=2", &problems);
    two->lives = 0;
    hit(1);
    assert_int_equal(match_status(match).winner, 1);

    start_version(2, "stage=3", &problems);
    assert_null(match);
    g_autofree char *causes = testing_take_problems(&problems);
    assert_contains(causes, "only 2 stages");
}

TEST(every_version_finds_its_maps) {
    for (int i = 0; tanks_game.rule_sets[i]; i++) {
        g_autofree char *options = g_strconcat("rules=", tanks_game.rule_sets[i]->name, NULL);
        for (int version = 1; version <= tanks_game.rule_sets[i]->version; version++) {
            start((struct match_setup){.players = 1, .rules_version = version}, options);
            assert_false(match_has_owner_content(match));
        }
    }
}

RUN_TESTS(T(the_replay_of_a_duel_or_flag_match_needs_only_the_map_that_was_drawn),
          T(the_replay_of_a_campaign_needs_the_maps_from_its_first_stage_on),
          T(a_map_added_to_the_library_changes_no_match),
          T(a_second_version_is_only_data_and_leaves_the_first_as_it_was),
          T(every_version_finds_its_maps))
