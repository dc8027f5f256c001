// Tests that what deluxe draws and plays agrees with its rules.
#include "base/assets.h"
#include "games/fighter/content/definition/definition.h"

#include "games/fighter/content/library.h"
#include "games/fighter/render/actor/paint_figure.h"
#include "games/fighter/render/deluxe/bout/playback.h"
#include "games/fighter/render/deluxe/camera.h"
#include "gfx/frame.h"
#include "support/matches.h"
#include "support/testing.h"
#include "support/viewed_match.h"

extern const struct game fighter_game;

enum {
    // A figure is painted on a square of this many pixels, each of PITCH field units, with its
    // soles three quarters of the way down.
    SIDE = 150,
    PITCH = 8,
};

static struct viewed_match *start(const char *options, struct mixer *mixer) {
    struct match_setup setup = {.players = 1, .seed = 2, .computer = {true}, .skill = SKILL_BEST};
    return viewed_match_create(matches_start(&fighter_game, setup, options),
                               (struct match_view_setup){mixer});
}

// Calls `check` with each fighter, the boss included.
static void for_each_fighter(void (*check)(const struct actor *actor,
                                           const struct move_list *list)) {
    struct viewed_match *viewed = start("rules=deluxe", NULL);
    const struct deluxe_content *content = viewed->view->scene.content;
    assert_in_range(content->fighter_count, 5, DELUXE_FIGHTER_LIMIT);
    for (int i = 0; i < content->fighter_count; i++) {
        check(&(struct actor){.character = content->characters[i]}, content->fighters[i]);
    }
    viewed_match_destroy(viewed);
}

// Returns the box around the pixels of a picture that are at least half painted, between two
// heights.
static struct rect painted(const struct fighter_figure *figure,
                           const struct figure_picture *picture, double top, double bottom) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, SIDE / 2.0, SIDE * 0.75);
    cairo_scale(cr, 1.0 / PITCH, 1.0 / PITCH);
    fighter_paint_figure(cr, figure, picture, 0);
    assert_int_equal(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(surface);
    struct vec low = {9999, 9999};
    struct vec high = {-9999, -9999};
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        struct vec at = {(i % SIDE - SIDE / 2.0 + 0.5) * PITCH, (row - SIDE * 0.75 + 0.5) * PITCH};
        if (pixels[i] >> 31 && at.y >= top && at.y <= bottom) {
            low = (struct vec){fmin(low.x, at.x), fmin(low.y, at.y)};
            high = (struct vec){fmax(high.x, at.x), fmax(high.y, at.y)};
        }
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return (struct rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static void check_blow(const struct actor *actor, const struct deluxe_move *move) {
    const struct fighter_figure *figure = actor->character->figure;
    struct playback playback = fighter_move_playback(actor, move, move->startup);
    // A swarm or a finale fills the box of a move that has one.
    if (playback.box.width == 0 || playback.clip->shot || playback.clip->finale) {
        return;
    }
    struct figure_picture picture =
        fighter_playback_picture(figure, &playback, fighter_playback_index(&playback));
    struct rect bounds = fighter_figure_bounds(figure, &picture);
    struct rect whole = painted(figure, &picture, -9999, 9999);
    assert_true(rect_contains(bounds, (struct vec){whole.x, whole.y}));
    assert_true(rect_contains(bounds, (struct vec){whole.x + whole.width, whole.y + whole.height}));

    // The limb itself must reach, without its smear and its flames.
    bool strikes = picture.striking >= 0;
    picture.smear = SMEAR_NONE;
    if (strikes) {
        picture.pose.props[PROP_AURA] = picture.pose.props[PROP_EFFECT] = (struct prop){0};
    }
    struct rect part = painted(figure, &picture, move->box.y, move->box.y + move->box.height);
    double beyond = part.x + part.width - (move->box.x + move->box.width);
    if (beyond < (strikes ? -20 : -40) || beyond > (strikes ? 36 : 70)) {
        fail_msg("%s's %s ends %.0f beyond its box", actor->character->id, move->id, beyond);
    }
}

static void check_moves(const struct actor *actor, const struct move_list *list) {
    for (const struct deluxe_move *move = list->moves; move < list->moves + list->move_count;
         move++) {
        const struct clip *clip = fighter_find_clip(actor->character->figure, move->family);
        if (!clip) {
            fail_msg("%s has no animation for %s", actor->character->id, move->id);
            return;
        }
        for (int age = 0; age < deluxe_move_length(move); age++) {
            struct playback playback = fighter_move_playback(actor, move, age);
            int index = fighter_playback_index(&playback);
            assert_int_equal(index >= clip->starts[1] &&
                                 index < clip->starts[clip->group_count - 1],
                             age >= move->startup && age < move->startup + move->active);
        }
        assert_true(!clip->victim || fighter_find_clip(actor->character->figure, clip->victim));
        check_blow(actor, move);
    }
}

TEST(every_move_has_a_blow_that_shows_while_it_is_active_and_ends_where_its_box_ends) {
    for_each_fighter(check_moves);
}

static void check_walk(const struct actor *actor, const struct move_list *list) {
    (void)list;
    const struct fighter_figure *figure = actor->character->figure;
    g_autoptr(GHashTable) strides = g_hash_table_new(NULL, NULL);
    for (int age = 0; age < TICKS_PER_SECOND; age++) {
        struct playback playback = fighter_playback(actor, "forward", age);
        struct pose pose =
            fighter_playback_picture(figure, &playback, fighter_playback_index(&playback)).pose;
        g_hash_table_add(strides, GINT_TO_POINTER(1000 * (int)pose.limbs[LIMB_FRONT].x +
                                                  (int)pose.limbs[LIMB_BACK].x));
    }
    assert_in_range(g_hash_table_size(strides), 8, CLIP_LIMIT);
}

TEST(a_walk_has_at_least_eight_pictures) {
    for_each_fighter(check_walk);
}

static void check_sounds(const struct actor *actor, const struct move_list *list) {
    (void)list;
    static const char *const needed[] = {"effort", "winded", "hurt", "out", "super", "win"};
    const struct fighter_figure *figure = actor->character->figure;
    struct mixer *mixer = mixer_create(100);
    for (guint i = 0; i < figure->clips->len; i++) {
        const struct clip *clip = figure->clips->pdata[i];
        g_autofree char *cry = g_strdup_printf(
            "fighter/%s_%s", figure->voice, clip->cry ? clip->cry : needed[i % COUNT_OF(needed)]);
        g_autofree char *sound =
            g_strconcat("fighter-deluxe/", clip->sound ? clip->sound : "whoosh", NULL);
        mixer_play_cry(mixer, cry, 0);
        mixer_play_effect(mixer, sound, 0, 0);
        g_autofree char *impact =
            g_strconcat("fighter-deluxe/", clip->impact ? clip->impact : "clang", NULL);
        mixer_play_effect(mixer, impact, 0, 0);
        if (mixer_unknown_names(mixer) > 0) {
            fail_msg("%s, %s or %s does not exist", cry, sound, impact);
        }
    }
    mixer_destroy(mixer);
}

TEST(every_cry_and_sound_that_an_animation_names_exists) {
    for_each_fighter(check_sounds);
}

TEST(a_mistake_in_an_animation_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"\nanimation wave stance nothing", "2: \"nothing\" is not a pose"},
        {"animation jab stance | jab1", "1: \"jab\" needs 1 to 32 pictures, in an odd number"},
        {"animation jab | jab1 | stance", "\"jab\" needs 1 to 32 pictures"},
        {"animation jab ticks=3", "\"jab\" needs 1 to 32 pictures"},
        {"animation jab ticks=0 stance", "\"jab\" needs ticks of 1 or more"},
        {"animation jab loop=1 stance", "a loop among its pictures"},
        {"animation jab burst=fier stance", "did you mean fire?"},
        {"animation jab shot=pie stance", "\"pie\" is not a part"},
        {"pose a prop=pie,lead\nanimation jab a", "\"pie\" is not a part"},
        {"pose a prop=shot,laed\nanimation jab a", "did you mean lead?"},
        {"pose a prop=shot\nanimation jab a", "expected a word such as lead"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct character character = {0};
        struct problems problems = {0};
        struct definition_text texts[] = {{"base", assets_find("fighters/shared/base.txt")->data},
                                          {"new", cases[i][0]}};
        assert_false(fighter_define(&character, texts, COUNT_OF(texts), &problems));
        g_autofree char *reported = testing_take_problems(&problems);
        assert_contains(reported, cases[i][1]);
        fighter_finish_character(&character);
    }
}

static void check_camera(const struct scene *scene, double canvas_width) {
    const struct deluxe_fighter_state *state = scene->state;
    struct rect seen = fighter_camera(scene, canvas_width).seen;
    assert_true(seen.x >= -ARENA_WIDTH / 2.0 - 2 && seen.x + seen.width <= ARENA_WIDTH / 2.0 + 2);
    for (int player = 0; player < deluxe_body_count(state); player++) {
        assert_true(rect_contains(rect_inset(seen, 20), field_point(state->bodies[player].x, 0)));
    }
}

// Returns a number for each scene that is worth drawing, or -1.
static int scene_number(const struct deluxe_fighter_state *state) {
    if (state->freeze == SUPER_FREEZE_TICKS / 2) {
        return DELUXE_CHEER + 1;
    }
    // The pages have tests of their own.
    bool is_page = state->phase == DELUXE_VERSUS || state->phase >= DELUXE_RESULT;
    if (is_page || state->phase_age != 30 || state->hit_stop > 0) {
        return -1;
    }
    return state->bonus.playing && state->phase == DELUXE_FIGHT ? DELUXE_CHEER + 2 : state->phase;
}

TEST(every_scene_of_a_ladder_draws_in_every_shape_with_both_fighters_in_view) {
    static const struct frame_shape shapes[] = {{320, 180, 0}, {240, 180, 0}, {320, 180, 90}};
    struct frame *frames[COUNT_OF(shapes)];
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        frames[i] = frame_create(shapes[i]);
    }
    struct mixer *mixer = mixer_create(100);
    struct viewed_match *viewed = start("rules=deluxe difficulty=easy bonus=yes", mixer);
    const struct scene *scene = &viewed->view->scene;
    unsigned drawn = 0;
    double leftmost = 0;
    double rightmost = 0;
    while (!match_status(viewed->match).over) {
        viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){0});
        int number = scene_number(scene->state);
        for (int i = 0; i < COUNT_OF(shapes); i++) {
            check_camera(scene, (double[]){1280, 960, 405}[i]);
            if (number >= 0 && !(drawn >> number & 1)) {
                match_view_draw(viewed->view, frame_canvas(frames[i]));
                frame_render(frames[i]);
            }
        }
        drawn |= number >= 0 ? 1U << number : 0;
        leftmost = fmin(leftmost, rect_centre(fighter_camera(scene, 1280).seen).x);
        rightmost = fmax(rightmost, rect_centre(fighter_camera(scene, 1280).seen).x);
    }
    assert_int_equal(drawn, (8U << DELUXE_CHEER) - 2);
    assert_true(rightmost - leftmost > 300);
    assert_int_equal(mixer_unknown_names(mixer), 0);
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        assert_int_equal(sprite_cache_counts(frame_sprites(frames[i])).failed, 0);
        frame_destroy(frames[i]);
    }
    viewed_match_destroy(viewed);
    mixer_destroy(mixer);
}

// Returns a hash of the pixels of one moment of a move.
static guint move_picture(struct frame *frame, const struct actor *actor,
                          const struct deluxe_move *move, int age) {
    const struct canvas *canvas = frame_canvas(frame);
    struct playback playback = fighter_move_playback(actor, move, age);
    canvas_fill(canvas, canvas_whole(canvas->width), COLOUR_GROUND, 1);
    fighter_draw_playback(canvas, actor, &playback, (struct vec){400, FLOOR});
    frame_render(frame);
    cairo_surface_t *pixels = frame_pixels(frame);
    g_autoptr(GBytes) bytes = g_bytes_new_static(cairo_image_surface_get_data(pixels),
                                                 (size_t)cairo_image_surface_get_stride(pixels) *
                                                     cairo_image_surface_get_height(pixels));
    return g_bytes_hash(bytes);
}

TEST(a_pack_shows_a_blow_in_each_borrowed_move_that_has_a_box) {
    struct problems problems = {0};
    struct library *library = fighter_open_library("tests/released/0.1.0/owner", &problems);
    assert_int_equal(problems.count, 0);
    const struct roster *roster = fighter_newest_roster(library, "deluxe");
    struct actor actor = {&roster->characters[fighter_find(roster, "tin")], .facing = 1};
    const struct move_list *list = actor.character->moves;
    struct frame *frame = frame_create((struct frame_shape){160, 90, 0});
    for (const struct deluxe_move *move = list->moves; move < list->moves + list->move_count;
         move++) {
        if (move->box.width > 0) {
            assert_int_not_equal(move_picture(frame, &actor, move, 0),
                                 move_picture(frame, &actor, move, move->startup));
        }
    }
    frame_destroy(frame);
    fighter_close_library(library);
}

RUN_TESTS(T(a_pack_shows_a_blow_in_each_borrowed_move_that_has_a_box),
          T(every_move_has_a_blow_that_shows_while_it_is_active_and_ends_where_its_box_ends),
          T(a_walk_has_at_least_eight_pictures),
          T(every_cry_and_sound_that_an_animation_names_exists),
          T(a_mistake_in_an_animation_is_named_with_its_line),
          T(every_scene_of_a_ladder_draws_in_every_shape_with_both_fighters_in_view))
