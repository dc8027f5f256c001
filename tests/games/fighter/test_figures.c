// The definitions, and that what is drawn agrees with them.
#include "base/assets.h"
#include "bouts.h"
#include "gfx/frame.h"
#include "support/shown.h"

enum {
    SIDE = 240, // pixels, each of 4 field units, with the soles at the middle of the lower quarter
};

static cairo_surface_t *paint(const struct figure *figure, const struct picture *picture) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, SIDE / 2.0, SIDE * 0.75);
    cairo_scale(cr, 0.25, 0.25);
    fighter_paint_figure(cr, figure, picture, 0);
    assert_int_equal(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    return surface;
}

// How many pixels in this part of the field are at least half painted.
static int painted(cairo_surface_t *surface, struct rect part) {
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(surface);
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        struct vec at = {(i % SIDE - SIDE / 2.0 + 0.5) * 4, (row - SIDE * 0.75 + 0.5) * 4};
        count += pixels[i] >> 31 && rect_contains(part, at);
    }
    return count;
}

TEST(the_shipped_fighters_load_and_differ) {
    const struct library *library = bout_library();
    assert_int_equal(matches_collection()->problems.count, 0);
    assert_in_range(library->shipped, 4, ROSTER_LIMIT);
    for (const struct character *a = library->characters;
         a < library->characters + library->shipped; a++) {
        assert_int_not_equal(a->colours[0], a->colours[1]);
        for (const struct character *b = library->characters; b < a; b++) {
            assert_int_not_equal(a->builds[0].walk, b->builds[0].walk);
            assert_int_not_equal(a->builds[0].flight.speed, b->builds[0].flight.speed);
            assert_int_not_equal(a->builds[0].moves[ACTION_LIGHT].box.x,
                                 b->builds[0].moves[ACTION_LIGHT].box.x);
        }
    }
}

static void check_blow(const struct character *character, int rules, int action) {
    const struct animation *animation = &character->figures[rules]->animations[action];
    const struct move *move = &character->builds[rules].moves[action];
    for (int age = 0; age < move_length(move); age++) {
        assert_int_equal(fighter_picture_index(animation, move, action, age) == animation->strike,
                         age >= move->startup && age < move->startup + move->active);
    }
    struct picture picture = animation->pictures[animation->strike];
    picture.swing = (struct vec){0, -1000};
    cairo_surface_t *surface = paint(character->figures[rules], &picture);
    double end = move->box.x + move->box.width;
    int within = painted(surface, (struct rect){end - 28, move->box.y, 28, move->box.height});
    int beyond = painted(surface, (struct rect){end + 24, move->box.y, 200, move->box.height});
    cairo_surface_destroy(surface);
    if (within < 3 || (beyond > 0 && action != ACTION_UPPERCUT)) {
        fail_msg("%s's %s: %d pixels at the box's end, %d beyond", character->id,
                 fighter_action_names[action], within, beyond);
    }
}

TEST(a_blow_is_drawn_exactly_while_it_is_live_and_ends_where_its_box_ends) {
    for (int i = 0; i < bout_library()->shipped; i++) {
        assert_true(bout_library()->characters[i].builds[0].moves[ACTION_SPECIAL].box.x > 0);
        check_blow(&bout_library()->characters[i], RULES_CLASSIC, ACTION_ATTACK);
        for (int action = ACTION_LIGHT; action < ACTION_SPECIAL; action++) {
            check_blow(&bout_library()->characters[i], RULES_ARCADE, action);
        }
    }
}

TEST(no_picture_is_cut_off_by_its_sprite) {
    for (int who = 0; who < bout_library()->shipped; who++) {
        const struct figure *figure = bout_library()->characters[who].figures[RULES_ARCADE];
        for (int action = 0; action < ACTION_COUNT; action++) {
            const struct animation *animation = &figure->animations[action];
            const struct picture *picture =
                &animation
                     ->pictures[action_attacks(action) ? animation->strike : animation->count - 1];
            cairo_surface_t *surface = paint(figure, picture);
            int whole = painted(surface, (struct rect){-999, -999, 2000, 2000});
            int kept = painted(surface, fighter_figure_bounds(figure, picture));
            cairo_surface_destroy(surface);
            assert_true(whole > 1000);
            assert_int_equal(kept, whole);
        }
    }
}

// Returns the problems.
static char *define(const char *text, struct character *character) {
    struct problems problems = {0};
    struct definition_text texts[] = {{"base", assets_find("fighters/shared/base.txt")->data},
                                      {"new", text}};
    bool defined = fighter_define(character, RULES_ARCADE, texts, 2, &problems);
    assert_int_equal(defined, problems.count == 0);
    return testing_take_problems(&problems);
}

TEST(a_new_fighter_is_only_text_and_longer_arms_reach_further) {
    struct character plain = {0};
    struct character lanky = {0};
    g_autofree char *none = define("", &plain);
    g_autofree char *none_either = define("name LANKY LEE\nbones arm=154\n", &lanky);
    assert_string_equal(none, "");
    assert_string_equal(none_either, "");
    assert_string_equal(lanky.name, "LANKY LEE");
    assert_in_range(lanky.builds[0].moves[ACTION_LIGHT].box.x -
                        plain.builds[0].moves[ACTION_LIGHT].box.x,
                    50, 60);
    fighter_finish_character(&plain);
    fighter_finish_character(&lanky);
}

TEST(a_mistake_in_a_definition_is_named) {
    static const char *const cases[][2] = {
        {"\nmove ligth damage=3", "2: \"ligth\" is not known here; did you mean light?"},
        {"body walk=fast", "\"fast\" is not the numbers"},
        {"body hight=3", "\"hight=3\" is not a KEY=VALUE"},
        {"part arm\nsolid teal 0,0 1,1 2,0", "\"teal\" is not a colour"},
        {"solid skin 0,0 1,1", "needs a part line"},
        {"colour skin red", "\"red\" is not a colour"},
        {"show idle nothing", "\"nothing\" is not a pose"},
        {"pose stance breath", "starts from itself"},
        {"show light jab1", "\"light\" needs a show line"},
        {"strike light", "is not known here"},
        {"dance now", "does not start any kind of line"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct character character = {0};
        g_autofree char *problems = define(cases[i][0], &character);
        assert_contains(problems, cases[i][1]);
        fighter_finish_character(&character);
    }
}

TEST(every_phase_of_a_ladder_draws_and_plays_only_sounds_that_exist) {
    struct mixer *mixer = mixer_create(100);
    struct frame *frame = frame_create((struct frame_shape){320, 200, 90});
    struct match_setup setup = {.players = 1, .seed = 2, .computer = {true}, .skill = SKILL_BEST};
    struct shown *shown = shown_create(matches_start(&fighter_game, setup, "difficulty=easy"),
                                       (struct match_view_setup){mixer});
    const struct fighter_state *state = match_state(shown->match);
    unsigned drawn = 0;
    while (!match_finished(shown->match)) {
        shown_step(shown, (struct controls[MAX_PLAYERS]){0});
        if (state->phase_age == 20 && state->bout == BOUT_COUNT - 1) {
            match_view_draw(shown->view, frame_canvas(frame));
            frame_render(frame);
            drawn |= 1U << state->phase;
        }
    }
    assert_int_equal(drawn, (2U << PHASE_ENDING) - 1);
    assert_int_equal(sprite_cache_counts(frame_sprites(frame)).failed, 0);
    assert_int_equal(mixer_unknown_names(mixer), 0);
    shown_destroy(shown);
    frame_destroy(frame);
    mixer_destroy(mixer);
}

RUN_TESTS(T(the_shipped_fighters_load_and_differ),
          T(a_blow_is_drawn_exactly_while_it_is_live_and_ends_where_its_box_ends),
          T(no_picture_is_cut_off_by_its_sprite),
          T(a_new_fighter_is_only_text_and_longer_arms_reach_further),
          T(a_mistake_in_a_definition_is_named),
          T(every_phase_of_a_ladder_draws_and_plays_only_sounds_that_exist))
