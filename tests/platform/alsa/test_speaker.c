// Tests when the speaker moves to another output. This file stands in for udev and for the cards,
// and every output that opens is ALSA's null device.
#include <alsa/asoundlib.h>
#include <stdatomic.h>

#include "platform/alsa/sound_cards.h"
#include "platform/alsa/speaker.h"
#include "platform/fake_hotplug.h"
#include "platform/run_loop.h"

enum {
    JACK = 0,
    HDMI = 3,
};

static atomic_bool has_card, has_tv, has_plug, is_broken;
static atomic_int searches, tries, opens, open_device;
static _Thread_local int64_t skipped;

// The tests move the main thread's clock on instead of waiting.
gint64 g_get_monotonic_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000 + skipped;
}

GArray *sound_cards_list(void) {
    struct sound_card card = {
        0,
        "PCH",
        "HDA-Intel",
        "HDA Intel PCH",
        .pcms = {{JACK, "ALC887-VD Analog"}, {HDMI, "HDMI 0", "", true, {[5] = 0x10}}},
        .jacks = {{"Line Out Jack", has_plug}, {"HDMI/DP,pcm=3 Jack", has_tv}},
    };
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(card));
    g_array_append_vals(cards, &card, has_card);
    searches++;
    return cards;
}

void sound_cards_unmute(int card G_GNUC_UNUSED) {
}

int snd_pcm_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode) {
    bool fails = is_broken;
    tries++;
    if (fails) {
        return -EBUSY;
    }
    open_device = g_str_equal(name, "plughw:0,3") ? HDMI : JACK;
    opens++;
    snd_config_update();
    return snd_pcm_open_lconf(pcm, "null", stream, mode, snd_config);
}

static struct loop *loop;
static struct mixer *mixer;
static struct speaker *speaker;

static void start(void) {
    has_tv = has_plug = false;
    searches = tries = opens = 0;
    loop = loop_create();
    mixer = mixer_create(50);
    speaker = speaker_create(loop, mixer, false);
    speaker_set_output(speaker, "auto");
    RUN_LOOP_UNTIL(loop, searches == 1);
}

static void finish(int wanted_opens) {
    speaker_destroy(speaker);
    mixer_destroy(mixer);
    loop_destroy(loop);
    assert_int_equal(opens, wanted_opens);
}

// Runs the loop with a clock that is some fifty times too fast.
#define HURRY_UNTIL(condition)                                                                     \
    for (int round = 0; !(condition); round++) {                                                   \
        assert_true(round < 20000);                                                                \
        skipped += 50000;                                                                          \
        g_usleep(1000);                                                                            \
        loop_wait(loop, 0);                                                                        \
    }

TEST(sound_follows_a_card_a_late_tv_and_a_plug_with_no_word_from_udev) {
    has_card = false;
    start();
    assert_false(speaker_is_playing(speaker));
    has_card = true;
    HURRY_UNTIL(speaker_is_playing(speaker));
    assert_int_equal(open_device, JACK);
    has_tv = true;
    HURRY_UNTIL(open_device == HDMI);
    has_plug = true;
    HURRY_UNTIL(open_device == JACK);
    speaker_set_output(speaker, "HDMI");
    HURRY_UNTIL(open_device == HDMI);
    has_card = false;
    speaker_set_output(speaker, "auto");
    HURRY_UNTIL(!speaker_is_playing(speaker));
    finish(4);
}

TEST(a_card_that_fails_is_tried_again_but_only_after_a_second) {
    int64_t began = g_get_monotonic_time();
    has_card = is_broken = true;
    start();
    HURRY_UNTIL(tries > 0);
    is_broken = false;
    HURRY_UNTIL(speaker_is_playing(speaker));
    assert_true(g_get_monotonic_time() - began >= G_USEC_PER_SEC);
    finish(1);
}

TEST(a_mode_set_or_a_hot_plug_opens_hdmi_again_and_leaves_a_jack_alone) {
    has_card = true;
    start();
    has_plug = true;
    HURRY_UNTIL(speaker_is_playing(speaker));
    has_tv = true;
    speaker_look_again(speaker);
    int before = searches;
    HURRY_UNTIL(searches > before + 3);
    assert_int_equal(opens, 1);
    has_plug = false;
    HURRY_UNTIL(opens == 2);
    speaker_look_again(speaker);
    HURRY_UNTIL(opens == 3);
    fake_hotplug_announce("/sys/devices/platform/gpu/drm/card0", false);
    HURRY_UNTIL(opens == 4);
    assert_int_equal(open_device, HDMI);
    finish(4);
}

RUN_TESTS(T(sound_follows_a_card_a_late_tv_and_a_plug_with_no_word_from_udev),
          T(a_card_that_fails_is_tried_again_but_only_after_a_second),
          T(a_mode_set_or_a_hot_plug_opens_hdmi_again_and_leaves_a_jack_alone))
