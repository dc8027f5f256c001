// Every game in the list keeps these promises, in each of its rule sets and modes.
#include "engine/replay/replay_file.h"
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
        matches_random_joins(match, &rng, controls);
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

static void check_stages(struct match_setup setup) {
    struct match *last = matches_start_at_stage(setup, 0);
    for (int stage = 2; stage <= match_game_progress(last).stages; stage++) {
        struct match *match = matches_start_at_stage(setup, stage);
        play_at_random(match, stage, 1500);
        match_destroy(match);
    }
    while (!match_game_progress(last).boss && !match_finished(last)) {
        matches_hold(last, 1, 0, 0);
    }
    play_at_random(last, 1, 3000);
    match_destroy(last);
}

TEST(nor_do_they_in_any_later_stage_or_at_the_last_boss) {
    matches_for_each_campaign(check_stages);
}

// Plays a tick in which a friend who can join presses start, and records it.
static void step_with_friend(struct match *match, struct replay *replay, struct rng *rng,
                             struct controls controls[MAX_PLAYERS]) {
    struct events events;
    matches_random_controls(rng, &controls[1]);
    controls[1].held &= ~HELD_START;
    controls[1].held |=
        match_status(match).can_join[1] && match->progress.tick > 300 ? HELD_START : 0;
    match_play_bots(match, controls);
    match_step(match, controls, &events);
    replay_record(replay, controls);
}

static void check_joining(struct match_setup setup) {
    const struct rule_set *rule_set = game_rule_set(setup.options);
    if (!rule_set->can_be_joined) {
        assert_true(rule_set->modes[0].open_to_challenge);
        return;
    }
    struct match *match = matches_start_at_stage(setup, 2);
    struct replay *replay = replay_create(match);
    struct rng rng = rng_seeded(1, 'j');
    struct controls controls[MAX_PLAYERS] = {0};
    while (match->progress.players == 1) {
        assert_in_range(match->progress.tick, 0, 10 * TICKS_PER_SECOND);
        step_with_friend(match, replay, &rng, controls);
    }
    assert_false(match_status(match).can_join[1]);
    g_autoptr(json_t) line = match_describe(match);
    assert_non_null(json_object_get(json_array_get(json_object_get(line, "players"), 1), "score"));
    for (int tick = 0; tick < 1500; tick++) {
        step_with_friend(match, replay, &rng, controls);
    }
    replay_finish(replay, match);
    g_autofree char *text = replay_format(replay);
    replay_destroy(replay);
    match_destroy(match);

    replay = replay_parse(text, games, NULL);
    match = replay_start(replay, matches_collection(), NULL);
    while (replay_play(replay, controls)) {
        match_step(match, controls, &(struct events){0});
    }
    assert_true(replay_agrees(replay, match));
    replay_destroy(replay);
    match_destroy(match);
}

TEST(a_friend_can_join_or_challenge_and_a_replay_with_the_friend_agrees) {
    matches_for_each_campaign(check_joining);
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

RUN_TESTS(T(the_same_seed_and_controls_give_the_same_hash),
          T(saving_rewinding_and_stepping_again_agree), T(random_controls_never_break_an_invariant),
          T(nor_do_they_in_any_later_stage_or_at_the_last_boss),
          T(a_friend_can_join_or_challenge_and_a_replay_with_the_friend_agrees),
          T(the_computer_repeats_itself_for_a_seed_and_varies_between_seeds),
          T(a_view_covers_any_canvas_and_plays_only_sounds_that_exist),
          T(every_game_tests_that_its_hash_covers_its_state))
