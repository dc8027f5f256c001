// Tests the picture and the sound.
#include <stdlib.h>
#include <string.h>

#include "games/rabbit/rabbit.h"
#include "games/rabbit/render/art/burrow.h"
#include "games/rabbit/render/art/menu_art.h"
#include "games/rabbit/render/layout.h"
#include "games/rabbit/render/palette.h"
#include "games/rabbit/rules/spawner.h"
#include "gfx/frame.h"
#include "gfx/sprite/paint.h"
#include "support/matches.h"
#include "support/testing.h"
#include "support/viewed_match.h"

static struct viewed_match *start(int players, const char *options, struct mixer *mixer,
                                  bool computer) {
    struct match_setup setup = {
        .players = players, .seed = 2, .computer = {computer, computer}, .skill = SKILL_BEST};
    return viewed_match_create(matches_start(&rabbit_game, setup, options),
                               (struct match_view_setup){mixer});
}

static void hold(struct viewed_match *viewed, int ticks, unsigned held) {
    for (int tick = 0; tick < ticks; tick++) {
        viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){{.held = held}});
    }
}

// Draws a frame, and returns the red of the pixel at a point of the field.
static int red_at(const struct viewed_match *viewed, struct frame *frame, struct vec point) {
    const struct canvas *canvas = frame_canvas(frame);
    match_view_draw(viewed->view, canvas);
    frame_render(frame);
    cairo_surface_t *pixels = frame_pixels(frame);
    cairo_surface_flush(pixels);
    struct rect field = rabbit_field(canvas->width);
    struct vec at =
        vec_add((struct vec){field.x, field.y}, vec_scale(point, field.width / RABBIT_WIDTH));
    at = canvas_to_screen(canvas, at);
    uint32_t pixel;
    memcpy(&pixel,
           cairo_image_surface_get_data(pixels) +
               (int)at.y * cairo_image_surface_get_stride(pixels) + (int)at.x * 4,
           sizeof(pixel));
    return pixel >> 16 & 0xff;
}

TEST(a_press_shows_on_the_next_frame) {
    struct viewed_match *viewed = start(1, "", NULL, false);
    struct frame *frame = frame_create((struct frame_shape){405, 720});
    struct vec doorway = {lane_centre(2) + 3, HOLE_Y - 24};
    assert_in_range(red_at(viewed, frame, doorway), 0, 100);
    hold(viewed, 1, HELD_BUTTON3);
    assert_in_range(red_at(viewed, frame, doorway), 200, 255);
    frame_destroy(frame);
    viewed_match_destroy(viewed);
}

TEST(in_arcade_a_shadow_darkens_just_the_burrows_that_the_next_row_will_strike) {
    struct frame *frame = frame_create((struct frame_shape){405, 720});
    for (int arcade = 0; arcade <= 1; arcade++) {
        struct viewed_match *viewed = start(1, arcade ? "" : "rules=classic", NULL, false);
        struct rabbit_state *state = matches_state(viewed->match);
        state->rows[0] = (struct row){.number = 1, .y = 420, .pattern = 1};
        state->rows[1] = (struct row){.number = 2, .y = 200, .pattern = 2};
        state->row_count = 2;
        for (int lane = 1; lane <= 2; lane++) {
            bool dark = red_at(viewed, frame, (struct vec){lane_centre(lane), HOLE_Y - 58}) < 128;
            assert_int_equal(dark, arcade && lane == 2);
        }
        viewed_match_destroy(viewed);
    }
    frame_destroy(frame);
}

// The original game ran faster on a faster screen, and this one must not.
TEST(the_speed_is_the_same_however_often_and_large_it_is_drawn) {
    static const int ticks_a_frame[] = {7, 50};
    for (int i = 0; i < COUNT_OF(ticks_a_frame); i++) {
        struct viewed_match *viewed = start(1, "rules=classic", NULL, false);
        struct frame *frame = frame_create((struct frame_shape){320 + 160 * i, 270});
        for (int tick = 0; tick < 140; tick++) {
            hold(viewed, 1, 0);
            if (tick % ticks_a_frame[i] == 0) {
                match_view_draw(viewed->view, frame_canvas(frame));
                frame_render(frame);
            }
        }
        assert_true(((const struct rabbit_state *)viewed->view->scene.state)->rows[0].y ==
                    3 * (140 - 72));
        frame_destroy(frame);
        viewed_match_destroy(viewed);
    }
}

TEST(the_scores_stay_in_the_safe_area_and_apart_at_any_width) {
    for (int width = 300; width <= 1700; width += 5) {
        for (int players = 1; players <= 2; players++) {
            struct rabbit_layout layout = rabbit_layout(width, players);
            struct rect safe = rect_inset(canvas_safe_area(width), -0.01);
            struct rect left = layout.huds[0].score;
            struct rect right = layout.huds[1].score;
            assert_true(rect_contains(safe, (struct vec){left.x, left.y}));
            assert_true(rect_contains(safe, (struct vec){right.x + right.width, right.y}));
            assert_true(left.x + left.width < right.x);
            assert_true(layout.boards == 1 || left.x + left.width < layout.stage.x);
        }
    }
    assert_int_equal(rabbit_layout(405, 2).boards, 1);
    assert_int_equal(rabbit_layout(960, 2).boards, 2);
}

// If the cache is large enough, a second run through the same scene paints nothing.
TEST(a_busy_night_fits_in_the_sprite_cache) {
    static const struct frame_shape shapes[] = {{480, 270}, {270, 480}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        struct frame *frame = frame_create(shapes[i]);
        int misses[2];
        for (int run = 0; run < 2; run++) {
            struct viewed_match *viewed = start(2, "", NULL, true);
            rabbit_begin_stage(matches_state(viewed->match), viewed->match->content, STAGE_LIMIT);
            for (int picture = 0; picture < 100; picture++) {
                hold(viewed, 7, 0);
                match_view_draw(viewed->view, frame_canvas(frame));
                frame_render(frame);
            }
            misses[run] = sprite_cache_counts(frame_sprites(frame)).late;
            viewed_match_destroy(viewed);
        }
        assert_int_equal(misses[1], misses[0]);
        frame_destroy(frame);
    }
}

// Plays some ticks, and returns the sum of the squares of their samples.
static double listen_to(struct viewed_match *viewed, int ticks, unsigned held) {
    double energy = 0;
    for (int tick = 0; tick < ticks; tick++) {
        int16_t samples[2 * SAMPLE_RATE / TICKS_PER_SECOND];
        hold(viewed, 1, held);
        mixer_render(viewed->view->scene.mixer, samples, COUNT_OF(samples) / 2);
        for (int i = 0; i < COUNT_OF(samples); i++) {
            energy += samples[i] * samples[i];
        }
    }
    return energy;
}

TEST(classic_has_music_in_play_and_sounds_for_a_hop_the_hit_and_the_end) {
    double opening[2];
    for (int hop = 0; hop <= 1; hop++) {
        struct mixer *mixer = mixer_create(100);
        struct viewed_match *viewed = start(1, "rules=classic", mixer, false);
        opening[hop] = listen_to(viewed, 10, hop ? HELD_RIGHT : 0);
        struct rabbit_state *state = matches_state(viewed->match);
        state->rows[state->row_count++] = (struct row){.number = 1, .y = STRIKE_Y, .pattern = 6};
        listen_to(viewed, 15, 0);
        double swing = listen_to(viewed, 5, 0);
        assert_true(listen_to(viewed, 5, 0) > 4 * swing);
        listen_to(viewed, 30, 0);
        double ending = listen_to(viewed, 5, 0);
        listen_to(viewed, 300, 0);
        assert_true(ending > 100 * listen_to(viewed, 5, 0));
        viewed_match_destroy(viewed);
        mixer_destroy(mixer);
    }
    assert_true(opening[0] > 0 && opening[1] > opening[0]);
}

// Returns true if the colour is within 2 of `wanted` in each channel.
static bool is_near(uint32_t colour, uint32_t wanted) {
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((int)(colour >> shift & 0xff) - (int)(wanted >> shift & 0xff)) > 2) {
            return false;
        }
    }
    return true;
}

TEST(each_character_of_the_title_has_a_gradient_of_its_own) {
    static const uint32_t ends[4][2] = {{LOGO_GOLD_TOP, LOGO_GOLD_BOTTOM},
                                        {LOGO_PINK_TOP, LOGO_PINK_BOTTOM},
                                        {LOGO_JADE_TOP, LOGO_JADE_BOTTOM},
                                        {LOGO_BLUE_TOP, LOGO_BLUE_BOTTOM}};
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, LOGO_WIDTH, LOGO_HEIGHT);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, LOGO_WIDTH / 2.0, LOGO_HEIGHT / 2.0);
    rabbit_paint_logo(cr);
    cairo_surface_flush(surface);
    // This counts the shades of each gradient that each character has a band of.
    for (int gradient = 0; gradient < 4; gradient++) {
        int shades[4] = {0};
        for (int step = 4; step < 20; step++) {
            uint32_t wanted = colour_mix(ends[gradient][0], ends[gradient][1], step / 20.0);
            int counts[4] = {0};
            for (int i = 0; i < LOGO_WIDTH * LOGO_HEIGHT; i++) {
                uint32_t pixel;
                memcpy(&pixel, cairo_image_surface_get_data(surface) + i * sizeof(pixel),
                       sizeof(pixel));
                counts[i % LOGO_WIDTH * 4 / LOGO_WIDTH] += is_near(pixel, wanted);
            }
            for (int character = 0; character < 4; character++) {
                shades[character] += counts[character] > 15;
            }
        }
        for (int character = 0; character < 4; character++) {
            assert_true(character == gradient ? shades[character] >= 2 : shades[character] == 0);
        }
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

TEST(a_whole_game_asks_only_for_sounds_that_exist) {
    struct mixer *mixer = mixer_create(100);
    for (int classic = 0; classic <= 1; classic++) {
        struct viewed_match *viewed = start(1, classic ? "rules=classic" : "", mixer, true);
        while (!match_finished(viewed->match)) {
            hold(viewed, 1, 0);
        }
        viewed_match_destroy(viewed);
    }
    assert_int_equal(mixer_unknown_names(mixer), 0);
    mixer_destroy(mixer);
}

RUN_TESTS(T(a_press_shows_on_the_next_frame),
          T(in_arcade_a_shadow_darkens_just_the_burrows_that_the_next_row_will_strike),
          T(the_speed_is_the_same_however_often_and_large_it_is_drawn),
          T(the_scores_stay_in_the_safe_area_and_apart_at_any_width),
          T(a_busy_night_fits_in_the_sprite_cache),
          T(classic_has_music_in_play_and_sounds_for_a_hop_the_hit_and_the_end),
          T(each_character_of_the_title_has_a_gradient_of_its_own),
          T(a_whole_game_asks_only_for_sounds_that_exist))
