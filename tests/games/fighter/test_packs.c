// Tests GIFs against ImageMagick's reading of them, and packs as owners make and break them.
#include "games/fighter/fixture.h"
#include "games/fighter/render/actor/timing.h"
#include "gfx/frame.h"
#include "support/viewed_match.h"

// Runs a shell script in the suite's own folder.
static void shell(const char *script) {
    g_autofree char *folder = g_path_get_dirname(testing_path("here"));
    g_auto(GStrv) words = g_strdupv((char *[]){"sh", "-ec", (char *)script, NULL});
    int status = -1;
    assert_true(g_spawn_sync(folder, words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                             &status, NULL));
    assert_int_equal(status, 0);
}

static void compare_with_imagemagick(const char *arguments) {
    g_autofree char *script = g_strdup_printf(
        "convert %s test.gif; convert test.gif -background none -coalesce -depth 8 rgba:test.rgba",
        arguments);
    shell(script);
    g_autofree char *wanted = NULL;
    gsize size;
    assert_true(g_file_get_contents(testing_path("test.rgba"), &wanted, &size, NULL));
    struct gif gif;
    struct problems problems = {0};
    assert_true(
        fighter_read_gif(&gif, testing_path("test.gif"), &(size_t){1 << 20}, "", &problems));
    int area = gif.width * gif.height;
    assert_int_equal(size, 4 * area * gif.count);
    for (int i = 0; i < area * gif.count; i++) {
        const uint8_t *rgba = (const uint8_t *)wanted + 4 * i;
        uint32_t pixel = rgba[3] ? 0xff000000U | rgba[0] << 16 | rgba[1] << 8 | rgba[2] : 0;
        if (gif.pictures[i / area][i % area] != pixel) {
            fail_msg("picture %d differs at pixel %d: %s", i / area, i % area, arguments);
        }
    }
    fighter_finish_gif(&gif);
}

TEST(gifs_come_out_as_imagemagick_coalesces_them) {
    shell("disc() { convert -size $1 gradient:$2 \\( -size $1 xc:none +antialias -draw 'circle 9,9 "
          "9,1' \\) "
          "-compose DstIn -alpha set -composite $3.png; }; "
          "disc 37x29 red-blue a; disc 19x21 yellow-green b; disc 23x18 white-purple c");
    static const char *const disposals[] = {"Undefined", "None", "Background", "Previous"};
    for (int i = 0; i < 16; i++) {
        g_autofree char *partial = g_strdup_printf(
            "-dispose %s -page 37x29+0+0 a.png -dispose %s -page +5+3 b.png -page +11+8 c.png "
            "-dispose None -page +18+1 b.png -interlace %s",
            disposals[i % 4], disposals[i / 4], i % 3 ? "GIF" : "None");
        compare_with_imagemagick(partial);
    }
    compare_with_imagemagick(
        "-dispose Background -page 37x29+0+0 a.png -page +5+3 b.png -page +9+9 c.png "
        "-coalesce -layers Optimize +remap");
    compare_with_imagemagick("-size 9x3 xc:red xc:blue -interlace GIF");
    compare_with_imagemagick("-dispose None -page 37x29+0+0 a.png -page +28+20 b.png");
}

// Copies the manual's pack to fighters/tin, runs `script` inside it, and opens the library. Sets
// `*causes` to the problems.
static struct library *open_after(const char *script, char **causes) {
    if (!g_file_test(testing_path("manual/fighters"), G_FILE_TEST_EXISTS)) {
        g_autofree char *manual = NULL;
        assert_true(g_file_get_contents("docs/fighter-packs.md", &manual, NULL, NULL));
        g_auto(GStrv) parts = g_strsplit(manual, "```", -1);
        g_autofree char *commands = g_strconcat("cd manual", parts[1] + strlen("sh"), NULL);
        shell(commands);
    }
    g_autofree char *whole =
        g_strconcat("rm -rf own; cp -r manual own; cd own/fighters/tin; ", script, NULL);
    shell(whole);
    struct problems problems = {0};
    struct library *library = fighter_open_library(testing_path("own"), &problems);
    GString *text = g_string_new(NULL);
    for (const struct problem *each = problems.list; each < problems.list + problems.count;
         each++) {
        g_string_append_printf(text, "%s:%d: %s\n", each->file, each->line, each->cause);
    }
    problems_finish(&problems);
    *causes = g_string_free(text, FALSE);
    return library;
}

static const struct character *first_pack(const struct library *library, const char *rule_set) {
    const struct roster *roster = fighter_newest_roster(library, rule_set);
    return &roster->characters[roster->shipped];
}

static void play_with(const struct library *library, const char *rules) {
    g_autofree char *text = g_strdup_printf("rules=%s fighter1=Tin fighter2=tin", rules);
    struct game_options *options = matches_options(&fighter_game, text);
    struct match_setup setup = {options, library, 2, 1, {true, true}, SKILL_GOOD};
    struct viewed_match *viewed = viewed_match_create(match_create(&setup, &(struct problems){0}),
                                                      (struct match_view_setup){0});
    struct frame *frame = frame_create((struct frame_shape){320, 200});
    assert_true(match_has_owner_content(viewed->match));
    while (!match_finished(viewed->match)) {
        viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){0});
        if (viewed->view->scene.age % 60 == 0) {
            match_view_draw(viewed->view, frame_canvas(frame));
            frame_render(frame);
        }
    }
    const struct fighter_state *state = match_state(viewed->match);
    assert_int_equal(MIN(state->bodies[0].health, state->bodies[1].health), 0);
    assert_int_equal(sprite_cache_counts(frame_sprites(frame)).failed, 0);
    frame_destroy(frame);
    viewed_match_destroy(viewed);
    g_free(options);
}

TEST(the_pack_in_the_manual_loads_and_fights) {
    g_autofree char *causes = NULL;
    struct library *library = open_after("", &causes);
    assert_string_equal(causes, "");
    const struct character *tin = first_pack(library, "classic");
    assert_string_equal(tin->name, "TIN");
    assert_true(tin->pack->animations[ACTION_IDLE].ticks == 5 &&
                tin->pack->animations[ACTION_JUMP].ticks == 4);
    assert_true(tin->pack->animations[ACTION_IDLE].scale == 2);
    for (const char *const *rules = matches_rule_sets; *rules; rules++) {
        int action = strcmp(*rules, "classic") == 0 ? ACTION_ATTACK : ACTION_LOW_HEAVY;
        const struct move *move = &first_pack(library, *rules)->stats.moves[action];
        assert_int_equal(fighter_gif_index(tin->pack, move, action, move->startup), 3);
        play_with(library, *rules);
    }
    fighter_close_library(library);
}

TEST(numbered_files_any_case_and_windows_text_mean_the_same) {
    g_autofree char *causes = NULL;
    struct library *library = open_after(
        "n=0; for s in idle forward back jump attack hit ko; do mv $s.gif $n.GIF; n=$((n + 1)); "
        "done; "
        "cp 4.GIF Low-Light.gif; rm fighter.ini; touch ._0.GIF ../.DS_Store; mkdir ../__MACOSX; "
        "printf '\\357\\273\\277[Fighter]\\r\\nName = 100%%s e\\314\\201\\r\\n[3]\\r\\nOffset = "
        "-120\\r\\nscale=1.5\\r\\n"
        "[ATTACK]\\r\\nbox = 100 10,50 , 30\\r\\n' >FIGHTER.INI; cd ../..; mv fighters Fighters",
        &causes);
    assert_string_equal(causes, "");
    const struct character *tin = first_pack(library, "classic");
    assert_string_equal(tin->name, "100%s é");
    assert_true(tin->pack->animations[ACTION_JUMP].offset.y == -120 &&
                tin->pack->animations[ACTION_JUMP].scale == 1.5);
    assert_memory_equal(&tin->stats.moves[ACTION_ATTACK].box, (&(struct box){40, -190, 50, 30}),
                        sizeof(struct box));
    assert_int_equal(fighter_borrowed_action(tin->pack, ACTION_LOW_LIGHT), ACTION_LOW_LIGHT);
    assert_int_equal(fighter_borrowed_action(tin->pack, ACTION_LOW_BLOCK), ACTION_IDLE);
    fighter_close_library(library);
}

TEST(a_bad_file_is_named_with_its_cause_and_the_rest_loads) {
    static const struct {
        const char *script, *cause;
        int packs;
    } cases[] = {
        {"rm hit.gif", "tin/hit.gif:0: is missing; it may also be called 5.gif", 1},
        {"truncate -s 300 ko.gif", "ko.gif:0: is cut off", 1},
        {"convert xc:red png:idle.gif", "idle.gif:0: is not a GIF", 1},
        {"convert -size 641x2 xc:red back.gif", "back.gif:0: is 641 x 2 pixels", 1},
        {"convert xc:red -duplicate 100 back.gif", "too many pictures: the limit is 100", 1},
        {"truncate -s 9M jump.gif", "jump.gif:0: is too large: the limit is 8 MiB", 1},
        {"convert -page 360x360 xc:red -duplicate 70 ko.gif", "does not fit in memory", 1},
        {"convert -size 400x400 xc:red ko.gif", "set a smaller scale under [ko]", 1},
        {"rm ko.gif; mkfifo ko.gif", "is not an ordinary file", 1},
        {"mv fighter.ini fighter.ini.txt", "fighter.ini.txt is there", 1},
        {"mv ../tin ../Koji", "Koji:0: has a name that is taken", 1},
        {"echo a shopping list >win.gif", "win.gif:0: is not a GIF", 2},
        {"printf '[idel]\\nticks=3' >fighter.ini",
         ":1: there is no animation [idel]; did you mean [idle]?", 2},
        {"printf '[idle]\\nscale=1,5' >fighter.ini", ":2: scale: \"1,5\" is not a number", 2},
        {"echo 'box = 1,2,3' >>fighter.ini", "box is already set on line 7", 2},
        {"printf '[4]\\nbox = 1,2,3' >fighter.ini", "is not four whole numbers", 2},
        {"for n in a b c d e f g h i j k; do cp -r ../tin ../$n; done", "the limit is 12 packs",
         12},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *causes = NULL;
        g_autofree char *script = g_strconcat("cp -r ../tin ../zinc; ", cases[i].script, NULL);
        struct library *library = open_after(script, &causes);
        assert_contains(causes, cases[i].cause);
        assert_int_equal(library->pack_count, cases[i].packs);
        fighter_close_library(library);
    }
}

TEST(a_gif_cut_or_damaged_anywhere_is_refused_or_read_safely) {
    shell("convert -size 12x12 gradient:red-blue -page +3+3 -size 6x6 xc:green -interlace GIF "
          "small.gif");
    g_autofree char *bytes = NULL;
    gsize size;
    assert_true(g_file_get_contents(testing_path("small.gif"), &bytes, &size, NULL));
    for (gsize at = 0; at < 2 * size; at++) {
        struct gif gif;
        struct problems problems = {0};
        bool cut = at < size;
        gsize place = cut ? at : at - size;
        bytes[place] ^= cut ? 0 : 0x5a;
        const char *path = testing_file("bad.gif", bytes, (gssize)(cut ? at : size));
        bytes[place] ^= cut ? 0 : 0x5a;
        bool read = fighter_read_gif(&gif, path, &(size_t){1 << 20}, "is too large", &problems);
        assert_false(cut && read);
        assert_int_equal(problems.count, !read);
        problems_finish(&problems);
        fighter_finish_gif(&gif);
    }
}

RUN_TESTS(T(gifs_come_out_as_imagemagick_coalesces_them),
          T(the_pack_in_the_manual_loads_and_fights),
          T(numbered_files_any_case_and_windows_text_mean_the_same),
          T(a_bad_file_is_named_with_its_cause_and_the_rest_loads),
          T(a_gif_cut_or_damaged_anywhere_is_refused_or_read_safely))
