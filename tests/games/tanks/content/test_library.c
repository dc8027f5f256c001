// Checks how an owner's maps are read, and that the lobby offers them.
#include <string.h>

#include "games/tanks/fixture.h"
#include "games/tanks/lobby.h"
#include "gfx/frame.h"

enum {
    SHIPPED = 10,
    PITCH = GRID + 1, // The length of a row in the text, with its line end.
};

static struct tanks_library *opened;
static char *problem_text;
static int folders;

// Returns the text of a map with wood at (20, 10) and iron at (30, 40).
static GString *plain_map(void) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < GRID * PITCH; i++) {
        g_string_append_c(text, i % PITCH == GRID ? '\n' : '.');
    }
    text->str[10 * PITCH + 20] = 'w';
    text->str[40 * PITCH + 30] = '#';
    return text;
}

static void add(const char *file, const char *text) {
    g_autofree char *name = g_strdup_printf("%d/maps/%s", folders, file);
    testing_file(name, text, -1);
}

// Opens a library of the files that were added since the last call.
static void open_folder(void) {
    struct problems problems = {0};
    g_autofree char *name = g_strdup_printf("%d", folders++);
    tanks_close_library(opened);
    opened = tanks_open_library(testing_path(name), &problems);
    g_free(problem_text);
    problem_text = testing_take_problems(&problems);
}

static void assert_refused(const char *text, const char *cause) {
    g_autoptr(GString) good = plain_map();
    add("bad.txt", text);
    add("good.txt", good->str);
    open_folder();
    assert_contains(problem_text, cause);
    assert_int_equal(opened->count, SHIPPED + 1);
    assert_non_null(tanks_find_map(opened, "good"));
}

TEST(how_a_file_was_saved_makes_no_difference) {
    static const struct {
        const char *file, *before, *line_end, *after;
    } rows[] = {
        {"Yard.txt", "", "\n", ""},
        {"Yard.TXT", "\xef\xbb\xbf", "\r\n", "\r\n\r\n"},
        {"Yard.txt.txt", "; caf\xe9\n\n", "\r", "\x1a"},
        {"Yard .txt", "  ", " \t\xc2\xa0\n  ", "\n \n"},
        {"Yard.txt", "", " ; a row\n", ""},
    };
    static const char *const strays[] = {
        ".DS_Store", "._Yard.txt", "Thumbs.db",  "desktop.ini",         "Icon\r",
        "Yard.txt~", "~$Yard.txt", "README.txt", "__MACOSX/._Yard.txt", "Yard.txt:Zone.Identifier"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        g_autoptr(GString) text = plain_map();
        g_string_truncate(text, text->len - 1);
        g_string_replace(text, "\n", rows[i].line_end, 0);
        g_string_replace(text, "w", i % 2 ? "W" : "w", 1);
        g_string_append(g_string_prepend(text, rows[i].before), rows[i].after);
        add(rows[i].file, text->str);
        for (int j = 0; j < COUNT_OF(strays); j++) {
            add(strays[j], "noise");
        }
        open_folder();
        assert_string_equal(problem_text, "");
        assert_int_equal(opened->count, SHIPPED + 1);
        const struct tanks_map *map = &opened->maps[SHIPPED];
        assert_string_equal(map->name, "Yard");
        assert_true(grid_has(&map->wood, 20, 10) && grid_has(&map->iron, 30, 40));
        assert_int_equal(grid_count(&map->wood) + grid_count(&map->iron), 2);
    }
}

// Returns the plain map with each cell between `before` and `after`, and `separator` between cells.
static GString *sheet_map(const char *before, const char *after, const char *separator,
                          const char *line_end) {
    g_autoptr(GString) plain = plain_map();
    GString *text = g_string_new(NULL);
    for (const char *c = plain->str; *c; c += c[1] == '\n' ? 2 : 1) {
        g_string_append_printf(text, "%s%c%s%s", before, *c, after,
                               c[1] == '\n' ? line_end : separator);
    }
    return text;
}

static void assert_plain_map_loaded(void) {
    open_folder();
    assert_string_equal(problem_text, "");
    const struct tanks_map *map = tanks_find_map(opened, "yard");
    assert_non_null(map);
    assert_true(grid_has(&map->wood, 20, 10) && grid_has(&map->iron, 30, 40));
    assert_int_equal(grid_count(&map->wood) + grid_count(&map->iron), 2);
}

TEST(a_map_from_a_spreadsheet_loads) {
    static const struct {
        const char *file, *title, *quote, *separator, *line_end;
    } rows[] = {
        {"yard.txt", "; my yard\t\t\t\r\n\t\t\r\n", "", "\t", "\r\n"},
        {"yard.txt", "; my yard\n;;;;\n", "", ";", "\n"},
        {"yard.csv", "sep=;\n\"; a; b\";;\n", "\"", ";", ";;\n"},
        {"yard.CSV", "\xef\xbb\xbf\"; a, b\",,\n", "", ",", ",; a row\n"},
        {"yard.tsv", "", "\"", "\t", "\n"},
        {"yard.txt", "", "", ", ", "\n"},
        {"yard.txt", "; 1 2 3\n", "", " ", "\n"},
        {"yard.txt", "", "", "，", "\n"},
        {"yard.csv", ",,\n", "", "", ",,\n"},
        {"yard.txt", ";.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.;.\n", "", "",
         "\n"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        g_autoptr(GString) text =
            sheet_map(rows[i].quote, rows[i].quote, rows[i].separator, rows[i].line_end);
        add(rows[i].file, g_string_prepend(text, rows[i].title)->str);
        assert_plain_map_loaded();
    }
    g_autoptr(GString) noted = sheet_map("", "", "\t", "\tnote\n");
    assert_refused(noted->str, "1: cell 53 is \"note\"; with tabs between the cells");
    g_autoptr(GString) blanks = sheet_map("", "", ";", "\n");
    g_string_replace(blanks, ".", "", 0);
    assert_refused(blanks->str, "11: cell 1 is empty; with semicolons between the cells");
}

TEST(a_map_typed_on_a_chinese_keyboard_loads) {
    g_autoptr(GString) text = plain_map();
    g_string_replace(text, ".", "。", 1000);
    g_string_replace(text, ".", "．", 1000);
    g_string_replace(text, "w", "ｗ", 0);
    g_string_replace(text, "#", "＃", 0);
    add("yard.txt", g_string_prepend(text, "；后院\n　")->str);
    assert_plain_map_loaded();
}

TEST(a_folder_called_maps_in_any_case_is_read_and_what_is_not_read_is_named) {
    static const char *const rows[][2] = {
        {"Maps/yard.txt", ""},
        {"MAPS/yard.txt", ""},
        {"map/yard.txt", "the folder must be called maps"},
        {"地图/yard.txt", "the folder must be called maps"},
        {"mpas/yard.txt", "the folder must be called maps"},
        {"maps.zip", "unpack it into the folder maps"},
        {"maps/more/yard.txt", "is a folder, so nothing in it is used"},
        {"maps/more.zip", "unpack it"},
        {"maps/한글.txt", "the font cannot draw"},
    };
    g_autoptr(GString) text = plain_map();
    for (int i = 0; i < COUNT_OF(rows); i++) {
        g_autofree char *name = g_strdup_printf("%d/%s", folders, rows[i][0]);
        testing_file(name, text->str, -1);
        if (rows[i][1][0]) {
            open_folder();
            assert_contains(problem_text, rows[i][1]);
        } else {
            assert_plain_map_loaded();
        }
    }
}

TEST(a_bad_map_is_refused_with_its_line_and_cause_and_the_others_load) {
    static const struct {
        int at, erase;
        const char *insert, *cause;
    } rows[] = {
        {6 * PITCH, 1, "", "7: this row is 51 wide"},
        {6 * PITCH, 0, "ww", "7: this row is 54 wide"},
        {51 * PITCH, PITCH, "", "51: the map ends with 51 of its 52 rows"},
        {0, GRID * PITCH, "", "1: the map ends with 0 of its 52 rows"},
        {GRID * PITCH, 0, "...", "53: this is row 53"},
        {2 * PITCH + 9, 1, "%", "3: cell 10 is \"%\""},
        {2 * PITCH + 9, 1, " ", "3: cell 10 is a space"},
        {2 * PITCH + 9, 3, "…", "smart punctuation"},
        {2 * PITCH + 9, 1, "、", "3: cell 10 is \"、\""},
        {2 * PITCH + 9, 1, "\xa1\xa3", "3: has characters that are not UTF-8"},
        {2 * PITCH + 9, 1, "\x1b", "3: cell 10 is a control character"},
        {0, 0, "# my map\n", "1: # is iron here"},
        {PITCH + 1, 1, "w", "2: cell 2 is a wall on player 1's start"},
        {48 * PITCH + 50, 1, "#", "49: cell 51 is a wall on player 2's start"},
        {8 * PITCH, 50, "##################################################",
         "1: player 1's start is walled in"},
        {44 * PITCH, 50, "##################################################",
         "52: player 2's start is walled in"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        g_autoptr(GString) text = plain_map();
        g_string_insert(g_string_erase(text, rows[i].at, rows[i].erase), rows[i].at,
                        rows[i].insert);
        assert_refused(text->str, rows[i].cause);
    }
    g_autofree char *huge = g_strnfill(MAP_FILE_KIB * 1024 + 1, '\n');
    assert_refused(huge, "the limit is 16 KiB");
}

TEST(owners_maps_follow_the_shipped_ones_in_order_of_name_whatever_the_case) {
    static const char *const names[] = {"ant", "Bee", "cat", "Dog"};
    g_autoptr(GString) text = plain_map();
    for (int i = COUNT_OF(names) - 1; i >= 0; i--) {
        g_autofree char *file = g_strconcat(names[i], ".txt", NULL);
        add(file, text->str);
    }
    open_folder();
    assert_int_equal(opened->count, SHIPPED + COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(opened->maps[SHIPPED + i].name, names[i]);
    }
}

TEST(a_missing_folder_of_maps_is_no_problem_and_a_file_in_its_place_is) {
    open_folder();
    assert_string_equal(problem_text, "");
    g_autofree char *name = g_strdup_printf("%d/maps", folders);
    testing_file(name, "", -1);
    open_folder();
    assert_contains(problem_text, "cannot be opened as a folder");
    assert_int_equal(opened->count, SHIPPED);
}

TEST(a_bad_name_is_refused) {
    static const char *const rows[][2] = {
        {"Lanes.txt", "is taken"},         {"auto.txt", "is taken"},
        {"yard.rtf", "named NAME.txt"},    {"'yard.txt", "cannot be used"},
        {"caf\xe9.txt", "cannot be used"}, {"abcdefghijklmnopqrstu.txt", "longer than 20"},
    };
    g_autoptr(GString) text = plain_map();
    for (int i = 0; i < COUNT_OF(rows); i++) {
        add(rows[i][0], text->str);
        open_folder();
        assert_contains(problem_text, rows[i][1]);
        assert_int_equal(opened->count, SHIPPED);
    }
}

static enum lobby_result press(struct lobby *lobby, unsigned pressed) {
    return tanks_lobby.step(lobby, (struct nav[MAX_PLAYERS]){{0}, {.pressed = pressed}}, 405);
}

static struct lobby lobby_for(const char *options) {
    return (struct lobby){g_malloc0(tanks_lobby.memory_size), opened,
                          matches_options(&tanks_game, options)};
}

static const char *chosen_map(const struct lobby *lobby) {
    return ((const struct tanks_options *)lobby->options)->map;
}

static void free_lobby(struct lobby *lobby) {
    g_free(lobby->options);
    g_free(lobby->memory);
}

TEST(the_fiftieth_map_can_be_chosen_and_played_and_the_next_is_left_out) {
    g_autoptr(GString) text = plain_map();
    for (int i = 1; i <= OWNER_MAP_LIMIT + 1; i++) {
        g_autofree char *file = g_strdup_printf("100%%s 地图 %02d.txt", i);
        add(file, text->str);
    }
    open_folder();
    assert_contains(problem_text, "the limit is 50 maps");
    assert_int_equal(opened->count, SHIPPED + OWNER_MAP_LIMIT);

    struct lobby lobby = lobby_for("mode=duel");
    struct frame *frame = frame_create((struct frame_shape){270, 480});
    assert_int_equal(press(&lobby, HELD_LEFT), LOBBY_OPEN);
    tanks_lobby.draw(&lobby, frame_canvas(frame));
    frame_render(frame);
    assert_int_equal(sprite_cache_counts(frame_sprites(frame)).failed, 0);
    assert_int_equal(press(&lobby, HELD_BUTTON1), LOBBY_READY);
    assert_string_equal(chosen_map(&lobby), "100%s 地图 50");

    struct problems problems = {0};
    struct match *owners =
        match_create(&(struct match_setup){lobby.options, opened, .players = 2}, &problems);
    assert_true(match_has_owner_content(owners));
    start_duel("map=open");
    assert_false(match_has_owner_content(match));
    assert_int_not_equal(owners->content_hash, match->content_hash);
    match_destroy(owners);
    frame_destroy(frame);
    free_lobby(&lobby);
}

TEST(the_choice_can_be_left_times_out_and_is_skipped_for_the_campaign) {
    open_folder();
    struct lobby lobby = lobby_for("mode=flag");
    assert_int_equal(press(&lobby, HELD_BUTTON2), LOBBY_LEFT);
    for (int tick = 1; tick < 20 * TICKS_PER_SECOND; tick++) {
        assert_int_equal(press(&lobby, 0), LOBBY_OPEN);
    }
    assert_int_equal(press(&lobby, 0), LOBBY_READY);
    assert_non_null(tanks_find_map(opened, chosen_map(&lobby)));
    free_lobby(&lobby);
    lobby = lobby_for("mode=auto");
    assert_int_equal(press(&lobby, 0), LOBBY_READY);
    free_lobby(&lobby);
}

TEST(options_that_make_no_sense_say_why) {
    static const char *const wrong[] = {"map=lanse", "rules=classic mode=flag"};
    struct problems problems = {0};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        g_autofree struct game_options *options = matches_options(&tanks_game, wrong[i]);
        assert_null(
            match_create(&(struct match_setup){options, library(), .players = 2}, &problems));
    }
    g_autofree char *causes = testing_take_problems(&problems);
    assert_contains(causes, "did you mean lanes?");
    assert_contains(causes, "needs the arcade rules");
}

RUN_TESTS(T(how_a_file_was_saved_makes_no_difference), T(a_map_from_a_spreadsheet_loads),
          T(a_map_typed_on_a_chinese_keyboard_loads),
          T(a_folder_called_maps_in_any_case_is_read_and_what_is_not_read_is_named),
          T(a_bad_map_is_refused_with_its_line_and_cause_and_the_others_load),
          T(owners_maps_follow_the_shipped_ones_in_order_of_name_whatever_the_case),
          T(a_missing_folder_of_maps_is_no_problem_and_a_file_in_its_place_is),
          T(a_bad_name_is_refused),
          T(the_fiftieth_map_can_be_chosen_and_played_and_the_next_is_left_out),
          T(the_choice_can_be_left_times_out_and_is_skipped_for_the_campaign),
          T(options_that_make_no_sense_say_why))
