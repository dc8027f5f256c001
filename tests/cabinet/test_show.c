// Checks what the cabinet does to draw a crowd: the sting, the price, the answer to a coin, the
// targets and the quiet hours.
#include <string.h>

#include "cabinet/demo.h"
#include "cabinet/high_scores.h"
#include "cabinet/show/sting.h"
#include "cabinet/show/targets.h"
#include "cabinet/widgets/tab.h"
#include "engine/hud.h"
#include "support/cabinet_driver.h"
#include "support/testing.h"

#define CHARGING "[cabinet]\nfree_play = no\nprice = 50p %s\nname = Red %n Lion\n"

enum {
    SECOND = TICKS_PER_SECOND,
    LOUD = 1000,
};

TEST(the_sting_is_heard_without_clipping_and_then_gives_way_to_the_menu) {
    driver_start("[audio]\nvolume = 100\n");
    assert_true(driver_is("sting"));
    assert_page("menu");
    assert_in_range(driver_loudest_sample(STING_TICKS - 1), 10 * LOUD, 29300);
    assert_true(driver_is("sting"));
    driver_hold(1, 0, 0);
    assert_false(driver_is("sting"));
    driver_loudest_sample(2 * SECOND);
    assert_true(driver_loudest_sample(SECOND) > LOUD);
}

TEST(a_demos_score_is_never_shown_as_the_best) {
    driver_start("");
    const struct collection *collection = driver_collection();
    const struct game *game = game_find(collection->games, "dodger");
    store_add_score(driver_store(),
                    high_scores_table_of_options(collection_options(collection, game)), 7, "LOW",
                    NULL, "replay");
    struct rng rng = rng_seeded(1, 0);
    struct demo_setup setup = {.collection = collection, .store = driver_store(), .rng = &rng};
    struct demo *demo = demo_create(&setup, game, DEMO_SILENT, DEMO_FROM_BEGINNING);
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        demo_step(demo);
    }
    struct scene scene = demo->view->scene;
    assert_true(scene.scores[0] > 7);
    assert_int_equal(hud_best(&scene), 7);
    scene.is_demo = false;
    assert_int_equal(hud_best(&scene), scene.scores[0]);
    demo_destroy(demo);
}

TEST(a_press_ends_the_sting_and_still_does_its_work) {
    driver_start(CHARGING);
    driver_hold(1, HELD_COIN, 0);
    assert_false(driver_is("sting"));
    assert_int_equal(driver_number("credits"), 1);

    driver_start("");
    driver_hold(1, 0, HELD_BUTTON1);
    assert_false(driver_is("sting"));
    assert_page("title");

    driver_start("");
    driver_press_service();
    assert_false(driver_is("sting"));
    assert_page("service");
}

TEST(a_bad_logo_is_a_problem_and_the_sting_does_not_hide_it) {
    const char *path = testing_file("logo.png", "GIF89a", -1);
    driver_start("");
    assert_int_equal(remove(path), 0);
    assert_true(driver_has_notice("a GIF, not a PNG"));
    assert_false(driver_is("sting"));
}

TEST(the_name_and_price_are_on_the_menu_and_in_every_part_of_attract_mode) {
    driver_start(CHARGING "[menu]\nfighter = no\n");
    driver_hold(STING_TICKS, 0, 0);
    assert_true(driver_shows("Red %n Lion\n"));
    assert_true(driver_shows("INSERT COIN · 50p %s\n"));
    driver_wait_for("attract");
    for (int second = 0; second < 55; second += 5) {
        assert_true(driver_shows("Red %n Lion\n"));
        assert_true(driver_shows("50p %s\n"));
        driver_hold(5 * SECOND, 0, 0);
    }
}

TEST(a_friend_and_a_loser_are_told_the_price) {
    driver_start(CHARGING "[menu]\nboot_into = dodger\n");
    driver_press(0, HELD_COIN);
    driver_press(0, HELD_BUTTON1);
    driver_wait_for("play");
    int prompts = 0;
    int prices = 0;
    for (int i = 0; i < 16; i++) {
        driver_hold(SECOND / 2, 0, 0);
        prompts += driver_shows("INSERT COIN\n");
        prices += driver_shows("50p %s\n");
    }
    assert_true(prompts > 0 && prices > 0);
    driver_press(1, HELD_START);
    assert_true(driver_shows("50p %s\n"));
    driver_wait_for("continue");
    assert_true(driver_shows("INSERT COIN · 50p %s\nChoose"));
}

// The screen must answer in the coin's own tick, before the store has saved it.
static void drop_coin_on(const char *page) {
    assert_page(page);
    int credits = driver_number("credits");
    driver_hold(1, 0, HELD_COIN);
    g_autofree char *count = g_strdup_printf("CREDITS %d\n", credits + 1);
    assert_true(driver_shows("THANK YOU!") || driver_shows(count));
    assert_true(driver_loudest_sample(2) > LOUD);
    assert_true(store_flush(driver_store()));
    driver_hold(1, 0, 0);
    assert_true(driver_shows(count));
}

TEST(a_coin_is_answered_on_every_page) {
    driver_start(CHARGING "attract_sound = no\n" ARCADE_RULES);
    driver_wait_for("attract");
    drop_coin_on("attract");
    drop_coin_on("menu");
    driver_choose("dodger");
    drop_coin_on("title");
    driver_press(0, HELD_BUTTON1);
    drop_coin_on("help");
    driver_press(0, HELD_BUTTON1);
    drop_coin_on("countdown");
    driver_wait_for("play");
    drop_coin_on("play");
    driver_hold(SECOND, HELD_LEFT, 0);
    driver_press(0, HELD_START);
    drop_coin_on("pause");
    driver_press(0, HELD_START);
    driver_wait_for("name-entry");
    drop_coin_on("name-entry");
    driver_wait_for("scores");
    drop_coin_on("scores");
    driver_press(0, HELD_DOWN);
    driver_press(0, HELD_BUTTON1);
    drop_coin_on("replay");
    driver_wait_for("over");
    drop_coin_on("over");
    driver_press_service();
    drop_coin_on("service");
}

static bool overlap(struct rect a, struct rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void check_tab_room(const char *name, const struct game_renderer *renderer, double width) {
    struct rect room = tab_room(renderer, width);
    struct rect safe = rect_inset(canvas_safe_area(width), -1);
    assert_true(room.width >= 80 && room.height >= 36);
    assert_true(rect_contains(safe, (struct vec){room.x, room.y}));
    assert_true(rect_contains(safe, (struct vec){room.x + room.width, room.y + room.height}));
    // These are the field of one player, and the span of two players' fields.
    struct rect fields[] = {renderer->field(width), renderer->field(width)};
    if (renderer->field_of_player) {
        fields[1] = renderer->field_of_player(width, 0);
        fields[1].width += renderer->field_of_player(width, 1).x - fields[1].x;
    }
    for (int i = 0; i < COUNT_OF(fields); i++) {
        struct rect field = fields[i];
        // Where the field is the whole picture, its HUD lies over its top or its bottom.
        bool fills_screen = field.height > 0.7 * CANVAS_HEIGHT && field.width > 0.6 * width;
        // An upright bout has its list of moves there too.
        bool has_list = field.height == CANVAS_HEIGHT && canvas_shape(width) == SHAPE_TALL;
        bool is_in_hud =
            room.y + room.height < 80 || room.y > CANVAS_HEIGHT - (has_list ? 160 : 70);
        if (overlap(room, field) && !(fills_screen && is_in_hud)) {
            fail_msg("the tab covers %s on a canvas %g wide", name, width);
        }
    }
}

TEST(a_tab_keeps_off_the_field_in_every_game_and_shape) {
    static const double widths[] = {405, 450, 540, 576, 900, 960, 1152, 1280, 1680};
    for (int i = 0; i < game_count; i++) {
        for (const struct rule_set *const *set = games[i]->rule_sets; *set; set++) {
            g_autofree char *name = g_strconcat(games[i]->id, " ", (*set)->name, NULL);
            for (int w = 0; w < COUNT_OF(widths); w++) {
                check_tab_room(name, (*set)->renderer, widths[w]);
            }
        }
    }
}

TEST(a_new_table_shows_targets_that_are_not_scores) {
    driver_start("[menu]\nboot_into = snake\n");
    driver_pick("High scores");
    driver_hold(SECOND, 0, 0);
    assert_true(driver_shows("TARGET\nLegend\n"));
    assert_false(driver_shows("---"));
    driver_press(0, HELD_DOWN);
    driver_press(0, HELD_BUTTON1);
    assert_page("title");
    assert_int_equal(store_scores(driver_store())->len, 0);
    driver_press(0, HELD_BUTTON2);
    assert_true(driver_shows("BE THE FIRST!"));

    store_add_score(driver_store(), (struct score_table){"snake", "deluxe", 1, "normal"}, 18000,
                    "ZOE", NULL, "");
    assert_true(driver_shows("BEST 18000"));
    driver_choose("snake");
    driver_pick("High scores");
    driver_hold(SECOND, 0, 0);
    assert_true(driver_shows("ZOE"));
    assert_true(driver_shows("BEATEN\nLearner"));
    assert_true(driver_shows("TARGET\nRegular"));
}

static void check_targets(const struct game *game, const struct rule_set *set) {
    struct score_table table = {game->id, set->name, set->version, "normal"};
    struct target all[TOP_TEN];
    assert_int_equal(targets_list(game, table, 0, 0, all), TOP_TEN);
    assert_int_equal(all[0].points, set->highest_target);
    assert_int_equal(all[TOP_TEN - 1].points, set->lowest_target);
    for (int next = 0; next < TOP_TEN; next++) {
        assert_true(next == 0 || all[next].points < all[next - 1].points);
        for (int taken = 1; taken < TOP_TEN; taken++) {
            struct target some[TOP_TEN];
            int count = targets_list(game, table, taken, all[next].points, some);
            assert_int_equal(count, TOP_TEN - taken);
            // A score that only equals a target has not beaten it, and still sees it.
            int found = 0;
            for (int i = 0; i < count; i++) {
                found += some[i].points == all[next].points && !some[i].is_beaten;
            }
            assert_int_equal(found, 1);
        }
    }
}

TEST(every_table_has_rising_targets_and_always_shows_the_next_one) {
    for (int i = 0; i < game_count; i++) {
        for (const struct rule_set *const *set = games[i]->rule_sets; *set; set++) {
            // The classic fighter keeps no score.
            if (strcmp(games[i]->id, "fighter") != 0 || strcmp((*set)->name, "classic") != 0) {
                check_targets(games[i], *set);
            }
        }
    }
}

TEST(without_attract_sound_the_menu_is_heard_only_after_a_press) {
    driver_start("[cabinet]\nattract_sound = no\n");
    driver_loudest_sample(1);
    assert_int_equal(driver_loudest_sample(STING_TICKS + SECOND), 0);
    driver_plug(0, "zero-delay", "usb-1-1");
    assert_int_equal(driver_loudest_sample(10), 0);
    driver_press(0, HELD_RIGHT);
    assert_true(driver_loudest_sample(3) > LOUD);
    driver_hold(10 * SECOND, 0, 0);
    driver_loudest_sample(1);
    assert_page("menu");
    assert_int_equal(driver_loudest_sample(SECOND), 0);
}

static void set_clock(int day, int hour, int minute) {
    g_autoptr(GDateTime) time = g_date_time_new_local(2027, 3, day, hour, minute, 0);
    driver_host.now = g_date_time_to_unix(time);
    driver_hold(2 * SECOND, 0, 0);
    driver_loudest_sample(1);
}

TEST(quiet_hours_run_across_midnight_and_need_a_clock) {
    static const int times[][4] = {
        {1, 22, 59, false}, {1, 23, 0, true}, {2, 0, 0, true}, {2, 8, 59, true}, {2, 9, 0, false},
    };
    // An unset clock reads as midnight in 1970, which is inside these hours.
    driver_start("[cabinet]\nquiet_hours = 23:00-09:00\n" ARCADE_RULES);
    assert_true(driver_loudest_sample(SECOND) > LOUD);
    assert_false(driver_is("quiet_hours"));
    driver_wait_for("attract");
    for (int i = 0; i < COUNT_OF(times); i++) {
        set_clock(times[i][0], times[i][1], times[i][2]);
        assert_int_equal(driver_is("quiet_hours"), times[i][3]);
        assert_int_equal(driver_loudest_sample(SECOND) == 0, times[i][3]);
    }
}

TEST(a_game_in_the_quiet_hours_is_turned_down_but_heard) {
    int peaks[2];
    for (int quiet = 0; quiet <= 1; quiet++) {
        driver_start("[cabinet]\nquiet_hours = 23:00-09:00\n[menu]\nboot_into = tanks\n");
        set_clock(1, quiet ? 23 : 12, 30);
        driver_press(0, HELD_BUTTON1);
        driver_wait_for("play");
        driver_loudest_sample(2 * SECOND);
        peaks[quiet] = driver_loudest_sample(2 * SECOND);
    }
    assert_in_range(100 * peaks[1] / peaks[0], 22, 42);
}

RUN_TESTS(T(the_sting_is_heard_without_clipping_and_then_gives_way_to_the_menu),
          T(a_demos_score_is_never_shown_as_the_best),
          T(a_press_ends_the_sting_and_still_does_its_work),
          T(a_bad_logo_is_a_problem_and_the_sting_does_not_hide_it),
          T(the_name_and_price_are_on_the_menu_and_in_every_part_of_attract_mode),
          T(a_friend_and_a_loser_are_told_the_price), T(a_coin_is_answered_on_every_page),
          T(a_tab_keeps_off_the_field_in_every_game_and_shape),
          T(a_new_table_shows_targets_that_are_not_scores),
          T(every_table_has_rising_targets_and_always_shows_the_next_one),
          T(without_attract_sound_the_menu_is_heard_only_after_a_press),
          T(quiet_hours_run_across_midnight_and_need_a_clock),
          T(a_game_in_the_quiet_hours_is_turned_down_but_heard))
