// Checks the picture and sound of the deluxe rules: every scene in every shape, and each warning.
#include "engine/match_view.h"
#include "games/tanks/deluxe/fixture.h"
#include "games/tanks/rules/deluxe/actors/boss.h"
#include "gfx/frame.h"
#include "sound/voice.h"

static const struct frame_shape shapes[] = {{256, 144}, {192, 144}, {144, 256}};

static void draw(const struct match_view *view, struct frame *frame) {
    match_view_draw(view, frame_canvas(frame));
    frame_render(frame);
    assert_int_equal(sprite_cache_counts(frame_sprites(frame)).failed, 0);
}

// Plays a match to its tally or its end, and draws it in each new phase and now and then between.
static void watch(const char *options, struct frame *frame, struct mixer *mixer) {
    start(
        (struct match_setup){
            .players = 2, .seed = 1, .skill = SKILL_BEST, .computer = {true, true}},
        options);
    struct match_view *view = match_view_create(match, (struct match_view_setup){mixer});
    int first = state->stage;
    for (int tick = 0; state->stage == first && !match_finished(match); tick++) {
        one->lives = state->mode == BATTLE_CAMPAIGN ? 2 : one->lives;
        state->base_health = 3;
        hold(1, 0, 0);
        match_view_update(view, &events);
        if (state->phase_ticks == 100 || tick % 900 == 899) {
            draw(view, frame);
        }
    }
    match_view_destroy(view);
}

TEST(every_scene_draws_in_every_shape_and_plays_only_sounds_that_exist) {
    static const char *const matches[] = {"stage=4",  "stage=8",  "stage=12",
                                          "stage=10", "stage=11", "mode=flag map=lagoon"};
    struct mixer *mixer = mixer_create(100);
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        struct frame *frame = frame_create(shapes[shape]);
        watch(matches[2], frame, mixer);
        assert_true(state->cleared);
        for (int i = shape; i < COUNT_OF(matches); i += COUNT_OF(shapes)) {
            if (i != 2) {
                watch(matches[i], frame, mixer);
            }
        }
        for (int age = 0; age <= STORY_TICKS; age += 101) {
            tanks_game.art->draw_story(frame_canvas(frame), age);
            frame_render(frame);
        }
        frame_destroy(frame);
    }
    assert_int_equal(mixer_unknown_names(mixer), 0);
    mixer_destroy(mixer);
}

static int count_red_pixels(struct frame *frame) {
    struct match_view *view = match_view_create(match, (struct match_view_setup){0});
    draw(view, frame);
    match_view_destroy(view);
    cairo_surface_t *surface = frame_pixels(frame);
    const uint8_t *bytes = cairo_image_surface_get_data(surface);
    int count = 0;
    for (int i = 0;
         i < cairo_image_surface_get_stride(surface) * cairo_image_surface_get_height(surface);
         i += 4) {
        count += bytes[i + 2] > 150 && bytes[i + 2] > bytes[i + 1] + 70;
    }
    return count;
}

TEST(every_warning_can_be_seen) {
    struct frame *frame = frame_create((struct frame_shape){480, 360});
    for (int kind = 0; kind < ENEMY_KINDS; kind++) {
        start_bare(1, "");
        struct enemy *enemy = add_enemy((enum enemy_kind)kind, 100, 100, CONTROL_DOWN);
        enemy->age = 60;
        int before = count_red_pixels(frame);
        enemy->aim_left = LEAST_WARNING_TICKS;
        if (kind == ENEMY_MORTAR) {
            battle_add_blast(battle(), BLAST_MORTAR, one->box, 60, OWNER_ENEMY);
        }
        assert_true(count_red_pixels(frame) > before + 60);
    }
    static const enum boss_attack attacks[] = {ATTACK_VOLLEY, ATTACK_FAN, ATTACK_RING,
                                               ATTACK_CHARGE};
    for (int i = 0; i < COUNT_OF(attacks); i++) {
        start_bare(1, "stage=8");
        battle_summon_boss(battle());
        battle_bring_boss_in(battle(), BOSS_ENTRANCE_TICKS);
        int before = count_red_pixels(frame);
        state->boss.action = BOSS_WARNING;
        state->boss.attack = attacks[i];
        state->boss.aim = (struct cell){0, UNIT};
        state->boss.lanes[0] =
            attacks[i] == ATTACK_CHARGE ? square_at(200, 200, 120) : (struct box){0};
        assert_true(count_red_pixels(frame) > before + 60);
    }
    frame_destroy(frame);
}

TEST(every_warning_can_be_heard_at_once) {
    static const struct event warnings[] = {{.kind = BATTLE_GATE_OPENED},
                                            {.kind = BATTLE_ENEMY_AIMED},
                                            {.kind = BATTLE_BOSS_WARNED},
                                            {BATTLE_FUSE_LIT, .value = BLAST_BARREL},
                                            {BATTLE_FUSE_LIT, .value = BLAST_MORTAR},
                                            {BATTLE_FUSE_LIT, .value = BLAST_BOMB},
                                            {BATTLE_FUSE_LIT, .value = BLAST_MINE}};
    start((struct match_setup){.players = 1}, "");
    for (int i = -1; i < COUNT_OF(warnings); i++) {
        struct mixer *mixer = mixer_create(100);
        struct match_view *view = match_view_create(match, (struct match_view_setup){mixer});
        int16_t samples[2 * SAMPLE_RATE / 10];
        int peak = 0;
        events = (struct events){.list = {warnings[max_int(i, 0)]}, .count = i >= 0};
        match_view_update(view, &events);
        mixer_render(mixer, samples, COUNT_OF(samples) / 2);
        for (int j = 0; j < COUNT_OF(samples); j++) {
            peak = max_int(peak, samples[j]);
        }
        assert_int_equal(peak > 1000, i >= 0);
        match_view_destroy(view);
        mixer_destroy(mixer);
    }
}

TEST(four_tunes_last_a_minute) {
    static const char *const tunes[] = {"tanks/dunes", "tanks/reeds", "tanks/frost", "tanks/siege"};
    struct mixer *mixer = mixer_create(100);
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        mixer_play_tune(mixer, tunes[i]);
        assert_true(mixer_tune(mixer)->length >= 60 * SAMPLE_RATE);
    }
    mixer_destroy(mixer);
}

TEST(the_field_fills_most_of_the_screen_and_a_tank_is_a_fourteenth_of_it) {
    static const double widths[] = {1280, 960, 405};
    start((struct match_setup){.players = 1}, "");
    for (int i = 0; i < COUNT_OF(widths); i++) {
        struct rect field = match->rule_set->renderer->field(widths[i]);
        assert_true(field.width * field.height > widths[i] * CANVAS_HEIGHT / 2);
        assert_true(field.width * TANK_SIDE / FIELD >= fmin(widths[i], CANVAS_HEIGHT) / 14);
    }
}

RUN_TESTS(T(every_scene_draws_in_every_shape_and_plays_only_sounds_that_exist),
          T(every_warning_can_be_seen), T(every_warning_can_be_heard_at_once),
          T(four_tunes_last_a_minute),
          T(the_field_fills_most_of_the_screen_and_a_tank_is_a_fourteenth_of_it))
