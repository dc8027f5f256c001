// Tests the picture of deluxe rabbit.
#include <string.h>

#include "games/rabbit/deluxe/game.h"
#include "games/rabbit/render/deluxe/layout.h"
#include "gfx/frame.h"
#include "support/viewed_match.h"

static const struct frame_shape shapes[] = {{256, 144}, {192, 144}, {144, 256}};

static void render(struct frame *frame) {
    frame_render(frame);
    assert_int_equal(sprite_cache_counts(frame_sprites(frame)).failed, 0);
}

// Plays to the end, and draws the first frame of each new thing.
static void draw_whole_game(const char *options, int players, struct frame_shape shape) {
    struct mixer *mixer = mixer_create(100);
    struct match_setup setup = {
        .players = players, .seed = 1, .computer = {true, true}, SKILL_BEST};
    struct viewed_match *viewed =
        viewed_match_create(start_deluxe(setup, options), (struct match_view_setup){mixer});
    const struct rabbit_deluxe_state *state = state_of(viewed->match);
    struct frame *frame = frame_create(shape);
    uint64_t seen = 0;
    while (!match_finished(viewed->match)) {
        viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){0});
        uint64_t features = match_game_progress(viewed->match).features;
        bool pause = state->over ? viewed->match->progress.closing % 270 == 100
                                 : state->step != STEP_PLAY && state->clock == 150;
        if (pause || features & ~seen || viewed->match->progress.tick % 1999 == 0) {
            match_view_draw(viewed->view, frame_canvas(frame));
            render(frame);
        }
        seen |= features;
    }
    assert_int_equal(mixer_unknown_names(mixer), 0);
    frame_destroy(frame);
    viewed_match_destroy(viewed);
    mixer_destroy(mixer);
}

TEST(a_whole_game_and_a_duel_draw_in_every_shape_with_no_unknown_sound) {
    draw_whole_game("", 1, shapes[0]);
    draw_whole_game("stage=8", 2, shapes[1]);
    draw_whole_game("stage=8 mode=duel", 2, shapes[2]);
}

TEST(the_story_draws_in_every_shape) {
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        struct frame *frame = frame_create(shapes[i]);
        for (int age = 0; age <= STORY_TICKS; age += 140) {
            rabbit_game.art->draw_story(frame_canvas(frame), age);
            render(frame);
        }
        frame_destroy(frame);
    }
}

// Returns the brightest or the mean level, from 0 to 255, in a square of the canvas. Red counts for
// as little as it does to someone who cannot see it.
static double brightness(struct frame *frame, struct vec at, int radius, bool brightest) {
    cairo_surface_t *pixels = frame_pixels(frame);
    struct vec middle = canvas_to_screen(frame_canvas(frame), at);
    double sum = 0;
    double most = 0;
    for (int y = (int)middle.y - radius; y < (int)middle.y + radius; y++) {
        for (int x = (int)middle.x - radius; x < (int)middle.x + radius; x++) {
            uint32_t pixel;
            memcpy(&pixel,
                   cairo_image_surface_get_data(pixels) +
                       y * cairo_image_surface_get_stride(pixels) + x * sizeof(pixel),
                   sizeof(pixel));
            double level =
                0.1 * (pixel >> 16 & 0xff) + 0.8 * (pixel >> 8 & 0xff) + 0.1 * (pixel & 0xff);
            sum += level;
            most = fmax(most, level);
        }
    }
    return brightest ? most : sum / (4 * radius * radius);
}

TEST(a_hammer_and_its_warning_stand_out_by_brightness_alone_even_in_the_dark) {
    static const char *const waves[] = {"wave 2\n", "wave 2 low-light\n"};
    struct frame *frame = frame_create((struct frame_shape){320, 240});
    struct board_layout board = rabbit_deluxe_layout(frame_canvas(frame)->width, 1).boards[0];
    for (int i = 0; i < COUNT_OF(waves); i++) {
        g_autofree char *text =
            g_strconcat("stage lake\ntitle T\ntune lake 30 3\n", waves[i], "rows H.H H.H\n", NULL);
        struct match *match = start_with_rounds(1, "", text);
        wait_until(match, 101);
        state_of(match)->rabbits[0].lane = 0;
        struct viewed_match *viewed = viewed_match_create(match, (struct match_view_setup){0});
        match_view_draw(viewed->view, frame_canvas(frame));
        render(frame);
        struct vec hammer = rabbit_board_point(&board, (struct vec){2, 49 / 90.0});
        struct vec empty = rabbit_board_point(&board, (struct vec){1, 49 / 90.0});
        assert_true(brightness(frame, hammer, 12, true) > brightness(frame, empty, 12, true) + 120);
        struct vec warned = vec_add(rabbit_hole_point(&board, 2), (struct vec){0, -20});
        struct vec safe = vec_add(rabbit_hole_point(&board, 1), (struct vec){0, -20});
        assert_true(brightness(frame, warned, 4, false) > brightness(frame, safe, 4, false) + 60);
        viewed_match_destroy(viewed);
    }
    frame_destroy(frame);
}

TEST(the_field_fills_most_of_any_screen_and_the_rabbit_is_big_enough) {
    for (int width = 380; width <= 1280; width += 5) {
        for (int boards = 1; boards <= 2; boards++) {
            struct deluxe_layout layout = rabbit_deluxe_layout(width, boards);
            struct rect safe = rect_inset(canvas_safe_area(width), -0.01);
            assert_true(layout.field.width > 0.55 * width);
            assert_true(78 * layout.boards[0].scale >= MIN(width, CANVAS_HEIGHT) / 14.0);
            assert_true(layout.scores[0].x >= safe.x && layout.scores[0].width >= 100);
            assert_true(layout.scores[0].x + layout.scores[0].width < layout.scores[1].x);
        }
    }
}

RUN_TESTS(T(a_whole_game_and_a_duel_draw_in_every_shape_with_no_unknown_sound),
          T(the_story_draws_in_every_shape),
          T(a_hammer_and_its_warning_stand_out_by_brightness_alone_even_in_the_dark),
          T(the_field_fills_most_of_any_screen_and_the_rabbit_is_big_enough))
