// Tests GIFs against ImageMagick's reading of them, and packs as owners make and break them.
#include <gif_lib.h>

#include "games/fighter/content/names.h"
#include "games/fighter/content/pack/pack_fit.h"
#include "games/fighter/fixture.h"
#include "games/fighter/render/actor/timing.h"
#include "games/fighter/rules/deluxe/content.h"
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

// Reads all of every picture.
static bool read_whole(struct gif *gif, const char *path, bool as_released,
                       struct problems *problems) {
    struct gif_source source = {path, .as_released = as_released};
    struct gif_measures measures;
    *gif = (struct gif){0};
    if (!fighter_measure_gif(&source, &measures, &(struct problem_site){problems, .file = path})) {
        return false;
    }
    struct gif_selection all = {
        {0, 0, measures.width, measures.height}, 1, .count = measures.count};
    for (int i = 0; i < all.count; i++) {
        all.indices[i] = i;
    }
    return fighter_read_gif(gif, &source, &all);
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
    assert_true(read_whole(&gif, testing_path("test.gif"), true, &problems));
    problems_finish(&problems);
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

// These build GIFs byte by byte. The colours 0 and 1 are red and blue, and 2 is past the table. A
// picture is one row of codes that each take a byte, between a clear code and an end code.
#define SCREEN(width, height) "GIF89a" width "\0" height "\0\x80\0\0\xff\0\0\0\0\xff"
#define CONTROL(flags) "!\xf9\4" flags "\0\0\2\0"
#define PLACE(left, width) "," left "\0\0\0" width "\0\1\0\0\7"
#define ROW(a, b) PLACE("\0", "\2") "\4\x80" a b "\x81\0"
#define RED_BLUE ROW("\0", "\1")
#define BLUE_BLUE ROW("\1", "\1")
#define CASE(bytes, pictures, released, cause)                                                     \
    { bytes, sizeof(bytes) - 1, pictures, released, cause }

// Returns a letter for each pixel, and a space after each picture.
static char *spell_gif(const char *path, bool as_released, char **causes) {
    struct gif gif;
    struct problems problems = {0};
    read_whole(&gif, path, as_released, &problems);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < gif.count; i++) {
        for (int at = 0; at < gif.width * gif.height; at++) {
            uint32_t pixel = gif.pictures[i][at];
            g_string_append_c(text, !pixel             ? '.'
                                    : pixel & 0xff     ? 'b'
                                    : pixel & 0xff0000 ? 'r'
                                                       : 'k');
        }
        g_string_append_c(text, ' ');
    }
    fighter_finish_gif(&gif);
    *causes = testing_take_problems(&problems);
    return g_string_free(text, FALSE);
}

TEST(a_gif_that_breaks_the_rules_shows_what_a_browser_would) {
    static const struct {
        const char *bytes;
        int size;
        const char *pictures;
        const char *released; // This is set if the first release showed something else.
        const char *cause;
    } cases[] = {
        CASE(SCREEN("\2", "\1") RED_BLUE BLUE_BLUE ";", "rb bb ", NULL, ""),
        CASE(SCREEN("\2", "\1") RED_BLUE BLUE_BLUE, "rb bb ", NULL, ""),
        CASE(SCREEN("\2", "\1") RED_BLUE ";a trailing note", "rb ", NULL, ""),
        CASE(SCREEN("\2", "\1") "\0" RED_BLUE "\0\0" BLUE_BLUE ";", "rb bb ", NULL, ""),
        CASE(SCREEN("\2", "\1") "!\x42\2hi\0!\xf9\0" RED_BLUE ";", "rb ", NULL, ""),
        CASE(SCREEN("\2", "\1") "!\xf9\5\1\0\0\0\0\0" RED_BLUE ";", ".b ", NULL, ""),
        CASE(SCREEN("\0", "\0") RED_BLUE ";", "rb ", NULL, ""),
        CASE(SCREEN("\1", "\1") RED_BLUE ";", "rb ", "r ", ""),
        CASE(SCREEN("\2", "\1") RED_BLUE PLACE("\1", "\2") "\4\x80\0\0\x81\0;", "rb rr ", NULL, ""),
        CASE(SCREEN("\2", "\1") RED_BLUE PLACE("\x70", "\2") "\4\x80\0\0\x81\0;", "rb rb ", NULL,
             ""),
        CASE(SCREEN("\2", "\1") RED_BLUE PLACE("\0", "\0") "\0" BLUE_BLUE ";", "rb rb bb ", NULL,
             ""),
        CASE(SCREEN("\2", "\1") PLACE("\0", "\2") "\3\x80\0\1\0;", "rb ", NULL, ""),
        CASE(SCREEN("\2", "\1") PLACE("\0", "\2") "\6\x80\0\1\1\1\x81\0;", "rb ", NULL, ""),
        CASE(SCREEN("\2", "\1") ROW("\2", "\1") ";", "kb ", NULL, ""),
        CASE(SCREEN("\2", "\1") RED_BLUE CONTROL("\x10") BLUE_BLUE CONTROL("\1")
                 ROW("\2", "\2") ";",
             "rb bb rb ", "rb bb bb ", ""),
        CASE("GIF87a\2\0\1\0\0\0\0" RED_BLUE ";", "kk ", NULL, "has no colour table"),
        CASE(SCREEN("\2", "\1") RED_BLUE "noise", "rb ", NULL, "is damaged, so"),
        CASE(SCREEN("\2", "\1") RED_BLUE PLACE("\0", "\2") "\2\x80\x81\0" BLUE_BLUE ";", "rb bb ",
             NULL, "is damaged, so"),
        CASE(SCREEN("\2", "\1") CONTROL("\1") PLACE("\0", "\2") "\3\x80\1\x81\0;", "b. ", NULL,
             "is damaged, so"),
        CASE(SCREEN("\2", "\1") RED_BLUE PLACE("\0", "\2") "\4\x80", "rb ", NULL,
             "stops at picture 1"),
        CASE(SCREEN("\2", "\1") RED_BLUE "!\xf9", "rb ", NULL, "stops at picture 1"),
        CASE(SCREEN("\2", "\2") ",\0\0\0\0\2\0\2\0\0\7\6\x80\0\1", "rb.. ", NULL,
             "stops at picture 1"),
        CASE(SCREEN("\2", "\1") ",\0", "", NULL, "is cut off before its first picture"),
        CASE(SCREEN("\2", "\1") ";", "", NULL, "has no pictures"),
        CASE("", "", NULL, "is empty"),
        CASE("RIFF\0\0\0\0WEBP", "", NULL, "is not a GIF but a WebP"),
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *path = testing_file("odd.gif", cases[i].bytes, cases[i].size);
        g_autofree char *causes = NULL;
        g_autofree char *pictures = spell_gif(path, false, &causes);
        if (strcmp(pictures, cases[i].pictures) != 0 || !strstr(causes, cases[i].cause) ||
            (causes[0] && !cases[i].cause[0])) {
            fail_msg("case %d shows \"%s\", with the problems \"%s\"", i, pictures, causes);
        }
        g_autofree char *released_causes = NULL;
        g_autofree char *released = spell_gif(path, true, &released_causes);
        assert_string_equal(released, cases[i].released ? cases[i].released : pictures);
    }
}

static void make_the_manuals_pack(void) {
    if (!g_file_test(testing_path("manual/fighters"), G_FILE_TEST_EXISTS)) {
        g_autofree char *manual = NULL;
        assert_true(g_file_get_contents("docs/build/fighter-packs.md", &manual, NULL, NULL));
        g_auto(GStrv) parts = g_strsplit(manual, "```", -1);
        g_autofree char *commands = g_strconcat("cd manual", parts[1] + strlen("sh"), NULL);
        shell(commands);
    }
}

// Copies the manual's pack to fighters/tin, runs `script` inside it, and opens the library. Sets
// `*causes` to the problems.
static struct library *open_after(const char *script, char **causes) {
    make_the_manuals_pack();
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

TEST(choosing_a_pack_named_after_the_boss_gives_the_pack) {
    g_autofree char *causes = NULL;
    struct library *library = open_after("mv ../tin ../baron", &causes);
    assert_string_equal(causes, "");
    g_autofree struct game_options *options =
        matches_options(&fighter_game, "rules=deluxe fighter1=baron");
    struct match *match =
        match_create(&(struct match_setup){options, library, 1, 1}, &(struct problems){0});
    const struct deluxe_content *content = match->content;
    assert_ptr_equal(content->characters[content->chosen[0]], first_pack(library, "deluxe"));
    match_destroy(match);
    fighter_close_library(library);
}

TEST(a_name_and_a_boast_stay_as_typed) {
    g_autofree char *causes = NULL;
    struct library *library = open_after("printf '［fighter］\\nname ＝ 承让；再来\\nboast = "
                                         "好！“再来”，I win; you lose ; a comment\\n"
                                         "[attack]\\nbox = １００，10、50，30' >fighter.ini; mv "
                                         "../tin ../一二三四五六七八九十一二三四五",
                                         &causes);
    assert_string_equal(causes, "");
    assert_string_equal(library->packs[0]->name, "承让；再来");
    assert_string_equal(library->packs[0]->boast, "好！“再来”，I win; you lose");
    assert_int_equal(library->packs[0]->boxes[ACTION_ATTACK].x, 100);
    fighter_close_library(library);
}

// Returns the box of what shows in one picture, on a body whose soles are on the origin.
static struct rect shown_box(const struct pack *pack, enum action action, int index) {
    const struct gif *gif = &pack->animations[action].gif;
    struct rect box = fighter_pack_picture_box(pack, action, PACK_BODY_HEIGHT);
    int left = gif->width, top = gif->height, right = 0, bottom = 0;
    for (int at = 0; at < gif->width * gif->height; at++) {
        if (gif->pictures[index][at]) {
            left = MIN(left, at % gif->width);
            right = MAX(right, at % gif->width + 1);
            top = MIN(top, at / gif->width);
            bottom = at / gif->width + 1;
        }
    }
    double pitch = box.width / gif->width;
    return (struct rect){box.x + left * pitch, box.y + top * pitch, (right - left) * pitch,
                         (bottom - top) * pitch};
}

// Says how to draw the manual's robot again, whose GIFs are 112 x 100.
struct redrawing {
    struct box place; // The robot's corner, and the size of the new pictures.
    double zoom;
    bool on_white;
    int delay;
};

static void redraw_picture(GifFileType *file, const struct gif *gif, int index,
                           struct redrawing how) {
    GraphicsControlBlock control = {DISPOSE_BACKGROUND, false, how.delay,
                                    how.on_white ? NO_TRANSPARENT_COLOR : 0};
    GifByteType block[4];
    EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&control, block), block);
    EGifPutImageDesc(file, 0, 0, how.place.width, how.place.height, false, NULL);
    g_autofree GifPixelType *row = g_malloc(how.place.width);
    for (int y = 0; y < how.place.height; y++) {
        for (int x = 0; x < how.place.width; x++) {
            int across = (int)floor((x - how.place.x) / how.zoom);
            int down = (int)floor((y - how.place.y) / how.zoom);
            row[x] = across >= 0 && across < gif->width && down >= 0 && down < gif->height &&
                     gif->pictures[index][down * gif->width + across];
        }
        assert_true(EGifPutLine(file, row, how.place.width));
    }
}

// Writes one of the robot's GIFs, as a silhouette, to the folder that REDRAWN copies into the pack.
static void redraw(enum action action, struct redrawing how) {
    g_autofree char *from =
        g_strdup_printf("manual/fighters/tin/%s.gif", fighter_action_names[action]);
    g_autofree char *to = g_strdup_printf("redrawn/%s.gif", fighter_action_names[action]);
    struct gif gif;
    make_the_manuals_pack();
    assert_true(read_whole(&gif, testing_path(from), true, &(struct problems){0}));
    GifFileType *file = EGifOpenFileName(testing_path(to), false, NULL);
    ColorMapObject colours = {2, 1, false, (GifColorType[]){{255, 255, 255}, {200, 0, 0}}};
    EGifPutScreenDesc(file, how.place.width, how.place.height, 1, 0, &colours);
    for (int i = 0; i < gif.count; i++) {
        redraw_picture(file, &gif, i, how);
    }
    assert_true(EGifCloseFile(file, NULL));
    fighter_finish_gif(&gif);
}

static void redraw_all(struct redrawing how) {
    for (int action = 0; action < CLASSIC_ACTIONS; action++) {
        redraw(action, how);
    }
}

#define REDRAWN "cp ../../../redrawn/* .; "

static const struct redrawing with_margins = {{70, 60, 200, 200}, .zoom = 1};

TEST(ordinary_gifs_make_a_fighter_who_stands_on_the_floor_at_full_height) {
    const struct redrawing large = {{90, 50, 700, 600}, .zoom = 5};
    const struct {
        struct redrawing all;
        const struct redrawing *hit; // If this is set, hit.gif differs from the rest.
        const char *script;
    } cases[] = {
        {{{0, 0, 112, 100}, .zoom = 1}, NULL, REDRAWN "rm fighter.ini"},
        {with_margins, NULL, REDRAWN "rm fighter.ini"},
        {with_margins, NULL, REDRAWN "printf '[fighter]\\nfit = yes' >fighter.ini"},
        {{{70, 60, 200, 200}, 1, .on_white = true}, NULL, REDRAWN "rm fighter.ini"},
        {{{4, 8, 64, 64}, .zoom = 0.5}, NULL, REDRAWN "rm fighter.ini"},
        {with_margins, &large, REDRAWN "printf '[fighter]\\nname = BIG' >fighter.ini"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        redraw_all(cases[i].all);
        redraw(ACTION_HIT, cases[i].hit ? *cases[i].hit : cases[i].all);
        g_autofree char *causes = NULL;
        struct library *library = open_after(cases[i].script, &causes);
        assert_string_equal(causes, "");
        const struct pack *pack = library->packs[0];
        struct rect idle = shown_box(pack, ACTION_IDLE, 0);
        assert_float_equal(idle.height, PACK_BODY_HEIGHT, 1);
        assert_float_equal(idle.x + idle.width / 2, 0, 10);
        assert_float_equal(shown_box(pack, ACTION_HIT, 1).height, PACK_BODY_HEIGHT, 30);
        for (int action = 0; action < CLASSIC_ACTIONS; action++) {
            struct rect last = shown_box(pack, action, pack->animations[action].gif.count - 1);
            assert_float_equal(last.y + last.height, 0, 3);
        }
        // The fourth picture has the fist furthest out, and the box ends with it.
        const struct move *move = &first_pack(library, "classic")->stats.moves[ACTION_ATTACK];
        assert_int_equal(fighter_gif_index(pack, move, ACTION_ATTACK, move->startup), 3);
        struct rect blow = shown_box(pack, ACTION_ATTACK, 3);
        struct box box = pack->boxes[ACTION_ATTACK];
        assert_float_equal(box.x + box.width - PACK_BODY_WIDTH / 2.0, blow.x + blow.width, 2);
        assert_in_range(box.y + box.height / 2, 48, 58);
        if (i == 1) {
            play_with(library, "arcade");
        }
        fighter_close_library(library);
    }
}

TEST(a_pack_with_a_fighter_ini_keeps_its_pixels_and_its_place) {
    g_autofree char *causes = NULL;
    redraw_all(with_margins);
    struct library *library = open_after(REDRAWN ": >fighter.ini", &causes);
    assert_contains(causes, "add fit = yes");
    const struct gif_animation *attack = &library->packs[0]->animations[ACTION_ATTACK];
    assert_true(attack->gif.width == 200 && attack->gif.height == 200 && attack->gif.count == 6);
    assert_true(attack->scale == 2 && attack->offset.x == 0 && attack->offset.y == 0);
    assert_true(attack->ticks == 5 && !attack->has_blow);
    fighter_close_library(library);
}

TEST(a_fitted_loop_keeps_its_own_pace_unless_its_delays_are_zero) {
    g_autofree char *causes = NULL;
    redraw_all(with_margins);
    redraw(ACTION_IDLE, (struct redrawing){with_margins.place, 1, .delay = 20});
    struct library *library = open_after(REDRAWN "rm fighter.ini", &causes);
    assert_int_equal(library->packs[0]->animations[ACTION_IDLE].ticks, 12);
    assert_int_equal(library->packs[0]->animations[ACTION_BACK].ticks, 5);
    fighter_close_library(library);
}

TEST(a_long_animation_is_thinned_to_its_room_and_keeps_its_ends_and_its_blow) {
    struct gif_animation animation = {.scale = 1};
    struct gif_measures measures = {200, 200, 90, .all = {0, 0, 200, 200}, .furthest = 40};
    struct gif_selection selection;
    assert_true(fighter_fit_selection(&selection, &animation, &measures, 600000));
    assert_true(selection.shrink == 2 && selection.count == 15);
    assert_true(selection.indices[0] == 0 && selection.indices[6] == 40 &&
                selection.indices[14] == 89);
    assert_false(fighter_fit_selection(&selection, &animation, &measures, 1000));
}

// This script makes back.gif of so many pictures of one pixel.
#define DOTS(count)                                                                                \
    "printf 'GIF89a\\1\\0\\1\\0\\200\\0\\0rgbrgb' >back.gif; printf "                              \
    "',\\0\\0\\0\\0\\1\\0\\1\\0\\0\\2\\2D\\1\\0%.0s' $(seq " count ") >>back.gif"

TEST(a_bad_file_is_named_with_its_cause_and_the_rest_loads) {
    static const struct {
        const char *script, *cause;
        int packs;
    } cases[] = {
        {"rm hit.gif", "tin/hit.gif:0: is missing; it may also be called 5.gif", 1},
        {"truncate -s 30 ko.gif", "ko.gif:0: is cut off before", 1},
        {"truncate -s -100 ko.gif", "ko.gif:0: is cut off, and stops at picture 2", 2},
        {"convert xc:red png:idle.gif", "idle.gif:0: is not a GIF but a PNG", 1},
        {"convert -size 2049x2 xc:red back.gif", "back.gif:0: is 2049 x 2 pixels", 1},
        {DOTS("1001"), "too many pictures: the limit is 1000", 1},
        {"truncate -s 33M jump.gif", "jump.gif:0: is too large: the limit is 32 MiB", 1},
        {DOTS("150"), "has 150 pictures, and to save memory 100", 2},
        {"printf '[ko]\\nscale = 8' >fighter.ini", "set a smaller scale under [ko]", 1},
        {"convert -size 400x400 xc:red win.gif", "set a smaller scale under [win]", 2},
        {"rm fighter.ini; convert xc:none idle.gif", "idle.gif:0: shows nothing", 1},
        {"cp attack.gif upercut.gif", "upercut.gif:0: is not used; did you mean uppercut.gif?", 2},
        {"cp attack.gif 'tin_win (2).gif'", "is not used; did you mean win.gif?", 2},
        {"cp attack.gif heavy.gif.gif", "heavy.gif.gif:0: is not used; rename it to heavy.gif", 2},
        {"cp attack.gif heavy", "heavy:0: is not used; rename it to heavy.gif", 2},
        {"convert xc:red crouch.png", "crouch.png:0: is not used, since it is not a GIF", 2},
        {"cp attack.gif kick.gif", "kick.gif:0: is not used, since no animation has that name", 2},
        {"cp idle.gif 0.gif", "0.gif:0: is not used, since idle.gif is there too", 2},
        {"cp idle.gif IDLE.gif", "idle.gif:0: is not used, since IDLE.gif is there too", 2},
        {"touch tin.xcf", "tin.xcf:0: is not used", 2},
        {"mkdir extra", "extra:0: is not used", 2},
        {"mkdir inner; mv *.* inner", "tin/inner:0: is one folder too deep", 1},
        {"rm *", "tin:0: is left out: a pack needs idle.gif", 1},
        {"cp idle.gif ..", "fighters/idle.gif:0: is not used", 2},
        {"touch ../more.rar", "more.rar:0: is not a pack; unpack", 2},
        {"cd ../..; mv fighters Fighter",
         "Fighter:0: is not used; the folder must be called fighters", 0},
        {"cd ../..; mkdir Fighters; mv fighters/zinc Fighters/Zinc; touch fighters.zip",
         "fighters.zip:0: is not used; unpack", 2},
        {"printf '[win]\\nticks = 3' >fighter.ini",
         ":2: this has no effect, since there is no win.gif", 2},
        {"printf '[fighter]\\nscale = 3' >fighter.ini", ":2: \"scale\" belongs under an animation",
         2},
        {"printf '[fighter]\\nauthor = me' >fighter.ini", "no setting \"author\" here\n", 2},
        {"printf '[fighter]\\nmoves = ryan' >fighter.ini", "use one of koji, mira", 2},
        {"printf '[idle]\\nscale = 2\\260' >fighter.ini", ":2: has characters that are not UTF-8",
         2},
        {"printf '[fighter]\\nname = 한글' >fighter.ini",
         ":2: name: the font cannot draw 한 (U+D55C)", 2},
        {"rm fighter.ini; mv ../tin ../龍爭", "龍爭:0: the font cannot draw", 2},
        {"rm fighter.ini; mv ../tin ../一二三四五六七八九十一二三四五六七",
         "is shown as \"一二三四五六七八九十一二三四五六\"", 2},
        {"convert -size 60x60 xc:red idle.gif", "floats above the floor; add fit = yes", 2},
        {"rm ko.gif; mkfifo ko.gif", "is not an ordinary file", 1},
        {"mv fighter.ini fighter.ini.txt", "is not used; rename it to fighter.ini", 2},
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
    bool was_read = false;
    for (gsize at = 0; at < 2 * size; at++) {
        struct gif gif;
        struct problems problems = {0};
        bool cut = at < size;
        gsize place = cut ? at : at - size;
        bytes[place] ^= cut ? 0 : 0x5a;
        const char *path = testing_file("bad.gif", bytes, (gssize)(cut ? at : size));
        bytes[place] ^= cut ? 0 : 0x5a;
        bool read = read_whole(&gif, path, at % 2, &problems);
        assert_int_equal(problems.totals[PROBLEM_MISTAKE], !read);
        // Once a cut file shows something, so does every longer one.
        assert_true(!cut || read || !was_read);
        was_read = read;
        problems_finish(&problems);
        fighter_finish_gif(&gif);
    }
}

RUN_TESTS(T(gifs_come_out_as_imagemagick_coalesces_them),
          T(a_gif_that_breaks_the_rules_shows_what_a_browser_would),
          T(a_name_and_a_boast_stay_as_typed),
          T(choosing_a_pack_named_after_the_boss_gives_the_pack),
          T(ordinary_gifs_make_a_fighter_who_stands_on_the_floor_at_full_height),
          T(a_pack_with_a_fighter_ini_keeps_its_pixels_and_its_place),
          T(a_fitted_loop_keeps_its_own_pace_unless_its_delays_are_zero),
          T(a_long_animation_is_thinned_to_its_room_and_keeps_its_ends_and_its_blow),
          T(the_pack_in_the_manual_loads_and_fights),
          T(numbered_files_any_case_and_windows_text_mean_the_same),
          T(a_bad_file_is_named_with_its_cause_and_the_rest_loads),
          T(a_gif_cut_or_damaged_anywhere_is_refused_or_read_safely))
