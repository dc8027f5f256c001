// Walks through every screen in each language and shape, and looks at each text that is drawn.
#include <string.h>

#include "base/assets.h"
#include "base/language.h"
#include "cabinet/high_scores.h"
#include "engine/replay/replay_file.h"
#include "gfx/frame.h"
#include "gfx/ui/small_text.h"
#include "gfx/ui/text.h"
#include "support/cabinet_driver.h"
#include "support/fake_neighbours.h"
#include "support/fake_updates.h"
#include "support/legibility.h"
#include "support/testing.h"
#include "support/text_faults.h"

static const struct frame_shape small_shapes[] = {{256, 144}, {192, 144}, {81, 144}};
// These are never rendered, so their painters sleep.
static struct frame *unpainted[COUNT_OF(small_shapes)];
static bool in_chinese;
static int frame_width;
static GHashTable *complaints;

static void check_text(const struct canvas *canvas, const char *text, struct rect box, double size,
                       bool cut) {
    const char *fault = text_fault(canvas, text, box, size, cut, frame_width, in_chinese);
    if (fault) {
        g_hash_table_add(complaints, g_strdup_printf("\"%s\" %s (page %s, %d wide)", text, fault,
                                                     driver_text("page"), frame_width));
    }
}

// `make screens` uses this to save each screen.
static void save_pictures(const char *folder) {
    static const struct frame_shape shapes[] = {
        {1280, 720}, {640, 480}, {720, 1280}, {320, 240}, {240, 320}};
    static int count;
    count++;
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        g_autofree char *path =
            g_strdup_printf("%s/%s-%dx%d-%03d-%s.png", folder, in_chinese ? "zh" : "en",
                            shapes[i].width, shapes[i].height, count, driver_text("page"));
        struct frame *frame = NULL;
        frame_fit(&frame, shapes[i]);
        frame_width = shapes[i].width;
        driver_draw_on(frame_canvas(frame));
        frame_render(frame);
        assert_true(frame_save_png(frame, path));
        frame_destroy(frame);
    }
    small_text_set_screen(NULL);
}

// Painting takes nearly all the time, and is the same in any language, so only English is painted,
// in one shape after another.
static void inspect(void) {
    static int count;
    count++;
    driver_hold(40, 0, 0);
    text_watch(check_text);
    for (int i = 0; i < COUNT_OF(small_shapes); i++) {
        frame_width = small_shapes[i].width;
        if (!in_chinese && i == count % COUNT_OF(small_shapes)) {
            driver_draw(frame_width, small_shapes[i].height);
            continue;
        }
        driver_draw_on(frame_canvas(unpainted[i]));
        frame_discard(unpainted[i]);
    }
    g_autofree char *page = g_strdup(driver_text("page"));
    // The cabinet's notices may cover a game's own words, and the opening logo covers the menu's.
    bool is_covered = strcmp(driver_text("screen"), "game") == 0 || driver_is("sting");
    legibility_check(driver_draw_on, page, !is_covered, complaints);
    text_watch(check_text);
    if (g_getenv("SCREENS")) {
        save_pictures(g_getenv("SCREENS"));
    }
}

static void confirm(void) {
    driver_press(0, HELD_BUTTON1);
}

static void start(const char *more) {
    g_autofree char *ini =
        g_strdup_printf("[cabinet]\nlanguage = %s\n%s", in_chinese ? "zh" : "en", more);
    // A frame may point into the last cabinet's fighters, so it must not outlive that cabinet.
    for (int i = 0; i < COUNT_OF(small_shapes); i++) {
        g_clear_pointer(&unpainted[i], frame_destroy);
        unpainted[i] = frame_create(small_shapes[i]);
    }
    driver_start(ini);
}

static void walk_game(const struct game *game, const char *rules) {
    g_autofree char *ini = g_strdup_printf("[%s]\nrules = %s\n", game->id, rules);
    start(ini);
    driver_choose(game->id);
    inspect();
    confirm();
    for (int page = 0; page < 8 && strcmp(driver_text("page"), "play") != 0; page++) {
        inspect();
        confirm();
    }
    driver_wait_for("play");
    inspect();
    driver_hold(300, HELD_RIGHT, 0);
    inspect();
    driver_press(0, HELD_START);
    inspect();
    driver_press(0, HELD_DOWN);
    confirm();
    inspect();
}

static void walk_results(void) {
    start("free_play = no\ncoins_per_credit = 2\nwizard = yes\n" ARCADE_RULES);
    inspect();
    for (int coin = 0; coin < 3; coin++) {
        driver_press(0, HELD_COIN);
    }
    driver_host.now = 1780000000;
    driver_choose("dodger");
    confirm();
    driver_wait_for("name-entry");
    inspect();
    driver_press(0, HELD_START);
    inspect();
    driver_press(0, HELD_DOWN);
    confirm();
    inspect();
    driver_hold(200, 0, 0);
    inspect();
    driver_wait_for("over");
    inspect();
    driver_wait_for("attract");
    for (int part = 0; part < 3; part++) {
        inspect();
        driver_hold(part ? 8 * TICKS_PER_SECOND : 30 * TICKS_PER_SECOND, 0, 0);
    }
}

// Presses a button that no game uses, so that the match is not abandoned.
static void sit_out_match(void) {
    for (int i = 0; strcmp(driver_text("page"), "play") == 0; i++) {
        assert_in_range(i, 0, 2 * 60 * 60);
        driver_hold(TICKS_PER_SECOND / 2, i % 2 ? HELD_BUTTON6 : HELD_UP, 0);
    }
}

// A game with stages has a story, a friend or a challenger, a continue, and a longer result.
static void walk_stages(const struct game *game, const char *rules) {
    g_autofree char *ini = g_strdup_printf(
        "free_play = no\n[menu]\nboot_into = %s\n[%s]\nrules = %s\n", game->id, game->id, rules);
    start(ini);
    driver_press(0, HELD_COIN);
    confirm();
    driver_wait_for("play");
    driver_hold(6 * TICKS_PER_SECOND, HELD_LEFT, 0);
    driver_press(1, HELD_START);
    inspect();
    driver_press(1, HELD_COIN);
    inspect();
    sit_out_match();
    assert_page("continue");
    inspect();
    driver_hold(TICKS_PER_SECOND, 0, 0);
    driver_pick("Give up");
    inspect();
    driver_wait_for("over");
    inspect();
    confirm();
    driver_wait_for("play");
    driver_hold(6 * TICKS_PER_SECOND, HELD_LEFT, 0);
    driver_press(1, HELD_COIN);
    driver_press(1, HELD_START);
    inspect();

    start(ini);
    driver_wait_for("attract");
    for (int age = 0; age < STORY_TICKS + TICKS_PER_SECOND; age += 100) {
        inspect();
        driver_hold(60, 0, 0);
    }
}

// The table of the day has a score with every medal.
static void walk_daily_and_medals(const struct game *game) {
    g_autofree char *ini = g_strdup_printf("[menu]\nboot_into = %s\n", game->id);
    start(ini);
    driver_host.now = 1780056000;
    struct score_table table =
        high_scores_table_of_day(collection_options(driver_collection(), game), "2026-05-29");
    store_set_medals(driver_store(),
                     store_add_score(driver_store(), table, 1234567, "WWW", NULL, ""), ~0U);
    driver_pick("High scores");
    driver_press(0, HELD_LEFT);
    assert_true(driver_shows("05-29"));
    inspect();
    driver_press(0, HELD_LEFT);
    assert_true(driver_shows(_("MEDALS")));
    inspect();
    confirm();
    assert_true(driver_shows("WWW"));
    inspect();
}

// Returns the replay with a minute of idle ticks added, so that it takes a second to check and then
// turns out to have diverged.
static char *prolong(const char *text) {
    struct replay *replay = replay_parse(text, games, NULL);
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        replay_record(replay, (struct controls[MAX_PLAYERS]){0});
        replay->ticks++;
    }
    char *longer = replay_format(replay);
    replay_destroy(replay);
    return longer;
}

static void walk_challenge_and_diverged_replay(void) {
    start(ARCADE_RULES);
    driver_choose("fighter");
    confirm();
    driver_wait_for("play");
    for (int i = 0; driver_number("match.score") == 0; i++) {
        assert_page("play");
        driver_hold(6, i % 2 ? HELD_BUTTON1 : HELD_RIGHT, 0);
    }
    driver_press(1, HELD_START);
    assert_page("name-entry");
    inspect();

    const struct score *score = store_scores(driver_store())->pdata[0];
    struct score_table table = score->table;
    g_autofree char *diverged = prolong(score->replay);
    start(ARCADE_RULES);
    store_add_score(driver_store(), table, 1, "AAA", NULL, diverged);
    driver_choose("fighter");
    driver_pick("High scores");
    driver_press(0, HELD_DOWN);
    confirm();
    inspect();
    assert_true(driver_number("match.tick") > 0);
    inspect();
    assert_page("replay");
    assert_int_equal(driver_count("match"), 0);
}

// Inspects every row of the open list, and returns how many there are.
static int walk_list(void) {
    driver_hold(1, 0, 0);
    g_autofree char *first = g_strdup(driver_text("row"));
    int rows = 0;
    do {
        inspect();
        driver_press(0, HELD_DOWN);
        rows++;
    } while (strcmp(driver_text("row"), first) != 0);
    return rows;
}

static void walk_service(void) {
    start("free_play = no\n");
    driver_plug(0, "no-name-stick", "usb-1-1");
    driver_press_service();
    int rows = walk_list();
    // The first three rows are two pages and the language, and the last two are not lists either.
    for (int row = 3; row < rows - 2; row++) {
        for (int step = row == 3 ? 3 : 1; step > 0; step--) {
            driver_press(0, HELD_DOWN);
        }
        confirm();
        walk_list();
        driver_press(0, HELD_BUTTON2);
    }
    driver_press_service();
    driver_press_service();
    confirm();
    driver_send(DEVICE_KEY, 0, BTN_TOP, 1);
    inspect();
    driver_send(DEVICE_KEY, 0, BTN_TOP, 0);
    driver_press_service();
    driver_press(0, HELD_DOWN);
    confirm();
    for (int button = 0; button <= CONTROL_COUNT; button++) {
        inspect();
        driver_send(DEVICE_KEY, 0, BTN_TRIGGER + button, 1);
        driver_hold(3, 0, 0);
        driver_send(DEVICE_KEY, 0, BTN_TRIGGER + button, 0);
    }
    inspect();
    assert_string_equal(driver_text("row"), "service");
    driver_hold(5 * TICKS_PER_SECOND, 0, 0);
    inspect();
    assert_string_equal(driver_text("row"), "try");
}

static void pick(const char *row) {
    driver_hold(1, 0, 0);
    driver_pick(_(row));
    driver_hold(1, 0, 0);
}

// Enters a PIN of four zeroes, or one that starts with a 1.
static void enter_pin(bool is_right) {
    driver_press(0, is_right ? 0 : HELD_UP);
    for (int digit = 0; digit < 4; digit++) {
        confirm();
    }
    inspect();
}

static void walk_access(void) {
    start("free_play = no\n");
    driver_plug(0, "zero-delay", "usb-1-1");
    inspect();
    start("");
    store_add_score(driver_store(), (struct score_table){"snake", "arcade", 1, "normal"}, 2860,
                    "AAA", "2027-03-01", "");
    driver_hold(3 * TICKS_PER_SECOND, HELD_START | HELD_BUTTON1, 0);
    pick("Prices");
    pick("Free play");
    walk_list();
    pick("Set a PIN");
    inspect();
    enter_pin(true);
    enter_pin(false);
    enter_pin(true);
    enter_pin(true);
    pick("Price as shown");
    confirm();
    inspect();
    driver_press(0, HELD_BUTTON2);
    driver_press(0, HELD_START);
    pick("PIN and service button");
    walk_list();
    pick("Clear the PIN");
    pick("Yes, clear it");
    inspect();
    driver_press_service();
    driver_press_service();
    inspect();
    enter_pin(false);
    driver_hold(5 * TICKS_PER_SECOND, 0, 0);
    enter_pin(true);
    pick("Clear scores");
    pick("Delete one score");
    for (int list = 0; list < 3; list++) {
        inspect();
        confirm();
    }
    pick("Yes, delete it");
    inspect();
    driver_press(0, HELD_BUTTON2);
    driver_press(0, HELD_BUTTON2);
    pick("Factory reset");
    walk_list();
    pick("Reset, and make play FREE");
    walk_list();
    pick("Yes, reset");
    inspect();
}

static void walk_network(void) {
    struct health health = {
        .has_sound = true,
        .venue = {VENUE_CONNECTED, 12, 3, 1},
        .network = {
            {{"eth0", "52:54:00:12:34:56", "169.254.200.200/16", true}, {"eth1"}}, 2, true}};
    start("");
    driver_host.link = fake_neighbours_transport();
    driver_restart(in_chinese ? "[cabinet]\nlanguage = zh\n" : "");
    driver_set_health(health);
    driver_press_service();
    pick("Games");
    pick("Network");
    inspect();
    pick("Use the network");
    walk_list();
    for (int list = 0; list < 2; list++) {
        pick(list ? "Cabinets found" : "Cable");
        walk_list();
        driver_press(0, HELD_BUTTON2);
    }
    pick("Address");
    inspect();
    confirm();
    driver_press(0, HELD_START);
    inspect();

    start("[network]\nenabled = yes\naddress = 192.168.100.200/24\n");
    health.network = (struct network_status){{{"eth0", .has_cable = true}}, 1, true, 60};
    health.venue.state = VENUE_NO_ROUTE;
    driver_set_health(health);
    driver_press_service();
    pick("Network");
    walk_list();
}

static void start_on_card(enum update_state state, const char *drive) {
    start("");
    driver_host.updater = fake_updater("0.2.0", "0.3.0");
    driver_host.usb_drive = drive;
    fake_supervisor.state = state;
    driver_restart(in_chinese ? "[cabinet]\nlanguage = zh\n" : "");
}

static void open_update_page(const char *drive) {
    start_on_card(UPDATE_NONE, testing_path(drive));
    driver_press_service();
    pick("USB stick");
    pick("Update");
    driver_wait_for_drive();
}

static void walk_updates(void) {
    fake_update_write("drive/marquee-pc-update (1).zip", (struct fake_update){"0.10.0"});
    fake_update_write("drive/0.zip", (struct fake_update){"0.2.0", .build = "0123456789"});
    fake_update_write("drive/1.zip", (struct fake_update){"0.1.9"});
    fake_update_write("drive/2.zip", (struct fake_update){.left_out = "vmlinuz"});
    fake_update_write("drive/3.zip", (struct fake_update){.layout = "2"});
    fake_update_write("drive/marquee-pi-update (2026-12-31 18.00.00) (12) (3).zip",
                      (struct fake_update){.board = "pi"});
    testing_file("drive/marquee-pc.img", "image", -1);
    open_update_page("drive");
    for (int file = 0; file < 7; file++) {
        inspect();
        driver_pick("Another file");
    }
    for (enum install_result result = INSTALL_FAILED; result <= INSTALL_BUSY; result++) {
        open_update_page("drive");
        driver_pick("Install");
        driver_wait_for_drive();
        fake_supervisor.status.percent = 60;
        inspect();
        fake_supervisor.status = (struct install_status){100, true, result};
        inspect();
    }
    open_update_page("empty");
    inspect();
    for (enum update_state state = UPDATE_INTERRUPTED; state <= UPDATE_FAILED; state++) {
        start_on_card(state, NULL);
        driver_hold(5 * TICKS_PER_SECOND, 0, 0);
        inspect();
        driver_press_service();
        inspect();
    }
}

static void walk_timing_overlay(void) {
    start("[display]\nframe_rate = yes\n");
    inspect();
}

static void walk_everything(bool chinese) {
    in_chinese = chinese;
    complaints = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    text_watch(check_text);
    for (int i = 0; i < game_count; i++) {
        for (const struct rule_set *const *rule_set = games[i]->rule_sets; *rule_set; rule_set++) {
            walk_game(games[i], (*rule_set)->name);
            if ((*rule_set)->progress) {
                walk_stages(games[i], (*rule_set)->name);
                walk_daily_and_medals(games[i]);
            }
        }
    }
    walk_results();
    walk_challenge_and_diverged_replay();
    walk_service();
    walk_access();
    walk_network();
    walk_updates();
    walk_timing_overlay();
    for (int i = 0; i < COUNT_OF(small_shapes); i++) {
        g_clear_pointer(&unpainted[i], frame_destroy);
    }
    g_autofree char **all = (char **)g_hash_table_get_keys_as_array(complaints, NULL);
    for (char **complaint = all; *complaint; complaint++) {
        print_error("%s\n", *complaint);
    }
    assert_null(all[0]);
    g_hash_table_unref(complaints);
}

TEST(in_english_nothing_overflows) {
    walk_everything(false);
}

TEST(in_chinese_nothing_is_untranslated_lacks_a_glyph_or_overflows) {
    walk_everything(true);
}

// This also covers the screens that the walk does not reach.
TEST(the_font_has_every_character_of_every_translation) {
    const struct asset *catalogue = assets_find("translations/zh.mo");
    const uint32_t *header = (const uint32_t *)catalogue->data;
    const uint32_t *translations = (const uint32_t *)(catalogue->data + header[4]);
    assert_true(header[2] > 300);
    // The first entry is the catalogue's own header.
    for (uint32_t i = 1; i < header[2]; i++) {
        const char *text = catalogue->data + translations[2 * i + 1];
        if (!text_has_glyphs(text)) {
            fail_msg("\"%s\" lacks a glyph", text);
        }
    }
}

TEST(the_service_menu_changes_the_language_at_once_and_back) {
    driver_start("");
    driver_press_service();
    driver_pick("Language / 语言");
    driver_press(0, HELD_DOWN);
    assert_string_equal(driver_text("row"), "屏幕");
    driver_pick("Language / 语言");
    driver_press(0, HELD_DOWN);
    assert_string_equal(driver_text("row"), "Screen");
}

RUN_TESTS(T(in_english_nothing_overflows),
          T(in_chinese_nothing_is_untranslated_lacks_a_glyph_or_overflows),
          T(the_font_has_every_character_of_every_translation),
          T(the_service_menu_changes_the_language_at_once_and_back))
