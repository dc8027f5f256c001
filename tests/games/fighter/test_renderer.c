// Tests that what is drawn agrees with the rules.
#include "games/fighter/content/names.h"
#include "games/fighter/fixture.h"
#include "games/fighter/render/actor/paint_figure.h"
#include "games/fighter/render/actor/timing.h"
#include "games/fighter/render/view.h"
#include "gfx/frame.h"
#include "support/viewed_match.h"

enum {
    // A figure is painted on a square of this many pixels, each of 4 field units, with its soles
    // three quarters of the way down.
    SIDE = 240,
};

static cairo_surface_t *paint(const struct fighter_figure *figure,
                              const struct figure_picture *picture) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, SIDE / 2.0, SIDE * 0.75);
    cairo_scale(cr, 0.25, 0.25);
    fighter_paint_figure(cr, figure, picture, 0);
    assert_int_equal(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    return surface;
}

// Returns how many pixels in this part of the field are at least half painted.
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

static void check_blow(const struct character *character, int action) {
    const struct animation *animation = &character->figure->animations[action];
    const struct move *move = &character->stats.moves[action];
    for (int age = 0; age < move_length(move); age++) {
        assert_int_equal(fighter_picture_index(animation, move, action, age) == animation->strike,
                         age >= move->startup && age < move->startup + move->active);
    }
    struct figure_picture picture = animation->pictures[animation->strike];
    picture.swing = (struct vec){0, -1000};
    cairo_surface_t *surface = paint(character->figure, &picture);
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
    for (int i = 0; i < bout_roster()->shipped; i++) {
        assert_true(bout_roster()->characters[i].stats.moves[ACTION_SPECIAL].box.x > 0);
        check_blow(&fighter_newest_roster(bout_library(), "classic")->characters[i], ACTION_ATTACK);
        for (int action = ACTION_LIGHT; action < ACTION_SPECIAL; action++) {
            check_blow(&bout_roster()->characters[i], action);
        }
    }
}

TEST(no_picture_is_cut_off_by_its_sprite) {
    for (int who = 0; who < bout_roster()->shipped; who++) {
        const struct fighter_figure *figure = bout_roster()->characters[who].figure;
        for (int action = 0; action < ACTION_COUNT; action++) {
            const struct animation *animation = &figure->animations[action];
            const struct figure_picture *picture =
                &animation->pictures[action_is_attack(action) ? animation->strike
                                                              : animation->count - 1];
            cairo_surface_t *surface = paint(figure, picture);
            int whole = painted(surface, (struct rect){-999, -999, 2000, 2000});
            int kept = painted(surface, fighter_figure_bounds(figure, picture));
            cairo_surface_destroy(surface);
            assert_true(whole > 1000);
            assert_int_equal(kept, whole);
        }
    }
}

TEST(every_phase_of_a_ladder_draws_and_plays_only_sounds_that_exist) {
    struct mixer *mixer = mixer_create(100);
    struct frame *frame = frame_create((struct frame_shape){320, 200, 90});
    struct match_setup setup = {.players = 1, .seed = 2, .computer = {true}, .skill = SKILL_BEST};
    struct viewed_match *viewed = viewed_match_create(
        matches_start(&fighter_game, setup, "difficulty=easy"), (struct match_view_setup){mixer});
    const struct fighter_state *state = match_state(viewed->match);
    unsigned drawn = 0;
    while (!match_finished(viewed->match)) {
        viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){0});
        if (state->phase_age == 20 && state->bout == BOUT_COUNT - 1) {
            match_view_draw(viewed->view, frame_canvas(frame));
            frame_render(frame);
            drawn |= 1U << state->phase;
        }
    }
    assert_int_equal(drawn, (2U << PHASE_ENDING) - 1);
    assert_int_equal(sprite_cache_counts(frame_sprites(frame)).failed, 0);
    assert_int_equal(mixer_unknown_names(mixer), 0);
    viewed_match_destroy(viewed);
    frame_destroy(frame);
    mixer_destroy(mixer);
}

// Renders the frame, and returns how many sprites have been painted once the painters are idle.
static int render_and_count(struct frame *frame) {
    frame_render(frame);
    sprite_cache_wait_until_idle(frame_sprites(frame),
                                 g_get_monotonic_time() + 60 * G_USEC_PER_SEC);
    return sprite_cache_counts(frame_sprites(frame)).painted;
}

TEST(every_pose_spark_and_shot_is_prefetched_while_nobody_moves) {
    // Classic's fighters on an upright screen are small, so the cache need not evict anything.
    struct frame *frame = frame_create((struct frame_shape){1280, 720, 90});
    struct viewed_match *viewed =
        viewed_match_create(bout_start(2, 1, "rules=classic").match, (struct match_view_setup){0});
    int prefetched = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){0});
        match_view_draw(viewed->view, frame_canvas(frame));
        prefetched = render_and_count(frame);
    }
    const struct canvas *canvas = frame_canvas(frame);
    double scale = fighter_field_box(canvas->width).width / FIELD_WIDTH;
    for (int i = 0; i < MAX_PLAYERS * ACTION_COUNT; i++) {
        struct actor actor = fighter_scene_actor(&viewed->view->scene, i % MAX_PLAYERS);
        actor.facing = i / MAX_PLAYERS % 2 ? -1 : 1;
        canvas_push_offset(canvas, (struct vec){0}, scale);
        for (int age = 0; age < SPARK_TICKS; age++) {
            struct spark spark = {i / 4 % SPARK_KIND_COUNT, {600, 300}, actor.facing, age};
            fighter_draw_actor(canvas, &actor, i / MAX_PLAYERS, 4 * age, spark.at);
            fighter_draw_shot(canvas, &actor, age, spark.at);
            fighter_draw_spark(canvas, &spark);
        }
        canvas_pop(canvas);
        assert_int_equal(render_and_count(frame), prefetched);
    }
    viewed_match_destroy(viewed);
    frame_destroy(frame);
}

RUN_TESTS(T(every_pose_spark_and_shot_is_prefetched_while_nobody_moves),
          T(a_blow_is_drawn_exactly_while_it_is_live_and_ends_where_its_box_ends),
          T(no_picture_is_cut_off_by_its_sprite),
          T(every_phase_of_a_ladder_draws_and_plays_only_sounds_that_exist))
