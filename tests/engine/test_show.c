
#include "engine/hud.h"
#include "engine/show/boss.h"
#include "engine/show/ending.h"
#include "engine/show/tally.h"
#include "gfx/frame.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "support/testing.h"

static const struct boss_card boss = {"THE CRAWLER", "It eats walls", "cabinet/go", COLOUR_PLAYER2};
static const char *const captions[] = {
    "The night is over.",
    "The lanterns go out one by one, and everybody walks home along the river.", NULL};
static const struct tally tally = {
    .colour = COLOUR_PLAYER1,
    .players = 2,
    .rows = {{"Scouts", {12, 3}, {1200, 300}},
             {"Gunners", {4, 0}, {80000, 0}},
             {"Time bonus", .points = {5, 50}},
             {"Fourth"},
             {"Fifth"},
             {"Sixth"}},
    .row_count = TALLY_ROW_LIMIT,
};

static GString *written;

static void note_text(const struct canvas *canvas, const char *text, struct rect box, double size,
                      bool cut) {
    assert_false(cut);
    assert_true(size >= TEXT_SMALL && box.x >= 0 && box.x + box.width <= canvas->width);
    g_string_append(written, text);
}

static void draw_scene(const struct canvas *canvas, int which) {
    struct scene scene = {.players = 2, .names = {"1P", "2P"}, .scores = {123450, 678}};
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_EDGE, 1);
    if (which == 0) {
        tally_draw(&scene, canvas, &tally, TALLY_TICKS - TICKS_PER_SECOND);
    } else if (which == 1) {
        boss_draw_entrance(canvas, &boss, 200, 30);
        boss_draw_entrance(canvas, &boss, 400, BOSS_ENTRANCE_TICKS - 30);
        boss_bar_draw(canvas, &(struct boss_bar){0.6, 0.7, 0}, &boss,
                      (struct rect){30, 30, canvas->width - 60, BOSS_BAR_HEIGHT}, 2);
    } else {
        scene.closing = which == 2 ? ENDING_STORY_TICKS - 1 : ENDING_TICKS - 60;
        ending_draw(&scene, canvas, captions);
    }
}

TEST(each_scene_writes_its_words_and_figures_legibly_in_every_shape) {
    static const struct frame_shape shapes[] = {{640, 360}, {480, 360}, {360, 640}};
    static const char *const expected[][3] = {{"STAGE CLEAR", "1200×12", "TOTAL81205350"},
                                              {"WARNING", "THE CRAWLER", "It eats walls"},
                                              {"The lanterns", "everybody", "river."},
                                              {"THE END", "1P123450", "2P678"}};
    text_watch(note_text);
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        struct frame *frame = frame_create(shapes[shape]);
        for (int which = 0; which < COUNT_OF(expected); which++) {
            written = g_string_new("");
            draw_scene(frame_canvas(frame), which);
            frame_render(frame);
            for (int i = 0; i < COUNT_OF(expected[which]); i++) {
                assert_contains(written->str, expected[which][i]);
            }
            g_string_free(written, TRUE);
        }
        frame_destroy(frame);
    }
    text_watch(NULL);
}

// Returns the texts of a finished tally on an upright screen, until the next call.
static const char *upright_texts(const struct tally *shown) {
    static char texts[400];
    struct frame *frame = frame_create((struct frame_shape){360, 640});
    written = g_string_new("");
    text_watch(note_text);
    tally_draw(&(struct scene){.names = {"1P", "2P"}}, frame_canvas(frame), shown, TALLY_TICKS);
    text_watch(NULL);
    g_strlcpy(texts, written->str, sizeof(texts));
    g_string_free(written, TRUE);
    frame_discard(frame);
    frame_destroy(frame);
    return texts;
}

TEST(a_tally_leaves_out_counts_that_would_run_into_their_points) {
    struct tally large = {
        .players = 2,
        .rows = {{"Gates", {17, 19}, {2487, 3216}}, {"Shards", {449, 406}, {1313774, 1374716}}},
        .row_count = 2};
    assert_contains(upright_texts(&large), "Gates2487×173216×19Shards13137741374716TOTAL");
    large.players = 1;
    assert_contains(upright_texts(&large), "Shards1313774×449TOTAL");
}

TEST(the_best_score_follows_a_friend_but_not_the_computer) {
    struct scene scene = {.names = {"1P", "2P"}, .scores = {800, 4200}, .best = 1000};
    assert_int_equal(hud_best(&scene), 4200);
    scene.names[1] = "CPU";
    assert_int_equal(hud_best(&scene), 1000);
}

TEST(a_boss_bar_fills_up_and_its_trail_follows_a_hit_after_a_wait) {
    struct boss_bar bar = {0};
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        boss_bar_update(&bar, 1);
    }
    assert_float_equal(bar.share, 0.5, 0.01);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        boss_bar_update(&bar, 1);
    }
    boss_bar_update(&bar, 0.9);
    assert_float_equal(bar.share, 0.9, 0);
    assert_float_equal(bar.trail, 1, 0);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        boss_bar_update(&bar, 0.9);
    }
    assert_float_equal(bar.trail, 0.9, 0);
}

TEST(captions_share_their_time_and_the_last_one_stays) {
    assert_int_equal(caption_index(captions, 49, 100), 0);
    assert_int_equal(caption_index(captions, 50, 100), 1);
    assert_int_equal(caption_index(captions, 500, 100), 1);
    assert_int_equal(caption_index(captions + 2, 500, 100), 0);
}

TEST(the_scenes_ask_only_for_sounds_that_exist) {
    struct effects effects;
    effects_init(&effects, 1, false);
    struct scene scene = {.effects = &effects, .mixer = mixer_create(100)};
    for (scene.closing = 1; scene.closing <= ENDING_TICKS; scene.closing++) {
        boss_play_entrance(&scene, &boss, scene.closing);
        tally_play(&scene, &tally, scene.closing);
        ending_play(&scene, "cabinet/menu");
    }
    assert_int_equal(mixer_unknown_names(scene.mixer), 0);
    assert_non_null(mixer_tune(scene.mixer));
    mixer_destroy(scene.mixer);
}

RUN_TESTS(T(each_scene_writes_its_words_and_figures_legibly_in_every_shape),
          T(a_tally_leaves_out_counts_that_would_run_into_their_points),
          T(the_best_score_follows_a_friend_but_not_the_computer),
          T(a_boss_bar_fills_up_and_its_trail_follows_a_hit_after_a_wait),
          T(captions_share_their_time_and_the_last_one_stays),
          T(the_scenes_ask_only_for_sounds_that_exist))
