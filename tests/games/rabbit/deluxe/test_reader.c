// Tests the reading of rounds, and what it says of each kind of mistake.
#include "base/assets.h"
#include "games/rabbit/deluxe/game.h"

#define STAGE "stage village\ntitle T\ntune village 30 3\n"
#define BOSS STAGE "wave 1\nboss opera general\ntitle B\ntune general 25 3\n"

// Returns the problems as text, and sets `hash`.
static char *read_rounds(const char *text, uint64_t *hash) {
    g_autofree struct rabbit_rounds *script = g_new0(struct rabbit_rounds, 1);
    struct problems problems = {0};
    bool read = rabbit_read_rounds(script, "rounds.txt", text, &problems);
    assert_int_equal(read, problems.count == 0);
    *hash = script->hash;
    return testing_take_problems(&problems);
}

TEST(each_mistake_is_reported_with_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"# nothing\n", "it has no stage"},
        {"stag village\n", "1: \"stag\" is not known here; did you mean stage?"},
        {"stage rivver\n", "1: \"rivver\" is not known here; did you mean river?"},
        {"stage\n", "1: expected a word such as village"},
        {"title T\n", "1: title is outside a round"},
        {"bonus treasury\n", "1: the first round must be a stage"},
        {"stage village\nwave 4\n", "2: a wave must follow"},
        {"stage village\ntune village 19 3\n", "2: expected a whole number from 20 to 60"},
        {"stage village\ntune village\n", "2: expected NAME BEAT FALL"},
        {"stage village\ntitle\n", "2: expected from 1 to 63 bytes"},
        {STAGE, "1: a round needs a title and a wave"},
        {STAGE "rows H..\n", "4: rows is outside a wave"},
        {STAGE "wave 2.5\n", "4: expected a whole number"},
        {STAGE "wave 4 lessen\n", "4: \"lessen\" is not known here; did you mean lesson?"},
        {STAGE "phase 4\n", "4: only a boss has phases"},
        {STAGE "wave 4\nrows\n", "5: expected from 1 to 16 rows"},
        {STAGE "wave 4\nrows H.\n", "5: \"H.\" is not three symbols"},
        {STAGE "wave 4\nrows H.Z\n", "5: \"H.Z\" has an unknown symbol"},
        {STAGE "wave 4\nrows <..\n", "5: in \"<..\", < reaches outside the lanes"},
        {STAGE "wave 4\nrows HHH\n", "5: \"HHH\" cannot be survived"},
        {STAGE "wave 4\nrows H?.\n", "5: \"H?.\" cannot be survived"},
        {STAGE "wave 4\nrows X.W\n", "5: \"X.W\" cannot be survived"},
        {STAGE "wave 1\nbonus lake\ntune a 15 5\nwave 4\nrows H..\n", "8: \"H..\" is a hazard"},
        {STAGE "wave 1\nboss opera\n", "5: expected a word such as general"},
        {BOSS "wave 4\n", "8: a wave must follow"},
        {BOSS "phase 9\nwave 4\nrows H..\n", "5: phase 1 drops no carrot"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        uint64_t hash;
        g_autofree char *problems = read_rounds(cases[i][0], &hash);
        assert_contains(problems, cases[i][1]);
    }
}

TEST(too_much_of_anything_is_refused) {
    static const char *const cases[][2] = {
        {STAGE "wave 1\n", "more than 16 rounds"},
        {"wave 1\n", "more than 128 waves"},
        {"rows -\n", "more than 384 phrases"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(GString) text = g_string_new(STAGE "wave 1\n");
        for (int copy = 0; copy < 400; copy++) {
            g_string_append(text, cases[i][0]);
        }
        uint64_t hash;
        g_autofree char *problems = read_rounds(text->str, &hash);
        assert_contains(problems, cases[i][1]);
    }
}

TEST(the_hash_covers_the_rows_but_not_the_wording) {
    uint64_t hashes[3];
    g_free(read_rounds(STAGE "wave 4\nhint One\nrows H..\n", &hashes[0]));
    g_free(read_rounds(STAGE "wave 4 # why\r\nhint Two\r\n  rows  H..\r\n", &hashes[1]));
    g_free(read_rounds(STAGE "wave 4\nhint One\nrows .H.\n", &hashes[2]));
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_not_equal(hashes[0], hashes[2]);
}

TEST(a_damaged_file_is_read_or_refused_but_never_overruns) {
    const struct asset *asset = assets_find("rabbit/rounds-1.txt");
    struct rng rng = rng_seeded(1, 0);
    int refused = 0;
    for (int i = 0; i < 60; i++) {
        g_autofree char *text = g_strdup(asset->data);
        int at = rng_below(&rng, (int)asset->size);
        text[at] = "HBRMX?9 \n-"[rng_below(&rng, 10)];
        uint64_t hash;
        g_autofree char *problems = read_rounds(text, &hash);
        refused += *problems != '\0';
    }
    assert_in_range(refused, 10, 59);
}

RUN_TESTS(T(each_mistake_is_reported_with_its_line_and_cause), T(too_much_of_anything_is_refused),
          T(the_hash_covers_the_rows_but_not_the_wording),
          T(a_damaged_file_is_read_or_refused_but_never_overruns))
