// Tests the picture and the sound, and what a frame costs.
#include "games/dodger/fixture.h"
#include "games/dodger/render/layout.h"
#include "games/dodger/render/players.h"
#include "games/dodger/render/renderer.h"
#include "games/dodger/render/sound.h"
#include "games/dodger/render/view.h"
#include "gfx/frame.h"
#include "gfx/sprite/paint.h"
#include "support/viewed_match.h"

// Returns a view that takes over the fixture's match, and frees it when destroyed.
static struct viewed_match *start_view(struct fixture *fixture, struct mixer *mixer) {
    return viewed_match_create(g_steal_pointer(&fixture->match),
                               (struct match_view_setup){mixer, .calm = true});
}

static void play(struct viewed_match *viewed, int ticks, unsigned held) {
    for (int tick = 0; tick < ticks; tick++) {
        viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){{held}});
    }
}

TEST(the_trail_is_the_last_60_places_blown_by_the_wind) {
    struct fixture fixture = fixture_open_empty("rules=classic", 1);
    fixture.tuning->growth = 0;
    struct viewed_match *viewed = start_view(&fixture, NULL);
    const struct dodger_animation *animation =
        ((struct dodger_view *)viewed->view->scene.view)->animations;
    play(viewed, 200, 0);
    assert_int_equal(animation->trail_count, 60);
    for (int i = 0; i < 60; i++) {
        assert_same(animation->trail[i].x, 450 - 1.3 * i);
        assert_same(animation->trail[i].y, 275 + i);
    }
    viewed_match_destroy(viewed);
}

// Checks each white spark, and returns how many there are.
static int check_sparks(const struct effects *effects, struct vec from, struct vec wind) {
    int count = 0;
    for (int i = 0; i < PARTICLE_LIMIT; i++) {
        const struct particle *spark = &effects->particles.items[i];
        if (spark->life > 0 && spark->shape == PARTICLE_GLOW) {
            assert_int_equal(spark->colour, COLOUR_WHITE);
            assert_int_equal(spark->life, 50);
            assert_same(vec_length(vec_sub(spark->at, from)), 10);
            assert_true(fabs(spark->speed.x) <= 4 && fabs(spark->speed.y) <= 4);
            assert_same(vec_length(vec_sub(spark->drift, wind)), 0);
            assert_same(spark->drag, 0.04);
            count++;
        }
    }
    return count;
}

TEST(a_burst_or_a_death_throws_10_to_25_white_sparks) {
    int least = 100;
    int most = 0;
    for (int seed = 0; seed < 200; seed++) {
        struct fixture fixture = fixture_open("rules=classic", 1, seed);
        fixture.first->powers[POWER_SHIELD] = seed % 2 * 300;
        fixture_put_dot(&fixture, 0, 0, 4);
        struct viewed_match *viewed = start_view(&fixture, NULL);
        play(viewed, 1, 0);
        int count = check_sparks(&viewed->view->effects, dodger_middle, dodger_wind(fixture.state));
        least = MIN(least, count);
        most = MAX(most, count);
        viewed_match_destroy(viewed);
    }
    assert_int_equal(least, 10);
    assert_int_equal(most, 25);
}

TEST(the_shield_shrinks_and_blinks_over_its_last_100_ticks) {
    g_auto(Fixture) fixture = fixture_open_empty("rules=classic", 1);
    int blinks = 0;
    int smallest = 16;
    for (int left = 300; left > 0; left--) {
        int radius = dodger_shield_radius(fixture.tuning, left);
        assert_true(left >= 100 ? radius == 16 : radius <= smallest);
        blinks += radius == 0 && dodger_shield_radius(fixture.tuning, left + 1) > 0;
        smallest = radius > 0 ? radius : smallest;
    }
    assert_int_equal(blinks, 5);
    assert_int_equal(smallest, 9);
}

TEST(the_tune_is_idle_then_calm_and_lively_while_shielded) {
    g_auto(Fixture) fixture = fixture_open_empty("rules=classic", 1);
    assert_string_equal(dodger_tune(fixture.state), "dodger/idle");
    fixture_wait(&fixture, 1);
    assert_string_equal(dodger_tune(fixture.state), "dodger/calm");
    fixture_give(&fixture, POWER_SHIELD);
    assert_string_equal(dodger_tune(fixture.state), "dodger/lively");
    fixture_wait(&fixture, 300);
    assert_string_equal(dodger_tune(fixture.state), "dodger/calm");
    fixture_play(&fixture, 1, (struct controls){.move_x = MOVE_LIMIT});
    assert_string_equal(dodger_tune(fixture.state), "dodger/idle");
}

TEST(every_event_plays_only_sounds_that_exist) {
    struct mixer *mixer = mixer_create(100);
    struct fixture fixture = fixture_open_empty("rules=arcade", 2);
    struct viewed_match *viewed = start_view(&fixture, mixer);
    fixture.second->lives = 0;
    fixture.first->powers[POWER_SHIELD] = 1;
    fixture.state->ticks = 1;
    for (int kind = 0; kind <= DODGER_WAVE_BEGAN; kind++) {
        for (int value = 0;
             value < (kind == DODGER_FORMATION_LAUNCHED ? FORMATION_SNARE : POWER_COUNT); value++) {
            struct events events = {{{kind, value % 2, dodger_middle, value}}, 1};
            dodger_renderer.update(&viewed->view->scene, &events);
        }
    }
    assert_int_equal(mixer_unknown_names(mixer), 0);
    viewed_match_destroy(viewed);
    mixer_destroy(mixer);
}

static uint32_t colour_at(const struct frame *frame, struct vec in_field) {
    cairo_surface_t *pixels = frame_pixels(frame);
    struct rect field = dodger_field(frame_canvas(frame)->width);
    double scale = field.width / DODGER_WIDTH;
    const uint32_t *all = (const uint32_t *)cairo_image_surface_get_data(pixels);
    long x = lround(field.x) + lround(in_field.x * scale);
    long y = lround(field.y) + lround(in_field.y * scale);
    return all[y * cairo_image_surface_get_width(pixels) + x] & 0xffffff;
}

TEST(classic_has_the_originals_colours) {
    struct frame *frame = frame_create((struct frame_shape){1280, 720});
    struct fixture fixture = fixture_open_empty("rules=classic", 1);
    fixture_put_dot(&fixture, 200, 0, 5);
    struct viewed_match *viewed = start_view(&fixture, NULL);
    play(viewed, 200, 0);
    fixture.first->powers[POWER_SHIELD] = 300;
    match_view_draw(viewed->view, frame_canvas(frame));
    frame_render(frame);
    struct vec trail = ((struct dodger_view *)viewed->view->scene.view)->animations[0].trail[22];
    assert_int_equal(colour_at(frame, dodger_middle), 0x8ff1ff);
    assert_int_equal(colour_at(frame, trail), 0x648d93);
    assert_int_equal(colour_at(frame, (struct vec){650, 275}), 0xff0000);
    fixture.state->pickups[POWER_SHIELD] = fixture_still_dot(&fixture, -200, 0, 9);
    match_view_draw(viewed->view, frame_canvas(frame));
    frame_render(frame);
    assert_int_equal(colour_at(frame, (struct vec){250, 275}), 0x167a66);
    assert_int_equal(colour_at(frame, (struct vec){258.5, 275}), 0x00ffcc);
    viewed_match_destroy(viewed);
    frame_destroy(frame);
}

TEST(the_score_does_not_depend_on_how_often_frames_are_drawn) {
    static const int ticks_per_frame[] = {1, 2, 7, 120};
    struct frame *frame = frame_create((struct frame_shape){320, 240});
    g_auto(Fixture) unseen = fixture_open("rules=classic", 1, 1);
    fixture_play(&unseen, 60, (struct controls){HELD_LEFT});
    for (int i = 0; i < COUNT_OF(ticks_per_frame); i++) {
        struct fixture fixture = fixture_open("rules=classic", 1, 1);
        struct viewed_match *viewed = start_view(&fixture, NULL);
        for (int tick = 0; tick < 60; tick++) {
            play(viewed, 1, HELD_LEFT);
            if (tick % ticks_per_frame[i] == 0) {
                match_view_draw(viewed->view, frame_canvas(frame));
                frame_render(frame);
            }
        }
        assert_same(fixture.first->score, unseen.first->score);
        viewed_match_destroy(viewed);
    }
    frame_destroy(frame);
}

TEST(the_field_keeps_its_shape_inside_the_margin_of_any_screen) {
    for (int width = 360; width <= 1720; width += 5) {
        struct rect field = dodger_field(width);
        struct rect safe = rect_inset(canvas_safe_area(width), -0.01);
        assert_same(field.width / field.height, 900.0 / 550);
        assert_true(rect_contains(safe, (struct vec){field.x, field.y}));
        assert_true(
            rect_contains(safe, (struct vec){field.x + field.width, field.y + field.height}));
    }
}

TEST(a_busy_storm_paints_under_two_new_sprites_a_frame) {
    struct frame *frame = frame_create((struct frame_shape){640, 360});
    struct fixture fixture = fixture_open("rules=arcade", 1, 1);
    fixture_wait_invulnerable(&fixture, 8 * 900 + 100);
    fixture.first->invulnerable_left = 1000;
    struct viewed_match *viewed = start_view(&fixture, NULL);
    match_view_draw(viewed->view, frame_canvas(frame));
    frame_render(frame);
    int before = sprite_cache_counts(frame_sprites(frame)).late;
    for (int tick = 0; tick < 200; tick++) {
        play(viewed, 1, 0);
        match_view_draw(viewed->view, frame_canvas(frame));
        frame_render(frame);
    }
    assert_string_equal(dodger_wave(fixture.tuning, fixture.state->wave)->name, "WHIRLWIND");
    assert_in_range(sprite_cache_counts(frame_sprites(frame)).late - before, 1, 2 * 200);
    viewed_match_destroy(viewed);
    frame_destroy(frame);
}

RUN_TESTS(T(the_trail_is_the_last_60_places_blown_by_the_wind),
          T(a_burst_or_a_death_throws_10_to_25_white_sparks),
          T(the_shield_shrinks_and_blinks_over_its_last_100_ticks),
          T(the_tune_is_idle_then_calm_and_lively_while_shielded),
          T(every_event_plays_only_sounds_that_exist), T(classic_has_the_originals_colours),
          T(the_score_does_not_depend_on_how_often_frames_are_drawn),
          T(the_field_keeps_its_shape_inside_the_margin_of_any_screen),
          T(a_busy_storm_paints_under_two_new_sprites_a_frame))
