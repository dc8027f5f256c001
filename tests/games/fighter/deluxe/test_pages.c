// Tests what surrounds a deluxe bout: stories, stages, tunes, pages, practice and the manual.
#include "engine/show/ending.h"
#include "games/fighter/content/library.h"
#include "games/fighter/content/story/story_file.h"
#include "games/fighter/render/deluxe/practice/notation.h"
#include "games/fighter/render/deluxe/stage/stages.h"
#include "games/fighter/render/select_page.h"
#include "games/fighter/rules/deluxe/state.h"
#include "gfx/frame.h"
#include "gfx/ui/text.h"
#include "support/fighter_manual.h"
#include "support/matches.h"
#include "support/testing.h"
#include "support/viewed_match.h"

static const struct frame_shape shapes[] = {
    {128, 72, 0, 0}, {96, 72, 0, 0}, {81, 144, 0, 0}, {144, 81, 90, 0}};

static const struct game *fighter(void) {
    return game_find(games, "fighter");
}

static const struct roster *roster(void) {
    return fighter_shipped_roster("deluxe");
}

static const struct character *character_called(const char *id) {
    int index = fighter_find(roster(), id);
    return index >= 0                           ? &roster()->characters[index]
           : strcmp(id, roster()->boss.id) == 0 ? &roster()->boss
                                                : NULL;
}

static void check_story(const struct story *story, const struct character *self) {
    assert_true(story->scene_count >= 3);
    for (const struct story_scene *scene = story->scenes;
         scene < story->scenes + story->scene_count; scene++) {
        assert_non_null(fighter_find_stage(scene->stage));
        for (const struct cast_member *member = scene->cast;
             member < scene->cast + scene->cast_count; member++) {
            if (member->kind == CAST_ACTOR) {
                const struct character *who =
                    strcmp(member->name, "self") == 0 ? self : character_called(member->name);
                assert_true(who && fighter_find_clip(who->figure, member->animation));
            }
        }
    }
}

TEST(every_fighter_has_a_plan_an_ending_and_a_line_for_each_rival) {
    struct problems problems = {0};
    struct story_book *book = fighter_create_story_book();
    fighter_read_shipped_stories(book, &problems);
    g_autofree char *mistakes = testing_take_problems(&problems);
    assert_string_equal(mistakes, "");
    for (int i = 0; i < roster()->shipped; i++) {
        const struct character *self = &roster()->characters[i];
        const struct story *story = fighter_story(self->id);
        assert_true(g_hash_table_contains(book->stories, self->id));
        assert_true(story->style && story->plan && story->taunt);
        check_story(story, self);
        int particular = 0;
        for (guint line = 0; line < story->win_lines->len; line++) {
            const char *loser = g_array_index(story->win_lines, struct win_line, line).loser;
            particular += loser && character_called(loser);
        }
        assert_int_equal(particular, roster()->shipped + 1);
    }
    check_story(fighter_story("someone new"), roster()->characters);
    check_story(fighter_story("opening"), NULL);
    for (const struct layered_stage *const *stage = fighter_layered_stages; *stage; stage++) {
        assert_true(*stage == &fighter_overload_stage ||
                    g_hash_table_contains(book->props, (*stage)->name));
    }
    fighter_destroy_story_book(book);
}

TEST(a_win_line_suits_the_loser) {
    struct problems problems = {0};
    struct story_book *book = fighter_create_story_book();
    fighter_read_story(book, "a/ada.txt", "win Any\nbeats bo For Bo\nbeats cy For Cy", &problems);
    fighter_read_story(book, "mute.txt", "plan Say nothing.", &problems);
    const struct story *story = g_hash_table_lookup(book->stories, "ada");
    int for_bo = 0;
    for (int choice = 0; choice < 70; choice++) {
        assert_string_equal(fighter_win_line(story, "di", choice), "Any");
        assert_string_not_equal(fighter_win_line(story, "bo", choice), "For Cy");
        for_bo += strcmp(fighter_win_line(story, "bo", choice), "For Bo") == 0;
    }
    assert_int_equal(for_bo, 60);
    assert_null(fighter_win_line(g_hash_table_lookup(book->stories, "mute"), "bo", 3));
    fighter_destroy_story_book(book);
}

TEST(a_mistake_has_its_line_and_cause_and_costs_only_that_story) {
    static const char *const cases[][2] = {
        {"\nboast Hello", "2: a line cannot start with 'boast'"},
        {"win", "1: needs more after 'win'"},
        {"beats koji", "1: needs words after"},
        {"caption Early", "1: a scene line must come before"},
        {"scene harbor\ncaption A", "1: \"harbor\" is not known here; did you mean harbour?"},
        {"scene market light\ncaption A", "1: 'light' is not KEY=VALUE"},
        {"scene market camera=3\ncaption A", "1: '3' is not two numbers"},
        {"scene market\nscene tower\ncaption A", "2: scene 1 has no caption"},
        {"scene market", "1: scene 1 has no caption"},
        {"scene market\nprop cake", "2: there is no shape called cake"},
        {"scene market\nactor self at=0,0", "2: self needs an animation"},
        {"scene market\nactor self win size=9", "2: '9' is not a number from 0.1 to 4"},
        {"solid ffffff M 0 0 L 1 1", "1: a shape line must come before"},
        {"shape a\nsolid red M 0 0 L 1 1", "2: 'red' is not a colour"},
        {"shape a\nglow ffffff", "2: '' is not a number"},
        {"shape a\nflat ffffff M 0 0 Q 1 1 2", "2: needs a path"},
        {"shape a\nflat ffffff M 0 0 A 1 1", "2: needs a path"},
    };
    struct problems problems = {0};
    struct story_book *book = fighter_create_story_book();
    fighter_read_story(book, "good.txt", "win Yes", &problems);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fighter_read_story(book, "bad.txt", cases[i][0], &problems);
        g_autofree char *mistakes = testing_take_problems(&problems);
        assert_contains(mistakes, cases[i][1]);
        assert_false(g_hash_table_contains(book->stories, "bad"));
    }
    assert_true(g_hash_table_contains(book->stories, "good"));
    fighter_destroy_story_book(book);
}

TEST(every_stage_and_the_ending_have_a_tune_of_a_minute) {
    struct problems problems = {0};
    struct sound_bank *bank = sound_bank_create();
    sound_bank_read_assets(bank, &problems);
    g_autoptr(GHashTable) heard = g_hash_table_new(NULL, NULL);
    const struct layered_stage *const *stage = fighter_layered_stages;
    do {
        const struct piece *tune =
            sound_bank_find(bank, *stage ? (*stage)->tune : "fighter-music/ending");
        assert_true(tune && tune->loops && tune->length >= 60 * SAMPLE_RATE &&
                    tune->track_count >= 3);
        assert_true(g_hash_table_add(heard, GSIZE_TO_POINTER((size_t)tune)));
    } while (*stage++);
    sound_bank_destroy(bank);
    problems_finish(&problems);
}

// Draws the stage over white with the camera at `x`, and returns how many pixels stay white.
static int count_gaps(struct frame *frame, const struct layered_stage *stage, double x) {
    const struct canvas *canvas = frame_canvas(frame);
    bool tall = canvas_shape(canvas->width) == SHAPE_TALL;
    double scale = tall ? canvas->width / 990 : fmin(canvas->width / 1140, 1);
    double width = canvas->width / scale;
    struct rect seen = {x * (ARENA_WIDTH - width) / 2 - width / 2,
                        FLOOR - (tall ? 490 : FLOOR) / scale, width, CANVAS_HEIGHT / scale};
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_WHITE, 1);
    canvas_push_offset(canvas, (struct vec){0}, scale);
    fighter_draw_layers(canvas, stage, (struct stage_shot){.view = {seen, 500, 30}});
    canvas_pop(canvas);
    frame_render(frame);
    cairo_surface_t *surface = frame_pixels(frame);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(surface);
    int gaps = 0;
    for (int i = cairo_image_surface_get_width(surface) * cairo_image_surface_get_height(surface);
         i-- > 0;) {
        gaps += (pixels[i] & COLOUR_WHITE) == COLOUR_WHITE;
    }
    return gaps;
}

TEST(a_stage_covers_every_screen_from_wall_to_wall_and_is_painted_once) {
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        struct frame *frame = frame_create(shapes[i]);
        for (const struct layered_stage *const *stage = fighter_layered_stages; *stage; stage++) {
            assert_int_equal(count_gaps(frame, *stage, -1), 0);
            int late = sprite_cache_counts(frame_sprites(frame)).late;
            assert_int_equal(count_gaps(frame, *stage, 0.37) + count_gaps(frame, *stage, 1), 0);
            assert_int_equal(sprite_cache_counts(frame_sprites(frame)).late, late);
        }
        assert_int_equal(sprite_cache_counts(frame_sprites(frame)).failed, 0);
        frame_destroy(frame);
    }
}

static GString *shown;
static bool in_chinese;

static void check_text(const struct canvas *canvas, const char *text, struct rect box, double size,
                       bool cut) {
    bool is_english = g_regex_match_simple("[a-z]{2}", text, 0, 0);
    if (cut || !text_has_glyphs(text) || (in_chinese && is_english) ||
        (is_english && size < TEXT_SMALL - 2)) {
        fail_msg(
            "\"%s\" is cut, small or untranslated, at size %g in a box of %g on a canvas of %g",
            text, size, box.width, canvas->width);
    }
    g_string_append_printf(shown, "%s\n", text);
}

// Checks the text of the match's picture in each shape, and that it includes `wanted`. The frame
// is discarded, since painting every sprite would take long.
static void check_picture(const struct viewed_match *viewed, struct frame *const *frames,
                          const char *wanted) {
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        g_string_truncate(shown, 0);
        match_view_draw(viewed->view, frame_canvas(frames[i]));
        frame_discard(frames[i]);
        assert_contains(shown->str, _(wanted));
    }
}

static struct viewed_match *start(const char *options, const char *id, struct mixer *mixer) {
    g_autofree char *all = g_strdup_printf("rules=deluxe fighter1=%s %s", id, options);
    return viewed_match_create(
        matches_start(fighter(), (struct match_setup){.players = 1, .seed = 1}, all),
        (struct match_view_setup){.mixer = mixer});
}

static void check_ladder(struct frame *const *frames, const char *id, struct mixer *mixer) {
    struct viewed_match *viewed = start("bout=5", id, mixer);
    struct deluxe_fighter_state *state = matches_state(viewed->match);
    const struct story *story = fighter_story(id);
    check_picture(viewed, frames, "Neon Tower");
    state->phase_age = DELUXE_VERSUS_TICKS - 1;
    check_picture(viewed, frames, fighter_story("baron")->taunt);
    state->phase = DELUXE_RESULT;
    state->bout_winner = 1;
    state->bodies[0].health = state->bodies[1].health = 0;
    for (state->time_left = 0; state->time_left < 4; state->time_left++) {
        check_picture(viewed, frames, fighter_win_line(story, "baron", state->time_left));
    }
    // This choice comes after the general lines, so it gives the line for each rival.
    state->time_left = 3;
    for (int rival = 0; rival < roster()->shipped; rival++) {
        state->fighters[1] = rival;
        check_picture(viewed, frames, fighter_win_line(story, roster()->characters[rival].id, 3));
    }
    state->phase = DELUXE_TALLY;
    for (state->phase_age = 0; state->phase_age < TALLY_TICKS; state->phase_age++) {
        match_view_idle(viewed->view);
    }
    check_picture(viewed, frames, "Super finishes");
    state->bonus.playing = true;
    check_picture(viewed, frames, "Gold melons");
    state->phase = DELUXE_ENDING;
    match_view_idle(viewed->view);
    for (int scene = 0; scene < story->scene_count; scene++) {
        viewed->view->scene.closing = ENDING_STORY_TICKS * scene / story->scene_count + 30;
        check_picture(viewed, frames, story->captions[scene]);
    }
    viewed_match_destroy(viewed);
}

static void check_practice(struct frame *const *frames, const struct character *character) {
    struct viewed_match *viewed = start("practice=yes", character->id, NULL);
    struct deluxe_practice *practice =
        &((struct deluxe_fighter_state *)matches_state(viewed->match))->practice;
    const struct move_list *list = character->moves;
    const struct deluxe_move *specials[SPECIAL_COUNT];
    assert_int_equal(fighter_list_specials(list, specials), SPECIAL_COUNT);
    check_picture(viewed, frames, specials[SPECIAL_COUNT - 1]->title);
    for (practice->row = PRACTICE_TRIAL; practice->row < PRACTICE_ROW_COUNT; practice->row++) {
        check_picture(viewed, frames, "Combo trial");
    }
    practice->row = PRACTICE_DUMMY;
    for (practice->dummy = DUMMY_MODE_COUNT - 1; practice->dummy > 0; practice->dummy--) {
        check_picture(viewed, frames, "Dummy");
    }
    practice->menu_open = false;
    check_picture(viewed, frames, "Advantage");
    for (practice->trial = 1; practice->trial <= list->trial_count; practice->trial++) {
        const struct route *route = &list->trials[practice->trial - 1];
        practice->trial_step = route->count - 1;
        check_picture(viewed, frames, list->moves[route->moves[route->count - 1]].title);
    }
    viewed_match_destroy(viewed);
}

static void check_select(struct frame *const *frames, int choice) {
    g_autofree void *options = matches_options(fighter(), "rules=deluxe");
    struct selection selection = {.cursors = {{choice, .age = 60}, {choice, .age = 170}}};
    struct lobby lobby = {&selection, collection_library(matches_collection(), fighter()),
                          .options = options};
    for (int i = 0; i < 2 * COUNT_OF(shapes); i++) {
        lobby.people = 1 + i % 2;
        g_string_truncate(shown, 0);
        game_rule_set(options)->lobby->draw(&lobby, frame_canvas(frames[i / 2]));
        frame_discard(frames[i / 2]);
        assert_contains(shown->str, _(fighter_story(roster()->characters[choice].id)->style));
    }
}

TEST(every_page_has_its_words_whole_in_each_shape_and_language) {
    struct mixer *mixer = mixer_create(100);
    struct frame *frames[COUNT_OF(shapes)];
    shown = g_string_new(NULL);
    text_watch(check_text);
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        frames[i] = frame_create(shapes[i]);
    }
    for (int turn = 0; turn < 2 * roster()->shipped; turn++) {
        in_chinese = turn % 2;
        language_set(in_chinese ? "zh" : "en");
        check_ladder(frames, roster()->characters[turn / 2].id, mixer);
        check_practice(frames, &roster()->characters[turn / 2]);
        check_select(frames, turn / 2);
    }
    language_set("en");
    in_chinese = false;
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        const struct story *opening = fighter_story("opening");
        int scene = i % opening->scene_count;
        fighter()->art->draw_story(frame_canvas(frames[i]),
                                   STORY_TICKS * scene / opening->scene_count);
        assert_contains(shown->str, opening->captions[scene]);
        frame_destroy(frames[i]);
    }
    text_watch(NULL);
    g_string_free(shown, TRUE);
    assert_int_equal(mixer_unknown_names(mixer), 0);
    mixer_destroy(mixer);
}

// Does what the notation shows, a few ticks to each step, and returns the move that came of it.
static const struct deluxe_move *perform(const char *id, struct notation notation) {
    struct viewed_match *viewed = start("practice=yes", id, NULL);
    struct match *match = viewed->match;
    struct deluxe_fighter_state *state = matches_state(match);
    state->practice.menu_open = false;
    matches_hold(match, 5, 0, 0);
    unsigned stick = 0;
    for (const unsigned *step = notation.steps; *step; step++) {
        stick = *step;
        matches_hold(match, 3, stick, 0);
    }
    matches_hold(match, 3, stick | (notation.either ? LIGHT_BUTTON : notation.buttons), 0);
    const struct deluxe_move *move = deluxe_current_move(state, match->content, 0);
    viewed_match_destroy(viewed);
    assert_non_null(move);
    return move;
}

TEST(doing_what_the_move_list_shows_gives_that_move) {
    for (int i = 0; i < roster()->shipped; i++) {
        const struct character *character = &roster()->characters[i];
        const struct deluxe_move *specials[SPECIAL_COUNT];
        for (int count = fighter_list_specials(character->moves, specials); count-- > 0;) {
            const struct deluxe_move *move = specials[count];
            assert_string_equal(perform(character->id, fighter_motion_of(move))->family,
                                move->family);
            assert_string_equal(
                perform(character->id, fighter_shortcut_of(character->moves, move))->family,
                move->family);
        }
    }
}

static void note_text(const struct canvas *canvas, const char *text, struct rect box, double size,
                      bool cut) {
    (void)canvas, (void)box, (void)size, (void)cut;
    g_string_append(shown, text);
}

TEST(the_bonus_rounds_points_show_once_before_and_after_they_are_paid) {
    struct viewed_match *viewed = start("bonus=yes", "koji", NULL);
    struct deluxe_fighter_state *state = matches_state(viewed->match);
    struct frame *frame = frame_create((struct frame_shape){1280, 720});
    shown = g_string_new(NULL);
    text_watch(note_text);
    state->phase = DELUXE_FIGHT;
    state->time_left = 10;
    state->tally.points[TALLY_MELONS] = 1700;
    for (int tick = 0; tick < 60; tick++) {
        viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){0});
        g_string_truncate(shown, 0);
        match_view_draw(viewed->view, frame_canvas(frame));
        frame_discard(frame);
        assert_contains(shown->str, "1700");
    }
    assert_int_equal(state->phase, DELUXE_CHEER);
    assert_int_equal(state->scores[0], 1700);
    text_watch(NULL);
    g_string_free(g_steal_pointer(&shown), TRUE);
    frame_destroy(frame);
    viewed_match_destroy(viewed);
}

TEST(the_manuals_move_list_is_current) {
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents("docs/reference/games/fighter.md", &page, NULL, NULL));
    g_autofree char *current = fighter_manual_with_moves(page);
    assert_contains(current, "| Wok Fire | ↓↘→ + 1 or 2 | 3 |");
    if (strcmp(current, page) != 0) {
        fail_msg("docs/reference/games/fighter.md is out of date; run make config");
    }
}

RUN_TESTS(T(every_fighter_has_a_plan_an_ending_and_a_line_for_each_rival),
          T(a_win_line_suits_the_loser),
          T(a_mistake_has_its_line_and_cause_and_costs_only_that_story),
          T(every_stage_and_the_ending_have_a_tune_of_a_minute),
          T(a_stage_covers_every_screen_from_wall_to_wall_and_is_painted_once),
          T(every_page_has_its_words_whole_in_each_shape_and_language),
          T(the_bonus_rounds_points_show_once_before_and_after_they_are_paid),
          T(doing_what_the_move_list_shows_gives_that_move), T(the_manuals_move_list_is_current))
