#include <string.h>

#include "base/rng.h"
#include "config/settings_file.h"
#include "engine/collection.h"
#include "games/list.h"
#include "support/testing.h"

// Returns what check-config would print, and sets `*causes` to the problems.
static char *read_path(const char *path, char **causes) {
    struct collection *collection = collection_create(games);
    struct problems problems = {0};
    settings_file_read(&collection->settings->sections, path, &problems);
    *causes = testing_take_problems(&problems);
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    settings_file_print(&collection->settings->sections, stream);
    fclose(stream);
    collection_close(collection);
    return text;
}

static char *read_clean(const char *contents) {
    g_autofree char *causes = NULL;
    char *text = read_path(testing_file("marquee.ini", contents, -1), &causes);
    assert_string_equal(causes, "");
    return text;
}

TEST(a_file_as_people_type_it_means_the_same_as_a_clean_one) {
    g_autofree char *wanted = read_clean("[audio]\nvolume = 35\n[cabinet]\nfree_play = no\n"
                                         "[player1]\nup = KEY_W, ABS_Y-\n");
    assert_contains(wanted, "audio.volume = 35\n");
    assert_contains(wanted, "cabinet.free_play = no\n");
    assert_contains(wanted, "player1.up = KEY_W, ABS_Y-\n");
    static const char *const typed[] = {
        ("\xef\xbb\xbf[audio]\r\nvolume=35\r\n[cabinet]\r\nfree_play=off\r\n"
         "[player1]\r\nup=KEY_W,ABS_Y-"),
        "[audio]\rvolume=35%\r[cabinet]\rfree_play=0\r[player1]\rup=key_w 1-\r",
        ("  [ AUDIO ]\n\tVolume : \"35 %\" # caf\xe9\n  [Cabinet] ; x\n  Free-Play = 'False';y\n"
         "[Player 1]\n  UP = \"key_w\", \"abs_y-\",\n"),
        "［audio］\nvolume ＝ 35\n[cabinet]\nfree play = “no”\n[player1]\nup = KEY_W，-ABS_Y\n",
    };
    for (int i = 0; i < COUNT_OF(typed); i++) {
        g_autofree char *got = read_clean(typed[i]);
        assert_string_equal(got, wanted);
    }
}

TEST(names_stay_as_typed_and_are_counted_in_characters) {
    static const char *const cases[][2] = {
        {"[cabinet]\nname = 承让；再来 ; a comment", "cabinet.name = 承让；再来\n"},
        {"[cabinet]\nname = Joe’s Bar #1", "cabinet.name = Joe’s Bar #1\n"},
        {"[cabinet]\nprice ＝ “１元，两局”", "cabinet.price = １元，两局\n"},
        {"[cabinet]\nname = \u200bI \u2764\ufe0f it", "cabinet.name = I \u2764\ufe0f it\n"},
        {"[fighter]\nfighter1 = 承让；再来", "fighter.fighter1 = 承让；再来\n"},
        {"[tanks]\nmap = 后院;a comment", "tanks.map = 后院\n"},
        {"[tanks]\nmap = yard；注释", "tanks.map = yard\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *got = read_clean(cases[i][0]);
        assert_contains(got, cases[i][1]);
    }
    g_autoptr(GString) longest = g_string_new("[audio]\ndevice = ");
    for (int i = 0; i < SETTING_TEXT_LIMIT; i++) {
        g_string_append(longest, "声");
    }
    g_autofree char *got = read_clean(longest->str);
    assert_contains(got, strchr(longest->str, '='));
}

TEST(a_comment_may_be_of_any_length) {
    g_autofree char *long_text = g_strnfill(200000, 'x');
    g_autofree char *contents =
        g_strdup_printf("; %s\n[audio]\nvolume = 5 # %s = 9\n", long_text, long_text);
    g_autofree char *got = read_clean(contents);
    assert_contains(got, "audio.volume = 5\n");
}

TEST(a_mistake_gets_its_line_cause_and_nearest_name_and_spoils_nothing_else) {
    static const char *const cases[][2] = {
        {"[audio]\nvolum = 5", "2: [audio] has no setting \"volum\"; did you mean volume?"},
        {"[audio]\nvolume = 101", "2: audio.volume: \"101\" is not a whole number from 0 to 100"},
        {"[audio]\nvolume =", "2: audio.volume: the value is missing"},
        {"[audio]\nvolume 5", "2: \"volume 5\" is not a setting"},
        {"[audoi]\nvolume = 5", "1: there is no section [audoi], so its settings are skipped; "
                                "did you mean [audio]?"},
        {"[audio\nvolume = 5", "1: \"[audio\" is not a heading"},
        {"volume = 5", "1: \"volume\" belongs under [audio]"},
        {"[display]\nrotation = 45", "is not one of 0, 90, 180, 270"},
        {"[snake]\ncontinues = 12", "7, 8, 9\n"},
        {"[display]\nmode = 1280", "is not auto or a mode"},
        {"[snake]\nrules = clasic", "did you mean classic?"},
        {"[player1]\nup = KEY_SPCE", "did you mean KEY_SPACE?"},
        {"[player1]\nup = w", "did you mean KEY_W?"},
        {"[player1]\nup = fire", "is not a key, button or axis; the input test"},
        {"[cabinet]\nlogo = bar.png", "2: [cabinet] has no setting \"logo\"\n"},
        {"[display]\nrotation = 90\xb0",
         "2: display.rotation: has characters that are not UTF-8; save the file as UTF-8"},
        {"[cabinet]\nname = Caf\xe9", "save the file as UTF-8"},
        {"[player1]\nup = ABS_Y", "needs a sign"},
        {"[cabinet]\nfree_play = %s%n", "\"%s%n\" is not yes or no"},
    };
    g_autofree char *wanted = read_clean("[display]\nmargin = 3\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *contents = g_strconcat(cases[i][0], "\n[display]\nmargin = 3\n", NULL);
        g_autofree char *causes = NULL;
        g_autofree char *got = read_path(testing_file("marquee.ini", contents, -1), &causes);
        assert_contains(causes, cases[i][1]);
        assert_ptr_equal(strchr(causes, '\n'), causes + strlen(causes) - 1);
        assert_string_equal(got, wanted);
    }
}

static void assert_refused(const char *path, const char *cause) {
    g_autofree char *causes = NULL;
    g_autofree char *got = read_path(path, &causes);
    assert_contains(causes, cause);
    assert_contains(got, "audio.volume = 70\n");
}

TEST(a_file_that_is_too_large_or_not_plain_text_is_refused) {
    g_autoptr(GString) large = g_string_new("[audio]\nvolume = 5\n#");
    while (large->len < 1024 * 1024) {
        g_string_append_c(large, 'x');
    }
    g_autofree char *at_the_limit = read_clean(large->str);
    assert_contains(at_the_limit, "audio.volume = 5\n");
    g_string_append_c(large, 'x');
    assert_refused(testing_file("large.ini", large->str, -1), "the limit is 1 MiB");
    assert_refused(testing_file("wide.ini", "\xff\xfe[\0a\0", 6), "UTF-16");
    assert_refused(testing_file("bare.ini", "[\0a\0", 4), "UTF-16");
    assert_refused(testing_file("rich.ini", "{\\rtf1 [audio]}", -1), "rich text");
}

TEST(a_copy_with_a_second_ending_is_pointed_out) {
    testing_file("card/marquee.ini.txt", "[audio]\nvolume = 5\n", -1);
    assert_refused(testing_path("card/marquee.ini"), "marquee.ini.txt is there; rename it");
}

TEST(the_shipped_file_is_what_the_table_writes_and_changes_nothing) {
    g_autofree char *shipped = NULL;
    assert_true(g_file_get_contents("config/marquee.ini", &shipped, NULL, NULL));
    g_autofree char *written = NULL;
    size_t size;
    FILE *stream = open_memstream(&written, &size);
    struct collection *collection = collection_create(games);
    settings_file_write_defaults(&collection->settings->sections, stream);
    collection_close(collection);
    fclose(stream);
    if (strcmp(shipped, written) != 0) {
        fail_msg("config/marquee.ini is out of date; run make config");
    }
    g_autofree char *got = read_clean(shipped);
    g_autofree char *defaults = read_clean("");
    assert_string_equal(got, defaults);
}

TEST(damage_anywhere_gives_valid_settings_and_printable_causes) {
    struct rng rng = rng_seeded(1, 0);
    for (int round = 0; round < 300; round++) {
        char contents[] = "[display]\nmode = 800x600@60\n[player2]\nup = \"KEY_W\", ABS_Y- ; c\n";
        for (int i = 0; i < 3; i++) {
            int place = rng_below(&rng, sizeof(contents) - 1);
            contents[place] = (char)(1 + rng_below(&rng, 255));
        }
        g_autofree char *causes = NULL;
        g_autofree char *got = read_path(testing_file("marquee.ini", contents, -1), &causes);
        assert_true(g_utf8_validate(causes, -1, NULL));
        assert_contains(got, "audio.volume = 70\n");
    }
}

RUN_TESTS(T(a_file_as_people_type_it_means_the_same_as_a_clean_one),
          T(names_stay_as_typed_and_are_counted_in_characters), T(a_comment_may_be_of_any_length),
          T(a_mistake_gets_its_line_cause_and_nearest_name_and_spoils_nothing_else),
          T(a_file_that_is_too_large_or_not_plain_text_is_refused),
          T(a_copy_with_a_second_ending_is_pointed_out),
          T(the_shipped_file_is_what_the_table_writes_and_changes_nothing),
          T(damage_anywhere_gives_valid_settings_and_printable_causes))
