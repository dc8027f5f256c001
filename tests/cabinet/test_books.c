// Tests the books and the clock that dates them, from the coin slot to the reports and the chart.
#include <string.h>

#include "base/csv.h"
#include "cabinet/credits.h"
#include "cabinet/machine/clock.h"
#include "gfx/frame.h"
#include "gfx/ui/text.h"
#include "store/books/takings.h"
#include "store/stores.h"
#include "support/cabinet_driver.h"
#include "support/releases.h"
#include "support/text_faults.h"

#define CHARGING "[cabinet]\nfree_play = no\n"
#define HEADER                                                                                     \
    "\xef\xbb\xbf"                                                                                 \
    "date,game,coins,plays,continues,seconds\r\n"

static int64_t noon_of_march(int day) {
    g_autoptr(GDateTime) first = g_date_time_new_local(2027, 3, 1, 12, 0, 0);
    g_autoptr(GDateTime) time = g_date_time_add_days(first, day - 1);
    return g_date_time_to_unix(time);
}

static int64_t now(void) {
    return driver_host.now;
}

// These credits have no cabinet around them, and a store in memory.
static struct cabinet_settings prices;
static struct credits open_credits(int coins_per_credit, int credits_per_coin) {
    static const struct host host = {.now = now};
    prices = (struct cabinet_settings){.coins_per_credit = coins_per_credit,
                                       .credits_per_coin = credits_per_coin};
    driver_host.now = noon_of_march(1);
    return (struct credits){.store = store_open(NULL, true), .prices = &prices, .host = &host};
}

static char *format_rows(const struct store *store) {
    g_autoptr(json_t) rows = takings_list(store_contents(store));
    return csv_format(rows, takings_columns);
}

static void assert_rows(const struct store *store, const char *expected) {
    g_autofree char *csv = format_rows(store);
    assert_string_equal(csv + strlen(HEADER), expected);
}

TEST(a_coin_keeps_its_day_and_goes_to_the_game_that_spends_it) {
    struct credits credits = open_credits(2, 1);
    for (int coin = 0; coin < 5; coin++) {
        driver_host.now = noon_of_march(coin < 3 ? 1 : 2);
        credits_add_coin(&credits);
    }
    credits_spend(&credits, 1, "snake", PURCHASE_PLAY);
    credits_book_time(&credits, "snake", 50);
    credits_spend(&credits, 1, "tanks", PURCHASE_CONTINUE);
    credits_book_time(&credits, "tanks", 100);
    credits_add_service_credit(&credits);
    credits_spend(&credits, 1, "tanks", PURCHASE_JOIN);
    assert_rows(credits.store, "2027-03-01,snake,2,0,0,0\r\n2027-03-01,tanks,1,0,0,0\r\n"
                               "2027-03-02,snake,0,1,0,50\r\n2027-03-02,tanks,1,1,1,100\r\n"
                               "2027-03-02,,1,0,0,0\r\n");
    struct totals totals = books_totals(credits.store, WHOLE_CABINET, SPAN_EVER);
    assert_int_equal(totals.figures[FIGURE_COINS], 5);
    assert_int_equal(totals.service_credits, 1);
    assert_int_equal(books_average_seconds(&totals), 75);
    store_close(credits.store);
}

TEST(a_refund_undoes_a_purchase_once) {
    for (int is_dated = 0; is_dated < 2; is_dated++) {
        struct credits credits = open_credits(2, 1);
        for (int day = 1; day <= 2; day++) {
            driver_host.now = is_dated ? noon_of_march(day) : 0;
            credits_add_coin(&credits);
        }
        g_autofree char *before = format_rows(credits.store);
        credits_spend(&credits, 1, "tanks", PURCHASE_PLAY);
        credits_book_time(&credits, "tanks", 30);
        books_reset_period(credits.store, NO_DAY);
        credits_refund(&credits);
        credits_refund(&credits);
        assert_int_equal(credits_count(&credits), 1);
        assert_rows(credits.store, before + strlen(HEADER));
        credits_spend(&credits, 1, "tanks", PURCHASE_PLAY);
        struct totals period = books_totals(credits.store, "tanks", SPAN_PERIOD);
        assert_memory_equal(period.figures, ((int[]){2, 1, 0, 0}), sizeof(period.figures));

        prices.free_play = true;
        credits_spend(&credits, 1, "tanks", PURCHASE_PLAY);
        credits_refund(&credits);
        assert_int_equal(credits_count(&credits), 0);
        store_close(credits.store);
    }
}

TEST(the_slot_shuts_before_a_coin_would_pass_99_credits) {
    struct credits credits = open_credits(1, 2);
    int coins = 0;
    for (; !credits_are_full(&credits) && coins < 100; coins++) {
        credits_add_coin(&credits);
    }
    assert_int_equal(credits_count(&credits), 98);
    credits_add_coin(&credits);
    assert_int_equal(credits_count(&credits), 100);
    prices.free_play = true;
    assert_false(credits_are_full(&credits));
    store_close(credits.store);
}

// The days are counted here as the coins drop, with the undated ones at 0.
static void assert_coins_by_day(const struct store *store, const int *dropped, int days) {
    g_autoptr(json_t) rows = takings_list(store_contents(store));
    g_autofree int *booked = g_new0(int, days);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        int day = day_parse(json_string_value(json_object_get(row, "date")));
        day = day == NO_DAY ? 0 : day - day_parse("2027-02-28");
        assert_in_range(day, 0, days - 1);
        booked[day] += (int)json_integer_value(json_object_get(row, "coins"));
    }
    assert_memory_equal(booked, dropped, days * sizeof(int));
}

TEST(every_coin_is_in_the_books_once_whatever_happens) {
    enum {
        DAYS = 12,
        STEPS_A_DAY = 50
    };
    for (int seed = 0; seed < 30; seed++) {
        struct rng rng = rng_seeded(seed, 'b');
        struct credits credits = open_credits(1, 1);
        int dropped[DAYS] = {0};
        for (int step = STEPS_A_DAY; step < DAYS * STEPS_A_DAY; step++) {
            int day = rng_next(&rng) % 8 ? step / STEPS_A_DAY : 0;
            int event = (int)(rng_next(&rng) % 40);
            driver_host.now = day ? noon_of_march(day) : 0;
            if (event < 20) {
                credits_add_coin(&credits);
                dropped[day]++;
            } else if (event < 33 && credits_can_pay(&credits, 1 + event % 2)) {
                credits_spend(&credits, 1 + event % 2, event < 27 ? "a" : "b", event % 3);
            } else if (event == 33) {
                prices.coins_per_credit = 1 + (int)(rng_next(&rng) % 3);
                prices.credits_per_coin = 1 + (int)(rng_next(&rng) % 3);
                prices.free_play = rng_next(&rng) % 4 == 0;
            } else if (event == 34) {
                credits_factory_reset(&credits);
            } else if (event == 35) {
                credits_add_service_credit(&credits);
            } else if (event > 35) {
                credits_refund(&credits);
            }
        }
        assert_coins_by_day(credits.store, dropped, DAYS);
        // The rows cut a game's coins down to the day's, which must never have been needed.
        int given = books_totals(credits.store, "a", SPAN_EVER).figures[FIGURE_COINS] +
                    books_totals(credits.store, "b", SPAN_EVER).figures[FIGURE_COINS];
        assert_in_range(given + books_unspent_coins(credits.store), 1,
                        books_total(store_contents(credits.store), WHOLE_CABINET, FIGURE_COINS));
        store_close(credits.store);
    }
}

TEST(power_cuts_and_a_locked_store_lose_and_double_no_coin) {
    int dropped[4] = {0};
    driver_start(CHARGING);
    for (int day = 0; day < COUNT_OF(dropped); day++) {
        driver_host.now = day ? noon_of_march(day) : 0;
        driver_press(0, HELD_COIN);
        driver_cut_power(CHARGING);
        g_autofree char *path = g_build_filename(driver_folder(), "marquee.db", NULL);
        sqlite3 *other_program = hold_lock(path, "BEGIN IMMEDIATE");
        driver_press(1, HELD_COIN);
        sqlite3_exec(other_program, "REPLACE INTO facts VALUES ('x', 'x', random()); COMMIT", NULL,
                     NULL, NULL);
        sqlite3_close(other_program);
        driver_press(0, HELD_COIN);
        dropped[day] = 3;
        driver_cut_power(CHARGING);
        assert_coins_by_day(driver_store(), dropped, COUNT_OF(dropped));
    }
    assert_int_equal(driver_number("credits"), 12);
}

TEST(neither_a_new_period_nor_a_factory_reset_touches_the_total) {
    driver_start(CHARGING);
    driver_host.now = noon_of_march(1);
    driver_press(0, HELD_COIN);
    driver_press(0, HELD_COIN);
    driver_press_service();
    driver_pick("Bookkeeping");
    driver_pick("Give a service credit");
    assert_int_equal(driver_number("credits"), 3);
    driver_pick("This period");
    assert_true(driver_shows("2   (in all: 2)"));
    driver_pick("New period");
    driver_pick("Yes, start a new period");
    driver_press(0, HELD_COIN);
    assert_true(driver_shows("1   (in all: 3)") && driver_shows("began on 2027-03-01"));
    driver_cut_power(CHARGING);
    driver_press_service();
    driver_pick("Factory reset");
    driver_pick("Yes, reset");
    assert_int_equal(driver_number("credits"), 0);
    assert_rows(driver_store(), "2027-03-01,,3,0,0,0\r\n");
    assert_int_equal(books_totals(driver_store(), WHOLE_CABINET, SPAN_EVER).service_credits, 1);
    assert_int_equal(books_totals(driver_store(), WHOLE_CABINET, SPAN_PERIOD).figures[0], 0);
}

TEST(a_clock_that_is_unset_or_behind_is_a_problem_and_dates_nothing) {
    driver_start(CHARGING);
    assert_true(driver_has_notice("clock is not set"));
    driver_press(0, HELD_COIN);
    driver_press_service();
    driver_pick("Date and time");
    assert_true(driver_shows("clock is not set"));
    driver_press(0, HELD_BUTTON2);
    assert_true(driver_shows("not set") && !driver_shows("1970") && !driver_shows("2026"));
    driver_pick("Bookkeeping");
    driver_pick("Last 30 days");
    assert_true(driver_shows("clock is not set"));
    assert_string_equal(driver_text("row"), "null");
    driver_press(0, HELD_BUTTON2);
    driver_press(0, HELD_BUTTON2);

    driver_host.now = noon_of_march(9);
    assert_false(driver_has_notice("clock"));
    driver_press(0, HELD_COIN);
    driver_host.now = noon_of_march(2);
    assert_true(driver_has_notice("behind the books"));
    driver_press(0, HELD_COIN);
    assert_rows(driver_store(), ",,2,0,0,0\r\n2027-03-09,,1,0,0,0\r\n");

    // The owner's word counts, even for an earlier day.
    driver_pick("Date and time");
    driver_pick("Day");
    driver_press(0, HELD_LEFT);
    driver_press(0, HELD_LEFT);
    driver_pick("Set the clock");
    assert_false(driver_has_notice("clock"));
}

TEST(the_first_releases_totals_become_undated) {
    releases_use("0.1.0");
    const char *rows = ",dodger,0,2,0,196\r\n,fighter,0,1,0,225\r\n,rabbit,0,2,0,287\r\n"
                       ",snake,0,3,0,746\r\n,tanks,0,1,0,141\r\n,,9,0,0,0\r\n";
    assert_string_equal(program_run("books --csv --data @store")->out + strlen(HEADER), rows);
    // This is the schema between the first release's and the one with the books.
    run_sql(testing_path("store/marquee.db"),
            "ALTER TABLE scores ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1;"
            "PRAGMA user_version = 2");
    testing_file("coin", "5 p1 coin\n7 p1 -\n", -1);
    assert_int_equal(program_run("sim cabinet --config @settings/marquee.ini --data @store "
                                 "--script @coin --ticks 9 --clock 2027-03-01T18:00")
                         ->status,
                     0);
    g_autofree char *expected = g_strconcat(HEADER, rows, "2027-03-01,,1,0,0,0\r\n", NULL);
    assert_string_equal(program_run("books --csv --data @store")->out, expected);
}

TEST(the_command_prints_what_a_simulated_cabinet_took_around_midnight) {
    testing_file("coins", "5 p1 coin\n7 p1 -\n125 p1 coin\n127 p1 -\n", -1);
    program_run("sim cabinet --data @bar --script @coins --ticks 130 --clock 2027-03-01T23:59:58");
    program_run("sim cabinet --data @bar --script @coins --ticks 9 --clock unset");
    g_auto(GStrv) lines = g_strsplit(program_run("books --json --data @bar")->out, "\n", -1);
    const char *dates[] = {NULL, "2027-03-01", "2027-03-02"};
    assert_int_equal(g_strv_length(lines), COUNT_OF(dates) + 1);
    for (int i = 0; i < COUNT_OF(dates); i++) {
        g_autoptr(json_t) row = json_loads(lines[i], 0, NULL);
        g_autoptr(json_t) expected =
            json_pack("{s:s?, s:n, s:i, s:i, s:i, s:i}", "date", dates[i], "game", "coins", 1,
                      "plays", 0, "continues", 0, "seconds", 0);
        assert_true(json_equal(row, expected));
    }
    assert_contains(program_run("books --data @bar")->out, "\ntotal                 3 ");
    assert_string_equal(program_run("books --csv --data @nowhere")->out, HEADER);
    assert_int_equal(program_run("books --csv --json")->status, 2);
    assert_int_equal(program_run("sim cabinet --clock 2027-02-30")->status, 2);
    testing_file("broken/marquee.db", "this is noise", -1);
    assert_int_equal(program_run("books --data @broken")->status, 1);
}

TEST(csv_keeps_text_as_text) {
    static const char *const cases[][2] = {{"Crown", "Crown"},     {"红狮", "红狮"},
                                           {"=1+1", "'=1+1"},      {"@home", "'@home"},
                                           {"-5", "'-5"},          {"+44", "'+44"},
                                           {"007", "'007"},        {"1E5", "'1E5"},
                                           {"true", "'true"},      {"May 5", "'May 5"},
                                           {"Mayfair", "Mayfair"}, {"\t=A1", "\"'\t=A1\""},
                                           {"a,b", "\"a,b\""},     {"a;b", "\"a;b\""},
                                           {"a\nb", "\"a\nb\""},   {"a \"b\"", "\"a \"\"b\"\"\""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(json_t) rows = json_pack("[{s:s}]", "name", cases[i][0]);
        g_autofree char *csv = csv_format(rows, (const char *[]){"name", NULL});
        g_autofree char *expected = g_strdup_printf("\xef\xbb\xbfname\r\n%s\r\n", cases[i][1]);
        assert_string_equal(csv, expected);
    }
}

static int frame_width, faults;
static bool in_chinese;

static void check_text(const struct canvas *canvas, const char *text, struct rect box, double size,
                       bool cut) {
    const char *fault = text_fault(canvas, text, box, size, cut, frame_width, in_chinese);
    if (fault) {
        print_error("\"%s\" %s (%d wide)\n", text, fault, frame_width);
        faults++;
    }
}

// Checks the texts in each shape. With SCREENS set to a folder, it saves the pictures too.
static void inspect(void) {
    static const struct frame_shape shapes[] = {{1280, 720}, {640, 480}, {405, 720}};
    static int count;
    count++;
    driver_hold(40, 0, 0);
    text_watch(check_text);
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        const char *folder = g_getenv("SCREENS");
        int shrink = folder ? 1 : 5;
        frame_width = shapes[i].width / shrink;
        struct frame *frame =
            frame_create((struct frame_shape){frame_width, shapes[i].height / shrink});
        driver_draw_on(frame_canvas(frame));
        if (folder) {
            g_autofree char *path = g_strdup_printf("%s/books-%03d-%d.png", folder, count, i);
            frame_render(frame);
            assert_true(frame_save_png(frame, path));
        } else {
            frame_discard(frame);
        }
        frame_destroy(frame);
    }
    text_watch(NULL);
}

static void go(int rows) {
    for (int i = 0; i < abs(rows); i++) {
        driver_press(0, rows > 0 ? HELD_DOWN : HELD_UP);
    }
    driver_press(0, HELD_BUTTON1);
    while (strcmp(driver_text("row"), "working") == 0) {
        driver_hold(1, 0, 0);
    }
}

static void inspect_rows(int rows) {
    for (int row = 0; row < rows; row++) {
        inspect();
        driver_press(0, HELD_DOWN);
    }
}

// Each day has one coin that no game took, and more play at weekends.
static void book_a_month(struct store *store) {
    struct rng rng = rng_seeded(1, 'm');
    for (int day = day_parse("2027-02-27"); day <= day_parse("2027-03-31"); day++) {
        for (int play = 0; play < (day % 7 >= 5 ? 45 : 12) + day * 7 % 17; play++) {
            const char *game = games[rng_next(&rng) % game_count]->id;
            struct receipt receipt = books_add_purchase(store, day, game, PURCHASE_PLAY);
            books_add_coin(store, day, true);
            books_give_coins(store, &receipt, 1);
            books_add_seconds(store, day, game, 170, &receipt);
        }
        books_add_coin(store, day, false);
    }
}

TEST(the_chart_has_30_days_and_ends_with_today) {
    driver_start(CHARGING);
    for (int day = 1; day <= 31; day++) {
        driver_host.now = noon_of_march(day);
        driver_press(0, HELD_COIN);
    }
    driver_host.now = noon_of_march(32);
    driver_press_service();
    driver_pick("Bookkeeping");
    driver_pick("Last 30 days");
    assert_string_equal(driver_text("row"), "2027-04-01");
    assert_true(driver_shows("coins: 29") && driver_shows("Thu 2027-04-01"));
    for (int day = 0; day < 40; day++) {
        driver_press(0, HELD_LEFT);
    }
    assert_string_equal(driver_text("row"), "2027-03-03");
    driver_press(0, HELD_UP);
    assert_true(driver_shows("plays: 0"));
    driver_press(0, HELD_BUTTON2);
    assert_string_equal(driver_text("row"), "Last 30 days");
}

TEST(the_pages_fit_in_both_languages) {
    for (int language = 0; language < 2; language++) {
        in_chinese = language;
        driver_start(in_chinese ? CHARGING "language = zh\nname = 红狮酒吧\n"
                                : CHARGING "name = The Red Lion\n");
        driver_host = (struct driver_host){.now = noon_of_march(31), .usb_drive = driver_folder()};
        book_a_month(driver_store());
        testing_file("logo.png", "", 0);
        driver_press_service();
        go(8);
        inspect_rows(game_count + 7);
        go(-3);
        inspect();
        driver_press(0, HELD_BUTTON2);
        go(-1);
        inspect_rows(5);
        driver_press(0, HELD_BUTTON2);
        driver_press(0, HELD_BUTTON2);
        go(3);
        inspect_rows(6);
        for (int row = 0; row <= 2; row += 2) {
            go(row);
            inspect();
            go(0);
            go(0);
        }
        go(1);
        assert_page("restore");
        inspect_rows(7);
        go(0);
        inspect();
    }
    assert_int_equal(faults, 0);
}

RUN_TESTS(T(a_coin_keeps_its_day_and_goes_to_the_game_that_spends_it),
          T(a_refund_undoes_a_purchase_once), T(the_slot_shuts_before_a_coin_would_pass_99_credits),
          T(every_coin_is_in_the_books_once_whatever_happens),
          T(power_cuts_and_a_locked_store_lose_and_double_no_coin),
          T(neither_a_new_period_nor_a_factory_reset_touches_the_total),
          T(a_clock_that_is_unset_or_behind_is_a_problem_and_dates_nothing),
          T(the_first_releases_totals_become_undated),
          T(the_command_prints_what_a_simulated_cabinet_took_around_midnight),
          T(csv_keeps_text_as_text), T(the_chart_has_30_days_and_ends_with_today),
          T(the_pages_fit_in_both_languages))
