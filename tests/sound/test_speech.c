#include <math.h>
#include <string.h>

#include "config/text_file.h"
#include "sound/mixer.h"
#include "sound/speech.h"
#include "support/testing.h"

// A frame of GSM has 33 bytes, and lasts a hundredth of a second.
static int frames_of(const char *name) {
    return (int)speech_find(name).size / 33 * SAMPLE_RATE / 100;
}

// Renders some frames, and returns the root mean square of one channel.
static double loudness(struct mixer *mixer, int frames, int channel) {
    g_autofree int16_t *samples = g_new(int16_t, 2 * frames);
    mixer_render(mixer, samples, frames);
    double sum = 0;
    for (int i = channel; i < 2 * frames; i += 2) {
        sum += (double)samples[i] * samples[i];
    }
    return sqrt(sum / frames);
}

TEST(every_listed_call_and_cry_is_in_the_program_short_and_audible) {
    struct mixer *mixer = mixer_create(100);
    g_autoptr(GDir) folder = g_dir_open("assets/calls", 0, NULL);
    int count = 0;
    for (const char *file; (file = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename("assets/calls", file, NULL);
        g_auto(GStrv) lines = text_file_read(path, 64, &(struct problems){0});
        for (char **line = lines; *line; line++) {
            g_auto(GStrv) words = text_file_words(*line);
            if (words[0]) {
                g_autofree char *name =
                    g_strdup_printf("%.*s/%s", (int)strcspn(file, "."), file, words[1]);
                assert_in_range(frames_of(name), SAMPLE_RATE / 20, 3 * SAMPLE_RATE);
                mixer_play_cry(mixer, name, 0);
                assert_true(loudness(mixer, frames_of(name), 0) > 300);
                count++;
            }
        }
    }
    assert_true(count >= 27);
    mixer_destroy(mixer);
}

TEST(a_name_must_match_in_full) {
    static const char *const wrong[] = {
        "", "cabinet", "cabinet/", "cabinet/count", "cabinet/go_on", "nothing/go"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        assert_int_equal(speech_find(wrong[i]).size, 0);
    }
    struct mixer *mixer = mixer_create(100);
    mixer_play_call(mixer, "cabinet/count");
    assert_int_equal(mixer_unknown_names(mixer), 1);
    assert_float_equal(loudness(mixer, SAMPLE_RATE / 10, 0), 0, 0);
    mixer_destroy(mixer);
}

TEST(a_call_waits_for_the_one_before_and_replaces_one_that_waits) {
    struct mixer *mixer = mixer_create(100);
    mixer_play_call(mixer, "cabinet/ready");
    mixer_play_call(mixer, "cabinet/congratulations");
    mixer_play_call(mixer, "cabinet/go");
    assert_true(loudness(mixer, frames_of("cabinet/ready"), 0) > 1500);
    assert_true(loudness(mixer, frames_of("cabinet/go") + 2 * VOICE_BLOCK, 0) > 1500);
    assert_float_equal(loudness(mixer, SAMPLE_RATE / 10, 0), 0, 0);
    mixer_destroy(mixer);
}

TEST(the_tune_ducks_under_a_call_and_comes_back) {
    enum {
        TUNE,
        CALL,
        BOTH,
        MIXES
    };
    enum {
        FRAMES = 2 * SAMPLE_RATE
    };
    static int16_t samples[MIXES][2 * FRAMES];
    for (int mix = 0; mix < MIXES; mix++) {
        struct mixer *mixer = mixer_create(100);
        mixer_play_tune(mixer, mix == CALL ? NULL : "cabinet/menu");
        if (mix != TUNE) {
            mixer_play_call(mixer, "cabinet/ready");
        }
        mixer_render(mixer, samples[mix], FRAMES);
        mixer_destroy(mixer);
    }
    // What is left of the mix without the call is the tune, at its level in that stretch.
    const int starts[] = {SAMPLE_RATE / 4, FRAMES - SAMPLE_RATE / 4};
    const double decibels[] = {-10, 0};
    for (int stretch = 0; stretch < 2; stretch++) {
        double alone = 0;
        double mixed = 0;
        for (int i = 2 * starts[stretch]; i < 2 * (starts[stretch] + SAMPLE_RATE / 4); i++) {
            alone += pow(samples[TUNE][i], 2);
            mixed += pow(samples[BOTH][i] - samples[CALL][i], 2);
        }
        assert_float_equal(10 * log10(mixed / alone), decibels[stretch], 1.5);
    }
}

TEST(a_cry_is_panned_and_does_not_wait_for_a_call) {
    double sides[2];
    for (int channel = 0; channel < 2; channel++) {
        struct mixer *mixer = mixer_create(100);
        mixer_play_call(mixer, "cabinet/go");
        mixer_play_cry(mixer, "cabinet/congratulations", -1);
        loudness(mixer, frames_of("cabinet/go") + VOICE_BLOCK, channel);
        sides[channel] = loudness(mixer, SAMPLE_RATE / 5, channel);
        mixer_destroy(mixer);
    }
    assert_true(sides[0] > 1000);
    assert_float_equal(sides[1], 0, 0);
}

RUN_TESTS(T(every_listed_call_and_cry_is_in_the_program_short_and_audible),
          T(a_name_must_match_in_full),
          T(a_call_waits_for_the_one_before_and_replaces_one_that_waits),
          T(the_tune_ducks_under_a_call_and_comes_back),
          T(a_cry_is_panned_and_does_not_wait_for_a_call))
