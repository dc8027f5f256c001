// Every game in the list keeps these promises, in each of its rule sets and modes.
#include "gfx/frame.h"
#include "support/matches.h"
#include "support/testing.h"
#include "support/viewed_match.h"

// Plays at random while it checks the invariants, and returns a hash of the states on the way.
static uint64_t play_at_random(struct match *match, uint64_t seed, int ticks) {
    struct rng rng = rng_seeded(seed, 'f');
    struct controls controls[MAX_PLAYERS] = {0};
    struct hash history = hash_start();
    const struct game *game = match->game;
    for (int tick = 0; tick < ticks && !match_finished(match); tick++) {
        struct events events;
        matches_random_controls(&rng, &controls[0]);
        matches_random_controls(&rng, &controls[1]);
        bool was_over = match_status(match).over;
        match_step(match, controls, &events);
        const char *broken =
            match->rule_set->rules->check_invariants(match_state(match), match->content);
        if (broken) {
            fail_msg("%s, seed %d, tick %d: %s", game->id, (int)seed, tick, broken);
        }
        assert_true(match_status(match).over || !was_over);
        if (tick % 10 == 0) {
            hash_int(&history, (int64_t)match_hash(match));
        }
    }
    return history.value;
}

static uint64_t hash_of_random_play(struct match_setup setup, uint64_t controls_seed) {
    struct match *match = matches_create(setup);
    uint64_t history = play_at_random(match, controls_seed, 600);
    match_destroy(match);
    return history;
}

static void check_repeatable(struct match_setup setup) {
    uint64_t history = hash_of_random_play(setup, 1);
    assert_int_equal(hash_of_random_play(setup, 1), history);
    assert_int_not_equal(hash_of_random_play(setup, 2), history);
}

TEST(the_same_seed_and_controls_give_the_same_hash) {
    matches_for_each_mode(NULL, check_repeatable);
}

// The first match is destroyed before the second plays, so that a pointer into it would show.
static void check_rewind(struct match_setup setup) {
    struct match *first = matches_create(setup);
    g_autofree void *snapshot = g_malloc(match_snapshot_size(first));
    for (int round = 0; round < 8; round++) {
        struct match *second = matches_create(setup);
        match_save(first, snapshot);
        match_load(second, snapshot);
        uint64_t history = play_at_random(first, round, 90);
        g_autoptr(json_t) line = match_describe(first);
        match_destroy(first);
        assert_int_equal(play_at_random(second, round, 90), history);
        g_autoptr(json_t) again = match_describe(second);
        assert_true(json_equal(line, again));
        first = second;
    }
    match_destroy(first);
}

TEST(saving_rewinding_and_stepping_again_agree) {
    matches_for_each_mode(NULL, check_rewind);
}

static void check_invariants(struct match_setup setup) {
    for (setup.seed = 1; setup.seed <= 12; setup.seed++) {
        // The computer gets further into a game than chance would.
        setup.computer[0] = setup.computer[1] = true;
        struct match *match = matches_create(setup);
        matches_hold(match, setup.seed % 4 == 0 ? 1500 : 0, 0, 0);
        play_at_random(match, setup.seed, 1200);
        match_destroy(match);
    }
}

TEST(random_controls_never_break_an_invariant) {
    matches_for_each_mode(NULL, check_invariants);
}

static uint64_t hash_of_computer_play(struct match_setup setup) {
    setup.computer[0] = setup.computer[1] = true;
    struct match *match = matches_create(setup);
    matches_hold(match, 400, 0, 0);
    uint64_t hash = match_hash(match);
    match_destroy(match);
    return hash;
}

static void check_computer(struct match_setup setup) {
    uint64_t hash = hash_of_computer_play(setup);
    assert_int_equal(hash_of_computer_play(setup), hash);
    setup.seed++;
    assert_int_not_equal(hash_of_computer_play(setup), hash);
}

TEST(the_computer_repeats_itself_for_a_seed_and_varies_between_seeds) {
    matches_for_each_mode(NULL, check_computer);
}

static GBytes *picture_of(const struct viewed_match *viewed, struct frame *frame,
                          uint32_t background) {
    canvas_fill(frame_canvas(frame), canvas_whole(frame_canvas(frame)->width), background, 1);
    match_view_draw(viewed->view, frame_canvas(frame));
    frame_render(frame);
    assert_int_equal(sprite_cache_counts(frame_sprites(frame)).failed, 0);
    cairo_surface_t *pixels = frame_pixels(frame);
    return g_bytes_new(cairo_image_surface_get_data(pixels),
                       (size_t)cairo_image_surface_get_stride(pixels) *
                           cairo_image_surface_get_height(pixels));
}

static void check_view(struct match_setup setup) {
    static const struct frame_shape shapes[] = {{480, 270}, {320, 240, 180, 5}, {480, 270, 90}};
    struct mixer *mixer = mixer_create(100);
    setup.computer[0] = setup.computer[1] = true;
    setup.skill = SKILL_BEGINNER;
    struct viewed_match *viewed =
        viewed_match_create(matches_create(setup), (struct match_view_setup){mixer});
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        struct frame *frame = frame_create(shapes[i]);
        g_autoptr(GBytes) on_black = picture_of(viewed, frame, 0);
        g_autoptr(GBytes) on_white = picture_of(viewed, frame, 0xffffff);
        if (!g_bytes_equal(on_black, on_white)) {
            fail_msg("%s (%s) leaves part of canvas %d unpainted", setup.options->game->id,
                     game_rule_set(setup.options)->name, i);
        }
        frame_destroy(frame);
        for (int tick = 0; tick < 700; tick++) {
            viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){0});
        }
    }
    mixer_play_tune(mixer, setup.options->game->title_tune);
    assert_int_equal(mixer_unknown_names(mixer), 0);
    viewed_match_destroy(viewed);
    mixer_destroy(mixer);
}

TEST(a_view_covers_any_canvas_and_plays_only_sounds_that_exist) {
    matches_for_each_mode(NULL, check_view);
}

TEST(every_game_tests_that_its_hash_covers_its_state) {
    for (int i = 0; i < game_count; i++) {
        g_autofree char *path = g_strdup_printf("tests/games/%s/test_state.c", games[i]->id);
        g_autofree char *call = g_strdup_printf("check_state_hash(\"%s\"", games[i]->id);
        g_autofree char *source = NULL;
        if (!g_file_get_contents(path, &source, NULL, NULL)) {
            fail_msg("%s is missing; tests/games/state_hash.h says what goes in it", path);
        }
        assert_contains(source, call);
    }
}

RUN_TESTS(T(every_game_tests_that_its_hash_covers_its_state),
          T(the_same_seed_and_controls_give_the_same_hash),
          T(saving_rewinding_and_stepping_again_agree), T(random_controls_never_break_an_invariant),
          T(the_computer_repeats_itself_for_a_seed_and_varies_between_seeds),
          T(a_view_covers_any_canvas_and_plays_only_sounds_that_exist))
