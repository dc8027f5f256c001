// Checks how stages and owners' maps with the new ground are read, and what each rule set makes of
// them.
#include "base/assets.h"
#include "config/text_file.h"
#include "games/tanks/content/deluxe/stage_file.h"
#include "games/tanks/content/library.h"
#include "games/tanks/deluxe/fixture.h"

enum {
    PITCH = GRID + 1 // The length of a row in the text, with its line end.
};

static struct tanks_library *library;
static char *problem_text;
static int folders;

static GString *blank_map(void) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < GRID * PITCH; i++) {
        g_string_append_c(text, i % PITCH == GRID ? '\n' : '.');
    }
    return text;
}

static void fill(GString *text, char ground, struct box cells) {
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        memset(text->str + y * PITCH + cells.x, ground, cells.width);
    }
}

// Opens a library that has this map, and a blank one called "plain".
static void open_with(const char *name, const GString *text) {
    g_autoptr(GString) blank = blank_map();
    g_autofree char *folder = g_strdup_printf("%d", folders++);
    g_autofree char *file = g_strdup_printf("%s/maps/%s.txt", folder, name);
    g_autofree char *other = g_strdup_printf("%s/maps/plain.txt", folder);
    struct problems problems = {0};
    testing_file(file, text->str, -1);
    testing_file(other, blank->str, -1);
    tanks_close_library(library);
    library = tanks_open_library(testing_path(folder), &problems);
    g_free(problem_text);
    problem_text = testing_take_problems(&problems);
    assert_non_null(tanks_find_map(library, "plain"));
}

static struct match *start_on(const char *text) {
    g_autofree void *options = matches_options(&tanks_game, text);
    return matches_create(
        (struct match_setup){.options = options, .library = library, .players = 2, .seed = 1});
}

static uint64_t content_hash_of(const char *options) {
    struct match *other = start_on(options);
    uint64_t hash = other->content_hash;
    match_destroy(other);
    return hash;
}

TEST(new_ground_counts_in_deluxe_and_is_plain_ground_in_arcade) {
    for (const char *ground = "~*=oO"; *ground; ground++) {
        g_autoptr(GString) text = blank_map();
        fill(text, *ground, (struct box){20, 10, 4, 2});
        open_with("yard", text);
        assert_string_equal(problem_text, "");
        assert_int_equal(content_hash_of("rules=arcade map=yard"),
                         content_hash_of("rules=arcade map=plain"));
        assert_int_not_equal(content_hash_of("rules=deluxe map=yard"),
                             content_hash_of("rules=deluxe map=plain"));
        adopt(start_on("rules=deluxe map=yard"));
        const struct tanks_map *map = &stage()->map;
        const struct grid *grid = *ground == '~'   ? &map->water
                                  : *ground == '*' ? &map->brush
                                  : *ground == '=' ? &map->ice
                                                   : &state->barrels;
        assert_true(grid_has(grid, 23, 11) && grid_count(grid) == 8);
        assert_int_equal(grid_count(&map->barrel_corners), grid == &state->barrels ? 2 : 0);
        assert_true(match_has_owner_content(match));
    }
}

TEST(a_bad_map_gets_its_line_and_cause_and_the_rest_load) {
    static const struct {
        char ground;
        struct box cells;
        const char *cause;
    } rows[] = {
        {'o', {20, 10, 3, 2}, "11: cell 23 is only part of a barrel"},
        {'o', {20, 51, 2, 1}, "52: cell 21 is only part of a barrel"},
        {'o', {2, 2, 2, 2}, "3: cell 3 is a barrel on player 1's start"},
        {'~', {50, 50, 1, 1}, "51: cell 51 is water on player 2's start"},
        {'~', {0, 8, 50, 1}, "1: player 1's start is walled in by water"},
        {'x', {9, 2, 1, 1}, "3: cell 10 is \"x\"; use . for ground, w for wood, # for iron, ~ for"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        g_autoptr(GString) text = blank_map();
        fill(text, rows[i].ground, rows[i].cells);
        open_with("bad", text);
        assert_contains(problem_text, rows[i].cause);
        assert_null(tanks_find_map(library, "bad"));
    }
}

TEST(an_old_map_with_narrow_passages_is_played_in_small_tanks) {
    g_autoptr(GString) text = blank_map();
    fill(text, '#', (struct box){3, 20, 49, 2});
    open_with("narrow", text);
    adopt(start_on("rules=deluxe map=narrow"));
    hold(INTRO_TICKS + 150, HELD_DOWN, 0);
    assert_int_equal(one->box.width, SMALL_TANK_SIDE);
    assert_true(one->box.y > 22 * CELL);
}

TEST(an_old_map_that_has_an_arenas_name_keeps_it) {
    g_autoptr(GString) text = blank_map();
    open_with("Lagoon", text);
    assert_string_equal(problem_text, "");
    adopt(start_on("rules=deluxe map=lagoon"));
    assert_true(stage()->map.from_owner);
}

TEST(a_campaigns_hash_covers_the_stages_that_are_left_and_no_others) {
    start((struct match_setup){.players = 1}, "stage=6");
    for (int i = 0; i < BATTLE_STAGES; i++) {
        struct hash hash = hash_start();
        content->stages[i].recruits[3].cargo++;
        match->rule_set->hash_used_content(content, state, &hash);
        content->stages[i].recruits[3].cargo--;
        assert_int_equal(hash.value != match->content_hash, i >= 5);
    }
}

TEST(a_bad_stage_gets_its_line_and_cause) {
    static const struct {
        const char *before, *after, *cause;
    } rows[] = {
        {"landscape desert", "landscape dessert",
         "4: \"dessert\" is not known here; did you mean desert?"},
        {"at_once 4", "at_ones 4", "5: \"at_ones\" is not known here; did you mean at_once?"},
        {"at_once 4", "at_once 40", "5: \"40\" is not a whole number from 1 to 8"},
        {"at_once 4", "", "16: title, hint, at_once and seconds must come first"},
        {"scout+gun", "scout+gum", "9: \"gum\" is not known here; did you mean gun?"},
        {"wave scout scout\nwave scout scout+gun scout", "wave\nwave",
         "16: the waves have 13 enemies"},
        {"wave scout scout\n", "wave sapper mortar skimmer scout\n", "10: a stage sends at most"},
        {"G.", "G", "17: a stage's map is 26 rows of 26"},
        {"G.", "G?", "17: character 2 is not one of"},
        {"G.", "G#", "17: a gate is covered, or has no way to the base"},
        {"B.", "..", "16: the map lacks a base"},
        {"2.", "..", "16: the map lacks player 2's start"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        g_autoptr(GString) text = g_string_new(assets_find("tanks/stages/outpost.txt")->data);
        assert_int_equal(g_string_replace(text, rows[i].before, rows[i].after, 1), 1);
        g_auto(GStrv) lines = text_file_split(text->str);
        g_autofree struct battle_stage *parsed = g_new0(struct battle_stage, 1);
        struct problems problems = {0};
        assert_false(battle_parse_stage(parsed, lines, "stage.txt", &problems));
        g_autofree char *cause = testing_take_problems(&problems);
        assert_contains(cause, rows[i].cause);
    }
}

RUN_TESTS(T(new_ground_counts_in_deluxe_and_is_plain_ground_in_arcade),
          T(a_bad_map_gets_its_line_and_cause_and_the_rest_load),
          T(an_old_map_with_narrow_passages_is_played_in_small_tanks),
          T(an_old_map_that_has_an_arenas_name_keeps_it),
          T(a_campaigns_hash_covers_the_stages_that_are_left_and_no_others),
          T(a_bad_stage_gets_its_line_and_cause))
