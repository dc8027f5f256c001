// Checks where words lie on the players' pages, mostly on an upright screen, where room is short.
#include <string.h>

#include "cabinet/high_scores.h"
#include "cabinet/widgets/sheet.h"
#include "gfx/frame.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "support/cabinet_driver.h"
#include "support/testing.h"

enum {
    UPRIGHT = 405,
    SECOND = TICKS_PER_SECOND,
};

// These are the texts of the last picture, in the order in which they were drawn.
static struct seen {
    char text[200];
    struct rect box;
    double size;
} seen[400];
static int seen_count;

static void note(const struct canvas *canvas, const char *text, struct rect box, double size,
                 bool cut G_GNUC_UNUSED) {
    assert_true(seen_count < COUNT_OF(seen));
    struct vec corner = canvas_to_screen(canvas, (struct vec){box.x, box.y});
    seen[seen_count] = (struct seen){.box = {corner.x, corner.y, box.width, box.height}, size};
    text_copy(seen[seen_count++].text, text, sizeof(seen[0].text));
}

// Draws the cabinet with a pixel for each unit of the canvas. The caller destroys the frame.
static struct frame *draw(int width) {
    struct frame *frame = frame_create((struct frame_shape){width, CANVAS_HEIGHT});
    seen_count = 0;
    text_watch(note);
    driver_draw_on(frame_canvas(frame));
    text_watch(NULL);
    return frame;
}

static void look(int width) {
    struct frame *frame = draw(width);
    frame_discard(frame);
    frame_destroy(frame);
}

static const struct seen *find(const char *part) {
    for (int i = 0; i < seen_count; i++) {
        if (strstr(seen[i].text, part)) {
            return &seen[i];
        }
    }
    return NULL;
}

static double right_of(const struct seen *text) {
    assert_non_null(text);
    return text->box.x + text->box.width;
}

static uint32_t pixel(const struct frame *frame, double x, double y) {
    cairo_surface_t *pixels = frame_pixels(frame);
    const void *row =
        cairo_image_surface_get_data(pixels) + lround(y) * cairo_image_surface_get_stride(pixels);
    return ((const uint32_t *)row)[lround(x)] & 0xffffff;
}

TEST(a_tab_on_the_scores_hides_all_of_the_second_plate_and_none_of_the_first) {
    static const char *const ids[] = {"rabbit", "dodger"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        g_autofree char *ini =
            g_strdup_printf("[cabinet]\nfree_play = no\n[menu]\nboot_into = %s\n", ids[i]);
        driver_start_playing(games, ini, 1, 0);
        driver_hold(SECOND, HELD_LEFT, 0);
        driver_press(1, HELD_START);
        struct frame *frame = draw(UPRIGHT);
        frame_render(frame);
        const struct seen *tab = &seen[seen_count - 1];
        assert_string_equal(tab->text, "INSERT COIN");
        assert_true(tab->box.x > UPRIGHT / 2.0);
        double y = rect_centre(tab->box).y;
        assert_int_equal(pixel(frame, 0.55 * UPRIGHT, y), COLOUR_PLAYER2);
        assert_int_equal(pixel(frame, 0.92 * UPRIGHT, y), COLOUR_PLAYER2);
        assert_int_not_equal(pixel(frame, 0.47 * UPRIGHT, y), COLOUR_PLAYER2);
        frame_destroy(frame);
    }
}

TEST(tips_stay_on_their_sheet_as_they_slide_in) {
    driver_start("[menu]\nboot_into = tanks\n");
    driver_press(0, HELD_BUTTON1);
    assert_page("help");
    look(UPRIGHT);
    assert_true(right_of(find("Defend the beacon.")) < UPRIGHT - 20);
}

TEST(a_story_is_told_in_body_text_on_an_upright_screen) {
    driver_start("");
    driver_wait_for("attract");
    driver_hold(SECOND, 0, 0);
    look(UPRIGHT);
    assert_non_null(find("The night market"));
    assert_float_equal(find("The night market")->size, TEXT_BODY, 0);
}

static struct rect ink_of(const char *headline, struct vec at, double size) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 8, 8);
    cairo_t *cr = cairo_create(surface);
    struct vec low, high;
    text_path(cr, headline, at, size);
    cairo_path_extents(cr, &low.x, &low.y, &high.x, &high.y);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return (struct rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

TEST(a_chinese_headline_is_as_tall_as_an_english_one) {
    double english = ink_of("TANKS", (struct vec){0}, sheet_headline_size("TANKS", 144)).height;
    double chinese =
        ink_of("坦克对决", (struct vec){0}, sheet_headline_size("坦克对决", 144)).height;
    assert_float_equal(chinese, english, 0.05 * english);
}

TEST(a_title_keeps_clear_of_the_daily_ticket) {
    driver_start("[cabinet]\nlanguage = zh\n");
    driver_host.now = 1780056000;
    driver_choose("tanks");
    driver_hold(4 * SECOND, 0, 0);
    look(UPRIGHT);
    const struct seen *title = find("坦克对决");
    struct rect ink = ink_of(title->text, rect_centre(title->box), title->size);
    // The title has a shadow, and the ticket has a margin above its words.
    const struct seen *heading = find("人人同一局") - 1;
    assert_string_equal(heading->text, "每日挑战");
    assert_in_range(heading->box.y - ink.y - ink.height, 24, 60);
}

TEST(a_long_target_keeps_clear_of_its_label) {
    driver_start("[menu]\nboot_into = dodger\n");
    driver_pick("High scores");
    driver_hold(SECOND, 0, 0);
    look(UPRIGHT);
    // The points follow the target's title, a digit at a time.
    const struct seen *digit = find("Legend") + 1;
    assert_string_equal(digit->text, "2");
    assert_true(right_of(find("TARGET")) + 8 < digit->box.x);
}

TEST(a_medals_feat_lies_nearer_its_own_name_than_the_next) {
    driver_start("[menu]\nboot_into = tanks\n");
    driver_pick("High scores");
    driver_press(0, HELD_LEFT);
    driver_hold(SECOND, 0, 0);
    look(UPRIGHT);
    double name = rect_centre(find("Rolling thunder")->box).y;
    double feat = rect_centre(find("Make a chain of 10.")->box).y;
    assert_true(1.4 * (feat - name) < rect_centre(find("Lamplighter")->box).y - feat);
}

TEST(a_house_table_says_what_its_rules_are) {
    driver_start("[menu]\nboot_into = snake\n[snake]\ndifficulty = easy\nlives = 5\nstage = 3\n");
    driver_pick("High scores");
    look(1280);
    assert_non_null(find("SNAKE · house rules · easy · 5 lives · from stage 3"));
    look(UPRIGHT);
    assert_non_null(find("SNAKE · house rules"));
    assert_null(find("5 lives"));
    driver_hold(2 * SECOND, 0, 0);
    look(UPRIGHT);
    assert_non_null(find("easy · 5 lives · from stage 3"));
}

TEST(every_house_rule_has_words) {
    for (int i = 0; i < game_count; i++) {
        for (const struct rule_set *const *set = games[i]->rule_sets; *set; set++) {
            for (const struct standard_option *option = (*set)->standard_options;
                 option && option->key; option++) {
                g_autofree char *name = g_strdup_printf("normal-%s=2", option->key);
                g_autofree char *words =
                    high_scores_house_rules((struct score_table){.difficulty = name});
                assert_null(strchr(words, '='));
            }
        }
    }
}

// Returns the width of the ink on the second of a paragraph's two lines.
static int last_line_width(const char *text, double width) {
    struct frame *frame = frame_create((struct frame_shape){UPRIGHT, CANVAS_HEIGHT});
    canvas_fill(frame_canvas(frame), canvas_whole(UPRIGHT), COLOUR_BLACK, 1);
    assert_int_equal(text_count_lines(text, TEXT_SMALL, width), 2);
    text_draw_wrapped(frame_canvas(frame), text, (struct rect){0, 0, width, 100},
                      (struct text_style){TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT, .bare = true});
    frame_render(frame);
    int end = 0;
    for (int x = 0; x < UPRIGHT; x++) {
        end = pixel(frame, x, 50 + TEXT_SMALL * 0.7) ? x : end;
    }
    frame_destroy(frame);
    return end;
}

TEST(no_word_or_character_is_left_alone_on_a_last_line) {
    static const char *const texts[] = {"Lead them through a gate. Its ends kill!",
                                        "翻滚可穿过飞行道具，逃出墙角。"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        double width = text_width(texts[i], TEXT_SMALL) - 10;
        assert_in_range(last_line_width(texts[i], width), width / 4, width / 2);
    }
}

TEST(chinese_is_broken_between_clauses_unless_that_takes_another_line) {
    double width = text_width("狙击车会追杀你，小", TEXT_SMALL) + 2;
    double clause = text_width("小心红线。", TEXT_SMALL);
    assert_in_range(last_line_width("狙击车会追杀你，小心红线", width), clause - 1.5 * TEXT_SMALL,
                    clause);
    assert_int_equal(text_count_lines("小心，狙击车会追杀你狙击车会追杀你", TEXT_SMALL, width), 2);
}

TEST(an_upright_bout_lists_the_moves_of_both_people) {
    driver_start("[menu]\nboot_into = fighter\n");
    driver_pick("2 players");
    driver_wait_for("play");
    driver_hold(6 * SECOND, 0, 0);
    look(UPRIGHT);
    assert_true(right_of(find("Wok Fire")) < UPRIGHT / 2.0);
    assert_true(right_of(find("Express Bolt")) > UPRIGHT / 2.0);
}

TEST(a_tab_lies_beside_the_moves_of_an_upright_bout) {
    driver_start_playing(games, "[cabinet]\nfree_play = no\n[menu]\nboot_into = fighter\n", 1, 0);
    driver_hold(6 * SECOND, HELD_LEFT, 0);
    driver_press(1, HELD_START);
    driver_hold(SECOND / 2, 0, 0);
    look(UPRIGHT);
    const struct seen *tab = &seen[seen_count - 1];
    assert_string_equal(tab->text, "INSERT COIN");
    assert_true(right_of(find("Grand Banquet")) < tab->box.x - 8);
}

RUN_TESTS(T(a_tab_on_the_scores_hides_all_of_the_second_plate_and_none_of_the_first),
          T(tips_stay_on_their_sheet_as_they_slide_in),
          T(a_story_is_told_in_body_text_on_an_upright_screen),
          T(a_chinese_headline_is_as_tall_as_an_english_one),
          T(a_title_keeps_clear_of_the_daily_ticket), T(a_long_target_keeps_clear_of_its_label),
          T(a_medals_feat_lies_nearer_its_own_name_than_the_next),
          T(a_house_table_says_what_its_rules_are), T(every_house_rule_has_words),
          T(no_word_or_character_is_left_alone_on_a_last_line),
          T(chinese_is_broken_between_clauses_unless_that_takes_another_line),
          T(an_upright_bout_lists_the_moves_of_both_people),
          T(a_tab_lies_beside_the_moves_of_an_upright_bout))
