// Tests that a version pins its fighters, and that a replay depends only on the content it uses.
#include "engine/replay/replay.h"
#include "games/fighter/fixture.h"

enum {
    REPLAY_TICKS = 600
};

// A release is the fighter as some later program might have it, with more or other files.
struct release {
    struct fighter_version versions[4];
    struct rule_set arcade;
    const struct rule_set *rule_sets[3];
    struct game game;
    const struct game *games[2];
    struct collection collection;
    char *causes; // The problems that its library had.
};

// These take the place of the program's own files while a release is opened.
static const struct asset *changed_files;

static const struct asset *find_file(const char *name) {
    for (const struct asset *file = changed_files; file->name; file++) {
        if (strcmp(file->name, name) == 0) {
            return file;
        }
    }
    return assets_find(name);
}

// `files` ends with a row of zeroes. `newer` is NULL, or the row for version 2 of arcade.
static struct release *release_open(const struct asset *files,
                                    const struct fighter_version *newer) {
    struct release *release = g_new0(struct release, 1);
    release->versions[0] = *fighter_find_roster(bout_library(), "arcade", 1)->version;
    release->versions[1] = *fighter_find_roster(bout_library(), "classic", 1)->version;
    release->versions[2] = newer ? *newer : (struct fighter_version){0};
    release->arcade = *fighter_game.rule_sets[0];
    release->arcade.version = newer ? 2 : 1;
    release->rule_sets[0] = &release->arcade;
    release->rule_sets[1] = fighter_game.rule_sets[1];
    release->game = fighter_game;
    release->game.rule_sets = release->rule_sets;
    release->games[0] = &release->game;

    struct problems problems = {0};
    changed_files = files;
    struct library *library = fighter_open_library_from(
        &(struct library_source){release->versions, find_file}, NULL, &problems);
    changed_files = NULL;
    release->collection = (struct collection){release->games, 1, .libraries = {library}};
    release->causes = testing_take_problems(&problems);
    return release;
}

static void release_close(struct release **release) {
    fighter_close_library((*release)->collection.libraries[0]);
    g_free((*release)->causes);
    g_free(*release);
}

#define RELEASE __attribute__((cleanup(release_close))) struct release *

// Returns NULL if the release refuses the options.
static struct match *start_in(const struct release *release, int version, const char *text) {
    g_autofree struct game_options *options = matches_options(&release->game, text);
    struct match_setup setup = {options, release->collection.libraries[0], 2, 1,
                                .rules_version = version};
    struct problems problems = {0};
    struct match *match = match_create(&setup, &problems);
    assert_int_equal(problems.count, !match);
    problems_finish(&problems);
    return match;
}

// Records bots in today's program, for this many ticks or to the end of the match.
static struct replay *record(int players, uint64_t seed, const char *options, int ticks) {
    struct match_setup setup = {
        .players = players, .seed = seed, .computer = {true, players == 2}, .skill = SKILL_BEST};
    struct match *match = matches_start(&fighter_game, setup, options);
    struct replay *replay = replay_create(match);
    while (match->progress.tick < ticks && !match_status(match).over) {
        struct controls controls[MAX_PLAYERS] = {0};
        match_play_bots(match, controls);
        match_step(match, controls, &(struct events){0});
        replay_record(replay, controls);
    }
    replay_finish(replay, match);
    match_destroy(match);
    return replay;
}

// Plays the rest of a replay, and returns true if it ends as it was recorded.
static bool plays_the_same(struct replay *replay, struct match *match) {
    for (struct controls controls[MAX_PLAYERS] = {0}; replay_play(replay, controls);) {
        match_step(match, controls, &(struct events){0});
    }
    return replay_agrees(replay, match);
}

// Returns true if the release accepts the replay, which must then play as it was recorded.
static bool accepts(const struct release *release, struct replay *replay) {
    replay->options->game = &release->game;
    struct match *match = replay_start(replay, &release->collection, NULL);
    if (!match) {
        return false;
    }
    assert_true(plays_the_same(replay, match));
    match_destroy(match);
    return true;
}

static uint64_t loaded_hash(const struct match *match) {
    struct hash hash = hash_start();
    match->rule_set->hash_loaded_content(match->content, &hash);
    return hash.value;
}

TEST(every_version_of_every_rule_set_has_all_its_fighters) {
    for (const struct rule_set *const *each = fighter_game.rule_sets; *each; each++) {
        for (int version = 1; version <= (*each)->version; version++) {
            assert_non_null(fighter_find_roster(bout_library(), (*each)->name, version));
        }
        assert_int_equal(fighter_newest_roster(bout_library(), (*each)->name)->version->number,
                         (*each)->version);
        const struct roster *first = fighter_find_roster(bout_library(), (*each)->name, 1);
        static const char *const ids[] = {"koji", "mira", "oskar", "wen"};
        assert_int_equal(first->count, COUNT_OF(ids));
        for (int i = 0; i < COUNT_OF(ids); i++) {
            assert_string_equal(first->characters[i].id, ids[i]);
        }
    }
}

TEST(the_shipped_fighters_have_no_mistakes) {
    struct problems problems = {0};
    fighter_close_library(fighter_open_library_from(
        &(struct library_source){fighter_versions, assets_find}, NULL, &problems));
    g_autofree char *causes = testing_take_problems(&problems);
    assert_string_equal(causes, "");
}

TEST(a_roster_is_read_when_it_is_asked_for_and_brings_its_showcase) {
    struct problems problems = {0};
    struct library *library = fighter_open_library(NULL, &problems);
    for (int i = 0; i < library->roster_count; i++) {
        assert_int_equal(library->rosters[i].count, 0);
    }
    const struct character *koji = &fighter_newest_roster(library, "classic")->characters[0];
    assert_string_equal(koji->showcase->id, "koji");
    assert_ptr_equal(koji->showcase, &fighter_newest_roster(library, "arcade")->characters[0]);
    assert_string_equal(library->rosters[2].version->rule_set, "deluxe");
    assert_int_equal(library->rosters[2].count, 0);
    fighter_close_library(library);
}

// This version tunes everyone and Mira besides, adds a fighter, and plays a single round.
static struct release *open_version_2(void) {
    static const struct asset files[] = {
        {"fighters/ada.txt", "name ADA\nbody walk=123"},
        {"fighters/2/shared/all.txt", "move light damage=7"},
        {"fighters/2/mira.txt", "body walk=500"},
        {0},
    };
    static struct fighter_tuning tuning;
    tuning = *fighter_find_roster(bout_library(), "arcade", 1)->version->tuning;
    tuning.rounds_to_win = 1;
    struct fighter_version row = {
        "arcade",
        2,
        &tuning,
        {"ada", "koji", "mira", "oskar", "wen"},
        .files = {"shared/base.txt", "*.txt", "2/shared/all.txt", "2/*.txt"}};
    return release_open(files, &row);
}

TEST(a_new_version_is_a_row_and_files_and_the_old_one_keeps_its_figures) {
    RELEASE release = open_version_2();
    assert_string_equal(release->causes, "");
    for (int version = 0; version <= 2; version++) {
        bool old = version == 1;
        struct match *match = start_in(release, version, "fighter1=mira fighter2=koji");
        const struct fighter_content *content = match->content;
        const struct stats *mira = fighter_stats(match_state(match), content, 0);
        const struct stats *koji = fighter_stats(match_state(match), content, 1);
        assert_int_equal(content->shipped, old ? 4 : 5);
        assert_int_equal(content->tuning.rounds_to_win, old ? 2 : 1);
        assert_int_equal(mira->walk, old ? 410 : 500);
        assert_int_equal(koji->walk, bout_roster()->characters[0].stats.walk);
        assert_int_equal(koji->moves[ACTION_LIGHT].damage, old ? 4 : 7);
        match_destroy(match);

        match = start_in(release, version, "fighter1=ada");
        assert_int_equal(match == NULL, old);
        match_destroy(match);
    }
    assert_null(start_in(release, 0, "rules=classic fighter1=ada"));
}

TEST(replays_of_version_1_play_beside_version_2_with_either_kind_of_hash) {
    RELEASE release = open_version_2();
    static const char *const options[] = {"", "rules=classic", "fighter1=mira", "practice=yes"};
    for (int i = 0; i < 2 * COUNT_OF(options); i++) {
        struct replay *replay = record(1 + i % 2, i, options[i / 2], REPLAY_TICKS);
        assert_true(accepts(release, replay));
        BOUT today = bout_start(1 + i % 2, i, options[i / 2]);
        replay->content_hash = loaded_hash(today.match);
        assert_true(accepts(release, replay));
        replay_destroy(replay);
    }
}

TEST(a_version_that_lacks_a_file_says_which) {
    struct fighter_version row = {"arcade",
                                  2,
                                  bout_roster()->version->tuning,
                                  {"koji", "ada"},
                                  .files = {"shared/base.txt", "*.txt"}};
    RELEASE without_fighter = release_open((struct asset[]){{0}}, &row);
    assert_contains(without_fighter->causes, "no file defines ada for version 2 of arcade");
    row.files[2] = "shared/lost.txt";
    RELEASE without_shared = release_open((struct asset[]){{0}}, &row);
    assert_contains(without_shared->causes, "is missing");
    assert_null(start_in(without_shared, 2, ""));
}

TEST(changing_a_fighter_voids_only_the_replays_that_use_the_change) {
    static const struct {
        int players;
        const char *options, *fighter, *line;
        bool still_valid;
    } cases[] = {
        {2, "fighter1=koji fighter2=mira", "oskar", "body walk=1", true},
        {2, "fighter1=koji fighter2=mira", "koji", "body walk=1", false},
        {2, "fighter1=koji fighter2=mira", "mira", "move throw damage=1", false},
        {2, "fighter1=koji fighter2=mira", "mira", "move attack damage=1", true},
        {2, "fighter1=koji fighter2=mira", "mira", "stage market", true},
        {2, "fighter1=koji fighter2=mira", "mira", "colour skin 123456", true},
        {1, "practice=yes fighter1=koji fighter2=wen", "mira", "body walk=1", true},
        {1, "practice=yes fighter1=koji fighter2=wen", "wen", "body width=99", false},
        // Koji's ladder is Mira, Oskar, Wen and Koji.
        {1, "fighter1=koji", "wen", "body walk=1", false},
        {1, "fighter1=koji bout=2", "mira", "body walk=1", true},
        {1, "fighter1=koji bout=2", "oskar", "body walk=1", false},
        {1, "fighter1=koji bout=4", "wen", "body walk=1", true},
        {1, "fighter1=koji fighter2=oskar", "wen", "body walk=1", true},
        {1, "fighter1=wen", "mira", "stage market", false},
        {1, "fighter1=wen stage=harbour", "mira", "stage market", true},
        // Classic reads its own file on top of each fighter, and has none of arcade's moves.
        {2, "rules=classic fighter1=koji fighter2=mira", "mira", "body walk=1 dash=1", true},
        {2, "rules=classic fighter1=koji fighter2=mira", "mira", "move light lunge=900", true},
        {2, "rules=classic fighter1=koji fighter2=mira", "mira", "move attack stop=9", false},
        {1, "rules=classic fighter1=koji fighter2=mira", "mira", "move light lunge=900", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *name = g_strdup_printf("fighters/%s.txt", cases[i].fighter);
        g_autofree char *text = g_strconcat(assets_find(name)->data, cases[i].line, NULL);
        RELEASE release = release_open((struct asset[]){{name, text}, {0}}, NULL);
        assert_string_equal(release->causes, "");
        struct replay *replay = record(cases[i].players, 1, cases[i].options, REPLAY_TICKS);
        if (accepts(release, replay) != cases[i].still_valid) {
            fail_msg("%s: wrong after \"%s\" in %s", cases[i].options, cases[i].line, name);
        }
        replay_destroy(replay);
    }
}

// Changes every number of the match's fighters that the content hash does not cover, and returns
// how many that was. It leaves the moves of actions that are no attacks, which no file can set.
static int scramble_unhashed(struct match *match) {
    struct fighter_content *content = match->content;
    int changed = 0;
    for (int i = 0; i < content->fighter_count; i++) {
        struct fighter_entry *entry = &content->fighters[i];
        for (int *number = (int *)entry; number < (int *)(entry + 1); number++) {
            ptrdiff_t offset = (char *)number - (char *)entry->stats.moves;
            ptrdiff_t action = offset < 0 ? ACTION_COUNT : offset / (int)sizeof(struct move);
            if (action < ACTION_COUNT && !action_is_attack(action)) {
                continue;
            }
            int before = *number;
            *number = number == &entry->stage ? (before + 1) % STAGE_COUNT : before + 200;
            struct hash hash = hash_start();
            match->rule_set->hash_used_content(content, match_state(match), &hash);
            changed += hash.value == match->content_hash;
            *number = hash.value == match->content_hash ? *number : before;
        }
    }
    return changed;
}

TEST(nothing_that_the_content_hash_leaves_out_changes_play) {
    static const char *const options[] = {"", "bout=2 difficulty=easy", "practice=yes",
                                          "rules=classic", "rules=classic difficulty=hard"};
    for (int i = 0; i < 2 * COUNT_OF(options); i++) {
        struct replay *replay = record(1 + i % 2, i, options[i / 2], 5 * ROUND_TICKS);
        struct match *match = replay_start(replay, matches_collection(), NULL);
        assert_true(scramble_unhashed(match) > 0);
        if (!plays_the_same(replay, match)) {
            fail_msg("\"%s\" for %d reads a number that is not hashed", options[i / 2], 1 + i % 2);
        }
        match_destroy(match);
        replay_destroy(replay);
    }
}

RUN_TESTS(T(every_version_of_every_rule_set_has_all_its_fighters),
          T(the_shipped_fighters_have_no_mistakes),
          T(a_roster_is_read_when_it_is_asked_for_and_brings_its_showcase),
          T(a_new_version_is_a_row_and_files_and_the_old_one_keeps_its_figures),
          T(replays_of_version_1_play_beside_version_2_with_either_kind_of_hash),
          T(a_version_that_lacks_a_file_says_which),
          T(changing_a_fighter_voids_only_the_replays_that_use_the_change),
          T(nothing_that_the_content_hash_leaves_out_changes_play))
