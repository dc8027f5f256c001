// Tests when the speaker looks for a card. This file stands in for udev and for the list of cards,
// and the one card that can be plugged in is ALSA's null device.
#include <stdatomic.h>

#include "platform/alsa/sound_cards.h"
#include "platform/alsa/speaker.h"
#include "platform/fake_hotplug.h"
#include "platform/run_loop.h"

static atomic_uint cards;
static atomic_bool card_is_broken, asked_for_hdmi;
static atomic_int searches;

unsigned sound_cards_fingerprint(void) {
    return cards;
}

GArray *sound_cards_list(void) {
    GArray *outputs = g_array_new(FALSE, FALSE, sizeof(struct sound_output));
    struct sound_output working = {"null", "Test card"};
    struct sound_output broken = {"no_such_device", "Broken card"};
    g_array_append_vals(outputs, card_is_broken ? &broken : &working, cards != 0);
    return outputs;
}

void sound_cards_rank(GArray *outputs G_GNUC_UNUSED, const char *setting,
                      bool on_desktop G_GNUC_UNUSED) {
    asked_for_hdmi = g_str_equal(setting, "HDMI");
    searches++;
}

void sound_cards_unmute(int card G_GNUC_UNUSED) {
}

static struct loop *loop;
static struct mixer *mixer;
static struct speaker *speaker;

static void start(unsigned first_cards) {
    cards = first_cards;
    searches = 0;
    loop = loop_create();
    mixer = mixer_create(50);
    speaker = speaker_create(loop, mixer, false);
    speaker_set_output(speaker, "auto");
    RUN_LOOP_UNTIL(loop, searches == 1);
}

static void finish(int wanted_searches) {
    speaker_destroy(speaker);
    mixer_destroy(mixer);
    loop_destroy(loop);
    assert_int_equal(searches, wanted_searches);
}

TEST(sound_follows_a_card_that_comes_and_goes) {
    start(0);
    assert_false(speaker_is_playing(speaker));
    // This one comes with no word from udev.
    cards = 1;
    RUN_LOOP_UNTIL(loop, speaker_is_playing(speaker));
    cards = 0;
    fake_hotplug_announce("/sys/sound/card0", true);
    RUN_LOOP_UNTIL(loop, !speaker_is_playing(speaker));
    finish(3);
}

TEST(a_card_that_fails_is_tried_again_but_only_after_a_second) {
    int64_t began = g_get_monotonic_time();
    card_is_broken = true;
    start(1);
    card_is_broken = false;
    RUN_LOOP_UNTIL(loop, speaker_is_playing(speaker));
    assert_true(g_get_monotonic_time() - began >= G_USEC_PER_SEC);
    finish(2);
}

TEST(only_a_new_setting_or_a_new_card_interrupts_the_sound) {
    start(1);
    speaker_set_output(speaker, "auto");
    fake_hotplug_announce("/sys/sound/card0", false);
    int64_t settled = g_get_monotonic_time() + G_USEC_PER_SEC * 7 / 10;
    RUN_LOOP_UNTIL(loop, g_get_monotonic_time() > settled);
    speaker_set_output(speaker, "HDMI");
    RUN_LOOP_UNTIL(loop, asked_for_hdmi);
    finish(2);
}

RUN_TESTS(T(sound_follows_a_card_that_comes_and_goes),
          T(a_card_that_fails_is_tried_again_but_only_after_a_second),
          T(only_a_new_setting_or_a_new_card_interrupts_the_sound))
