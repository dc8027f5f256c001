// Tests, from the samples, that rows land on the tune's beat and that hazards are announced.
#include "games/rabbit/deluxe/game.h"
#include "support/viewed_match.h"

enum {
    TICK_FRAMES = SAMPLE_RATE / TICKS_PER_SECOND,
    SLICES_PER_TICK = 4,
    LONGEST_BEAT = 30,
};

// Renders `frames`, and adds each slice's energy to `slices`, if it is given. The samples are
// summed in eights, which leaves mostly the bass drum.
static void listen(struct mixer *mixer, int frames, double *slices) {
    int16_t samples[2 * TICK_FRAMES][2];
    mixer_render(mixer, samples[0], frames);
    for (int i = 0; slices && i + 8 <= frames; i += 8) {
        double sum = 0;
        for (int j = i; j < i + 8; j++) {
            sum += samples[j][0] + samples[j][1];
        }
        slices[i * SLICES_PER_TICK / frames] += sum * sum;
    }
}

// Plays one tick. The effects are dropped, so that only the tune is heard.
static void play_tick(struct viewed_match *viewed, unsigned second, int frames, double *slices) {
    struct mixer *mixer = viewed->view->scene.mixer;
    state_of(viewed->match)->rabbits[0].invulnerable_left = 99;
    viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){{0}, {.held = second}});
    mixer_drop_waiting_effects(mixer);
    listen(mixer, frames, slices);
}

// Listens for four beats of the rules, and returns how many milliseconds after the tick of a strike
// the tune's sharpest rise in loudness comes.
static double beat_offset_ms(struct viewed_match *viewed, int frames_a_tick) {
    const struct rabbit_deluxe_state *state = state_of(viewed->match);
    int beat = rabbit_round(state, viewed->match->content)->beat;
    int count = beat * SLICES_PER_TICK;
    double slices[LONGEST_BEAT * SLICES_PER_TICK] = {0};
    for (int tick = 0; tick < 4 * beat; tick++) {
        play_tick(viewed, 0, frames_a_tick, &slices[(state->clock + 1) % beat * SLICES_PER_TICK]);
    }
    int sharpest = 0;
    double greatest = 0;
    for (int i = 0; i < count; i++) {
        double rise = 0;
        for (int j = 0; j < SLICES_PER_TICK; j++) {
            rise += slices[(i + j) % count] - slices[(i + count - 1 - j) % count];
        }
        sharpest = rise > greatest ? i : sharpest;
        greatest = MAX(greatest, rise);
    }
    assert_true(greatest > 0);
    int late_slices = (sharpest + count / 2) % count - count / 2;
    return late_slices * 1000.0 / TICKS_PER_SECOND / SLICES_PER_TICK;
}

static void assert_in_step(struct viewed_match *viewed, int frames_a_tick, const char *when) {
    double offset = beat_offset_ms(viewed, frames_a_tick);
    if (fabs(offset) > 13) {
        fail_msg("the tune is %.0f ms late %s", offset, when);
    }
}

static struct viewed_match *start(struct mixer *mixer, const char *options) {
    return viewed_match_create(start_deluxe((struct match_setup){.players = 1, .seed = 1}, options),
                               (struct match_view_setup){mixer});
}

TEST(every_round_with_hazards_has_a_tune_of_a_minute_whose_beat_they_land_on) {
    struct mixer *mixer = mixer_create(100);
    struct viewed_match *viewed = start(mixer, "");
    struct rabbit_deluxe_state *state = state_of(viewed->match);
    const struct rabbit_deluxe_content *content = viewed->match->content;
    for (int index = 0; index < content->script.round_count; index++) {
        const struct rabbit_round *round = &content->script.rounds[index];
        rabbit_begin_round(state, content, index);
        // The view comes in halfway, as it does in attract mode.
        matches_hold(viewed->match, 217, 0, 0);
        play_tick(viewed, 0, TICK_FRAMES, NULL);
        assert_int_equal(mixer_tune(mixer)->length % (4 * round->beat * TICK_FRAMES), 0);
        if (round->kind != ROUND_BONUS) {
            assert_true(mixer_tune(mixer)->length >= 60 * SAMPLE_RATE);
            assert_in_step(viewed, TICK_FRAMES, round->title);
        }
    }
    viewed_match_destroy(viewed);
    mixer_destroy(mixer);
}

TEST(the_beat_holds_through_a_pause_a_friend_a_continue_and_a_drifting_card) {
    struct mixer *mixer = mixer_create(100);
    struct viewed_match *viewed = start(mixer, "stage=3");
    assert_in_step(viewed, TICK_FRAMES, "at the start");
    // The tune plays on in a pause, and in the countdown after it.
    for (int tick = 0; tick < 41; tick++) {
        if (tick > 20) {
            match_view_idle(viewed->view);
        }
        listen(mixer, TICK_FRAMES, NULL);
    }
    assert_in_step(viewed, TICK_FRAMES, "after a pause");
    play_tick(viewed, HELD_START, TICK_FRAMES, NULL);
    assert_int_equal(state_of(viewed->match)->players, 2);
    assert_in_step(viewed, TICK_FRAMES, "after a friend joined");

    // The continue asks for the very tune that is playing.
    viewed_match_destroy(viewed);
    viewed = start(mixer, "stage=3");
    assert_in_step(viewed, TICK_FRAMES, "after a continue");
    // Uncorrected, this card would gain 40 ms in these ticks.
    for (int tick = 0; tick < 240; tick++) {
        play_tick(viewed, 0, TICK_FRAMES + 8, NULL);
    }
    assert_in_step(viewed, TICK_FRAMES + 8, "on a card that runs 1% fast");
    viewed_match_destroy(viewed);
    mixer_destroy(mixer);
}

TEST(each_hazard_makes_a_sound_as_it_is_thrown_three_beats_ahead) {
    static const char *const rows[] = {"-",   "H..", ">..", "R..", "b..", "B..", "F..",
                                       "M..", "W..", "w..", "X..", ".O.", ".?."};
    struct mixer *mixer = mixer_create(100);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        struct viewed_match *viewed =
            viewed_match_create(start_with_rows(1, "", rows[i]), (struct match_view_setup){mixer});
        double slices[SLICES_PER_TICK] = {0};
        wait_until(viewed->match, 29);
        viewed_match_step(viewed, (struct controls[MAX_PLAYERS]){0});
        mixer_play_tune(mixer, NULL);
        for (int tick = 0; tick < 120; tick++) {
            listen(mixer, TICK_FRAMES, tick < 10 ? slices : NULL);
        }
        double loudness = sqrt(slices[0] / (10.0 * TICK_FRAMES / 8 / SLICES_PER_TICK)) / 16;
        if ((loudness > 200) != (i > 0)) {
            fail_msg("%s has a loudness of %.0f", rows[i], loudness);
        }
        viewed_match_destroy(viewed);
    }
    mixer_destroy(mixer);
}

RUN_TESTS(T(every_round_with_hazards_has_a_tune_of_a_minute_whose_beat_they_land_on),
          T(the_beat_holds_through_a_pause_a_friend_a_continue_and_a_drifting_card),
          T(each_hazard_makes_a_sound_as_it_is_thrown_three_beats_ahead))
