// Checks deluxe snake's picture and sound, in every scene and each shape of screen.
#include "games/snake/content/deluxe/load.h"
#include "games/snake/render/deluxe/layout.h"
#include "games/snake/render/deluxe/view.h"
#include "gfx/frame.h"
#include "support/matches.h"
#include "support/testing.h"
#include "support/viewed_match.h"

enum {
    SHAPES = 3,
};

// In the field's units, the head is 27 across and has an outline of 2.4.
static const double head_width = 31.8;
static const struct frame_shape shapes[SHAPES] = {
    {.width = 256, .height = 144}, {.width = 192, .height = 144}, {.width = 144, .height = 256}};
static struct frame *frames[SHAPES];
static struct mixer *mixer;

static void open_outputs(void) {
    mixer = mixer_create(100);
    for (int i = 0; i < SHAPES; i++) {
        frames[i] = frame_create(shapes[i]);
    }
}

static void close_outputs(void) {
    assert_int_equal(mixer_unknown_names(mixer), 0);
    g_clear_pointer(&mixer, mixer_destroy);
    for (int i = 0; i < SHAPES; i++) {
        assert_int_equal(sprite_cache_counts(frame_sprites(frames[i])).failed, 0);
        frame_destroy(frames[i]);
    }
}

static struct viewed_match *start(int stage, int players, const char *more) {
    g_autofree char *options = g_strdup_printf("rules=deluxe stage=%d %s", stage, more);
    struct match_setup setup = {
        .players = players, .seed = 1, .computer = {true, true}, .skill = SKILL_BEST};
    return viewed_match_create(matches_start(game_find(games, "snake"), setup, options),
                               (struct match_view_setup){.mixer = mixer});
}

// Returns a bit for each phase that was drawn.
static unsigned show(struct viewed_match *viewed, int ticks, int shape) {
    const struct maze_state *state = match_state(viewed->match);
    unsigned phases = 0;
    for (int tick = 0; tick < ticks; tick++) {
        viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){0});
        if (tick % 173 == 0 || state->phase_age == 50) {
            match_view_draw(viewed->view, frame_canvas(frames[shape]));
            frame_render(frames[shape]);
            phases |= 1U << state->phase;
        }
    }
    return phases;
}

TEST(every_stage_is_drawn_with_its_twist) {
    open_outputs();
    for (int stage = 1; stage <= SNAKE_STAGES; stage++) {
        struct viewed_match *viewed = start(stage, 1 + stage % 2, "");
        ((struct maze_state *)matches_state(viewed->match))->fruit_eaten = TWIST_FRUIT;
        assert_true(show(viewed, 700, stage % SHAPES) & 1U << PHASE_PLAY);
        assert_non_null(mixer_tune(mixer));
        viewed_match_destroy(viewed);
    }
    close_outputs();
}

TEST(every_phase_and_the_story_are_drawn_in_every_shape) {
    open_outputs();
    for (int shape = 0; shape < SHAPES; shape++) {
        struct viewed_match *viewed = start(SNAKE_STAGES, 2, "");
        unsigned phases = show(viewed, 500, shape);
        ((struct maze_state *)matches_state(viewed->match))->mongoose.mode = MONGOOSE_BEATEN;
        phases |= show(viewed, 500 + ENDING_TICKS, shape);
        viewed_match_destroy(viewed);

        viewed = start(1, 2, "mode=duel");
        struct maze_state *state = matches_state(viewed->match);
        state->clock = state->snakes[0].rounds = ROUNDS_TO_WIN - 1;
        state->snakes[1].length--;
        phases |= show(viewed, 300, shape);
        assert_int_equal(phases, (2U << PHASE_ENDING) - 1);
        for (int age = 0; age <= STORY_TICKS; age += STORY_TICKS / 3) {
            viewed->match->game->art->draw_story(frame_canvas(frames[shape]), age);
            frame_render(frames[shape]);
        }
        viewed_match_destroy(viewed);
    }
    close_outputs();
}

TEST(every_event_has_a_sound_that_exists) {
    open_outputs();
    struct viewed_match *viewed = start(1, 2, "");
    for (int kind = 0; kind < MAZE_EVENT_KINDS; kind++) {
        bool is_strike = kind == MAZE_STRIKE_WARNED || kind == MAZE_STRIKE_LANDED;
        int last = is_strike                                        ? STRIKE_RUSH
                   : kind == MAZE_REGREW || kind == MAZE_FRUIT_CAME ? 1
                                                                    : TWIST_KINDS - 1;
        for (int value = 1; value <= last; value++) {
            struct events events = {{{kind, .value = value, .tick = 100 * kind + value}}, 1};
            match_view_update(viewed->view, &events);
        }
    }
    viewed_match_destroy(viewed);
    close_outputs();
}

TEST(the_head_is_large_and_the_maze_fills_most_of_every_screen) {
    static const double widths[] = {1280, 1152, 960, 405};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        struct maze_layout layout = snake_lay_out_maze(widths[i], false);
        assert_true(head_width * layout.cell / CELL >= fmin(widths[i], CANVAS_HEIGHT) / 14);
        assert_true(layout.field.width * layout.field.height > 0.55 * widths[i] * CANVAS_HEIGHT);
    }
}

TEST(an_upright_screen_turns_the_controls_with_the_maze) {
    struct viewed_match *viewed = start(1, 1, "");
    const struct game_renderer *renderer = viewed->match->rule_set->renderer;
    struct controls pushed = {HELD_UP | HELD_BUTTON1, .move_x = 5, .touching = true, .touch_y = 70};
    struct controls meant = {HELD_LEFT | HELD_BUTTON1, .move_y = 5, .touching = true,
                             .touch_x = 70};
    struct controls upright = renderer->turn_controls(pushed, 405);
    struct controls wide = renderer->turn_controls(pushed, 1280);
    assert_true(controls_equal(&upright, &meant));
    assert_true(controls_equal(&wide, &pushed));
    viewed_match_destroy(viewed);
}

RUN_TESTS(T(every_stage_is_drawn_with_its_twist),
          T(every_phase_and_the_story_are_drawn_in_every_shape),
          T(every_event_has_a_sound_that_exists),
          T(the_head_is_large_and_the_maze_fills_most_of_every_screen),
          T(an_upright_screen_turns_the_controls_with_the_maze))
