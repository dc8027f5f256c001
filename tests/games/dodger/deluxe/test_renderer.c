// Tests the picture and the sound of deluxe.
#include "fixture.h"

#include <string.h>

#include "engine/match_view.h"
#include "games/dodger/render/deluxe/layout.h"
#include "games/dodger/render/deluxe/lights.h"
#include "games/dodger/render/deluxe/palette.h"
#include "games/dodger/render/deluxe/show.h"
#include "games/dodger/render/deluxe/view.h"
#include "gfx/frame.h"
#include "gfx/ui/text.h"

static const struct frame_shape shapes[] = {
    {.width = 160, 90}, {.width = 120, 90}, {.width = 90, 160}};

static void watch(struct game_under_test *game, struct match_view *view, int ticks) {
    for (; ticks > 0; ticks--) {
        hold(game, 1, 0);
        match_view_update(view, &game->events);
    }
}

static void draw(const struct match_view *view, struct frame *frame) {
    match_view_draw(view, frame_canvas(frame));
    frame_render(frame);
    assert_int_equal(sprite_cache_counts(frame_sprites(frame)).failed, 0);
}

static void check_text(const struct canvas *canvas, const char *text, struct rect box, double size,
                       bool cut) {
    (void)canvas;
    (void)box;
    if (cut || size < TEXT_SMALL - 0.5) {
        fail_msg("\"%s\" is cut off, or has a size of only %.1f", text, size);
    }
}

TEST(every_scene_draws_in_every_shape_with_legible_text_and_known_sounds) {
    GAME_UNDER_TEST game = start_game(
        (struct match_setup){.players = 2, .computer = {true, true}, .skill = SKILL_BEST}, 1);
    struct mixer *mixer = mixer_create(100);
    struct match_view *view =
        match_view_create(game.match, (struct match_view_setup){.mixer = mixer});
    struct frame *frames[COUNT_OF(shapes)];
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        frames[i] = frame_create(shapes[i]);
    }
    text_watch(check_text);
    while (!match_finished(game.match)) {
        const struct deluxe_state *state = game.state;
        game.state->sparks[0].lives = game.state->sparks[1].lives = 3;
        watch(&game, view, 1);
        int since_twist = state->fight_ticks - deluxe_wave_of(state, game.content)->twist_at;
        // Each wave has its own floor, which is slow to paint, so most are drawn in one shape.
        bool due =
            state->cleared ? view->scene.closing % 400 == 1
            : state->stage == STAGE_FIGHT
                ? since_twist % 3000 == 100
                : state->stage_age == 110 && (state->stage == STAGE_INTRO || state->wave % 5 == 0);
        for (int i = 0; due && i < COUNT_OF(shapes); i++) {
            if (state->wave % 5 == 0 || i == COUNT_OF(shapes) - 1 || state->wave == 1 + i) {
                draw(view, frames[i]);
            }
        }
    }
    assert_true(game.state->cleared);
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        for (int age = 0; age <= STORY_TICKS; age += 120) {
            dodger_game.art->draw_story(frame_canvas(frames[i]), age);
            frame_render(frames[i]);
        }
        assert_int_equal(sprite_cache_counts(frame_sprites(frames[i])).failed, 0);
        frame_destroy(frames[i]);
    }
    text_watch(NULL);
    assert_int_equal(mixer_unknown_names(mixer), 0);
    match_view_destroy(view);
    mixer_destroy(mixer);
}

TEST(the_field_fills_most_of_each_screen_and_the_glow_is_large_enough) {
    static const double widths[] = {1280, 960, 405};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        struct deluxe_layout layout = dodger_deluxe_layout(widths[i], false);
        assert_true(layout.field.width * layout.field.height > 0.6 * widths[i] * CANVAS_HEIGHT);
        assert_int_equal(layout.field.height > layout.field.width, widths[i] < CANVAS_HEIGHT);
        assert_true(SPARK_GLOW_RADIUS * layout.scale >= fmin(widths[i], CANVAS_HEIGHT) / 25);
    }
}

// Returns how the spark moves on a canvas of this width.
static struct vec motion_on_screen(struct controls controls, double width) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    struct deluxe_layout layout = dodger_deluxe_layout(width, false);
    for (int tick = 0; tick < 12; tick++) {
        step_with(&game, game.match->rule_set->renderer->turn_controls(controls, width),
                  (struct controls){0});
    }
    return vec_unit(vec_sub(dodger_on_canvas(&layout, game.spark->at),
                            dodger_on_canvas(&layout, dodger_middle)));
}

TEST(every_device_moves_the_spark_the_way_that_it_points_on_any_screen) {
    static const struct {
        struct controls controls;
        struct vec way;
    } cases[] = {
        {{.held = HELD_UP}, {0, -1}},
        {{.held = HELD_DOWN}, {0, 1}},
        {{.held = HELD_LEFT}, {-1, 0}},
        {{.held = HELD_RIGHT}, {1, 0}},
        {{.axis_x = 800}, {1, 0}},
        {{.axis_y = -800}, {0, -1}},
        {{.move_x = -4}, {-1, 0}},
        {{.move_y = 4}, {0, 1}},
        {{.touching = true, .touch_x = TOUCH_FULL, .touch_y = 5500}, {1, 0}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(dodger_dot_product(motion_on_screen(cases[i].controls, 405), cases[i].way) >
                    0.98);
        assert_true(dodger_dot_product(motion_on_screen(cases[i].controls, 1280), cases[i].way) >
                    0.98);
    }
}

TEST(the_music_gains_layers_with_the_multiplier_and_keeps_its_tune) {
    GAME_UNDER_TEST game = start_empty(1, 1);
    struct mixer *mixer = mixer_create(100);
    struct match_view *view =
        match_view_create(game.match, (struct match_view_setup){.mixer = mixer});
    const struct piece *tune = mixer_tune(mixer);
    assert_true(tune->length >= 60 * SAMPLE_RATE);
    game.spark->multiplier = 1000;
    watch(&game, view, 1);
    assert_ptr_equal(mixer_tune(mixer), tune);
    int top = 0;
    for (int i = 0; i < tune->note_count; i++) {
        top = MAX(top, tune->notes[i].layer);
    }
    assert_int_equal(((const struct deluxe_view *)view->scene.view)->layers, top);
    assert_true(top == 4 && dodger_layers_for(1) == 0);
    match_view_destroy(view);
    mixer_destroy(mixer);
}

// Returns a pixel's relative luminance, from 0 to 1, with these weights for red, green and blue.
static double luminance(uint32_t pixel, const double weights[3]) {
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        double level = (pixel >> (16 - 8 * i) & 0xff) / 255.0;
        sum += weights[i] * level * level;
    }
    return sum;
}

static uint32_t pixel_at(struct frame *frame, int x, int y) {
    cairo_surface_t *pixels = frame_pixels(frame);
    const uint32_t *all = (const void *)cairo_image_surface_get_data(pixels);
    return all[y * cairo_image_surface_get_stride(pixels) / 4 + x];
}

// The weights are those of ordinary sight, and of sight that lacks the red or the green cone.
static const double sights[][3] = {{0.21, 0.72, 0.07}, {0.11, 0.81, 0.08}, {0.27, 0.66, 0.07}};

TEST(every_enemy_is_much_lighter_than_every_floor_to_any_eye) {
    struct frame *frame = frame_create((struct frame_shape){.width = 240, 180});
    for (int wave = 1; wave <= DELUXE_WAVES; wave++) {
        GAME_UNDER_TEST game = start_empty(wave, 1);
        struct match_view *view = match_view_create(game.match, (struct match_view_setup){0});
        draw(view, frame);
        // This is in a cell of the grid near the middle, where the floor is lightest.
        uint32_t ground = pixel_at(frame, 148, 97);
        for (int sight = 0; sight < COUNT_OF(sights); sight++) {
            for (enum enemy_kind kind = 0; kind < ENEMY_KINDS; kind++) {
                double contrast = (luminance(dodger_enemy_colour(kind), sights[sight]) + 0.05) /
                                  (luminance(ground, sights[sight]) + 0.05);
                if (contrast < 3) {
                    fail_msg("enemy %d has a contrast of %.1f in wave %d", kind, contrast, wave);
                }
            }
        }
        match_view_destroy(view);
    }
    frame_destroy(frame);
}

enum {
    BLOCKS = 3, // Flashes are counted in each ninth of the screen.
    FLASH_FRAMES = 3 * TICKS_PER_SECOND,
};

// Returns the most flashes in any second. A flash is a rise and a fall, each of a tenth of white.
static int count_flashes(const double levels[FLASH_FRAMES]) {
    int turns[FLASH_FRAMES];
    int count = 0;
    int most = 0;
    double extreme = levels[0];
    int way = 0;
    for (int i = 1, first = 0; i < FLASH_FRAMES; i++) {
        double change = levels[i] - extreme;
        if (change * way > 0) {
            extreme = levels[i];
        } else if (fabs(change) >= 0.1) {
            way = change > 0 ? 1 : -1;
            extreme = levels[i];
            turns[count++] = i;
            while (turns[first] <= i - TICKS_PER_SECOND) {
                first++;
            }
            most = MAX(most, count - first);
        }
    }
    return (most + 1) / 2;
}

static int measure_flashes(struct game_under_test *game,
                           void (*meddle)(struct game_under_test *game, struct match_view *view)) {
    static double levels[BLOCKS * BLOCKS][FLASH_FRAMES];
    struct frame *frame = frame_create((struct frame_shape){.width = 192, 108});
    struct match_view *view = match_view_create(game->match, (struct match_view_setup){0});
    memset(levels, 0, sizeof(levels));
    for (int i = 0; i < FLASH_FRAMES; i++) {
        watch(game, view, 1);
        meddle(game, view);
        draw(view, frame);
        for (int y = 0; y < 108; y += 2) {
            for (int x = 0; x < 192; x += 2) {
                levels[y / 36 * BLOCKS + x / 64][i] +=
                    luminance(pixel_at(frame, x, y), sights[0]) / (32 * 18);
            }
        }
    }
    match_view_destroy(view);
    frame_destroy(frame);
    int most = 0;
    for (int block = 0; block < BLOCKS * BLOCKS; block++) {
        most = MAX(most, count_flashes(levels[block]));
    }
    return most;
}

static void strobe(struct game_under_test *game, struct match_view *view) {
    view->effects.flash_colour = COLOUR_WHITE;
    view->effects.since_flash = game->match->progress.tick % 12;
}

// The player sets off a gold gate five times a second, and is hit as often as the rules allow.
static void riot(struct game_under_test *game, struct match_view *view) {
    (void)view;
    game->spark->lives = 3;
    if (game->match->progress.tick % 12 == 0 && game->state->gate_count < GATE_LIMIT &&
        game->state->enemy_count < ENEMY_LIMIT && game->state->stage == STAGE_FIGHT) {
        place_gate(game, game->spark->at)->gold = true;
        place_enemy(game, ENEMY_MITE, game->spark->at);
    }
}

TEST(no_part_of_the_screen_flashes_more_than_three_times_a_second) {
    GAME_UNDER_TEST quiet = start_empty(1, 1);
    assert_in_range(measure_flashes(&quiet, strobe), 5, 6);

    GAME_UNDER_TEST busy = start_with_bot(10, SKILL_BEST, 1);
    hold(&busy, 600, 0);
    busy.state->boss.health = busy.state->boss.full_health / 8;
    assert_in_range(measure_flashes(&busy, riot), 0, 3);
    busy.state->boss.health = 0;
    assert_in_range(measure_flashes(&busy, riot), 0, 3);
}

RUN_TESTS(T(every_scene_draws_in_every_shape_with_legible_text_and_known_sounds),
          T(the_field_fills_most_of_each_screen_and_the_glow_is_large_enough),
          T(every_device_moves_the_spark_the_way_that_it_points_on_any_screen),
          T(the_music_gains_layers_with_the_multiplier_and_keeps_its_tune),
          T(every_enemy_is_much_lighter_than_every_floor_to_any_eye),
          T(no_part_of_the_screen_flashes_more_than_three_times_a_second))
