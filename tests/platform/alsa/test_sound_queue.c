// Tests how far ahead sound is queued. This file stands in for the card and the clock.
#include "base/common.h"
#include "platform/alsa/sound_queue.h"
#include "support/testing.h"

#define UNUSED G_GNUC_UNUSED

enum {
    MILLISECOND = SAMPLE_RATE / 1000,
};

// Everything is in frames, even the time.
static int64_t now = 100L * SAMPLE_RATE;
static struct card {
    long least_size, least_period;
    bool swallows; // It takes any amount at once, as ALSA's null device does.
    bool stuck;
    bool is_batch;

    long size, period, wake_up;
    snd_pcm_state_t state;
    long queued, most_queued, written;
    int underruns, waits;
} card;

gint64 g_get_monotonic_time(void) {
    return now * G_USEC_PER_SEC / SAMPLE_RATE;
}

static void pass(long frames) {
    now += frames;
    if (card.state == SND_PCM_STATE_RUNNING && !card.swallows && !card.stuck) {
        card.queued -= frames;
        card.underruns += card.queued <= 0;
        card.state = card.queued <= 0 ? SND_PCM_STATE_XRUN : card.state;
    }
}

void g_usleep(gulong microseconds) {
    pass((long)(microseconds * SAMPLE_RATE / G_USEC_PER_SEC));
}

int snd_pcm_recover(snd_pcm_t *pcm UNUSED, int error UNUSED, int silent UNUSED) {
    card.state = SND_PCM_STATE_PREPARED;
    card.queued = 0;
    return 0;
}

int snd_pcm_set_params(snd_pcm_t *pcm, snd_pcm_format_t format UNUSED,
                       snd_pcm_access_t access UNUSED, unsigned channels UNUSED, unsigned rate,
                       int resample UNUSED, unsigned microseconds) {
    long asked = (long)microseconds * rate / G_USEC_PER_SEC;
    card.size = MAX(asked, card.least_size);
    card.period = MAX(asked / 4, card.least_period);
    return snd_pcm_recover(pcm, 0, 0);
}

int snd_pcm_get_params(snd_pcm_t *pcm UNUSED, snd_pcm_uframes_t *size, snd_pcm_uframes_t *period) {
    *size = card.size;
    *period = card.period;
    return 0;
}

int snd_pcm_hw_params_current(snd_pcm_t *pcm UNUSED, snd_pcm_hw_params_t *params UNUSED) {
    return 0;
}

int snd_pcm_hw_params_is_batch(const snd_pcm_hw_params_t *params UNUSED) {
    return card.is_batch;
}

int snd_pcm_sw_params_current(snd_pcm_t *pcm UNUSED, snd_pcm_sw_params_t *params UNUSED) {
    return 0;
}

int snd_pcm_sw_params_set_avail_min(snd_pcm_t *pcm UNUSED, snd_pcm_sw_params_t *params UNUSED,
                                    snd_pcm_uframes_t frames) {
    card.wake_up = (long)frames;
    return 0;
}

int snd_pcm_sw_params(snd_pcm_t *pcm UNUSED, snd_pcm_sw_params_t *params UNUSED) {
    return 0;
}

snd_pcm_state_t snd_pcm_state(snd_pcm_t *pcm UNUSED) {
    return card.state;
}

int snd_pcm_start(snd_pcm_t *pcm UNUSED) {
    card.state = SND_PCM_STATE_RUNNING;
    return 0;
}

snd_pcm_sframes_t snd_pcm_avail_update(snd_pcm_t *pcm UNUSED) {
    return card.state == SND_PCM_STATE_XRUN ? -EPIPE : card.size - card.queued;
}

snd_pcm_sframes_t snd_pcm_writei(snd_pcm_t *pcm UNUSED, const void *samples UNUSED,
                                 snd_pcm_uframes_t frames) {
    // What did not fit would have to wait outside the queue.
    assert_in_range(frames, 1, card.size - card.queued);
    card.written += (long)frames;
    card.queued += card.swallows ? 0 : (long)frames;
    card.most_queued = MAX(card.most_queued, card.queued);
    return (long)frames;
}

int snd_pcm_wait(snd_pcm_t *pcm UNUSED, int milliseconds) {
    card.waits++;
    int64_t give_up_at = now + (long)milliseconds * MILLISECOND;
    while (card.size - card.queued < card.wake_up && now < give_up_at) {
        pass(card.period);
    }
    return 1;
}

static struct sound_queue queue;
static struct mixer *mixer;

static void start(struct card kind) {
    card = kind;
    queue = (struct sound_queue){0};
    mixer = mixer ? mixer : mixer_create(50);
    assert_int_equal(sound_queue_attach(&queue, NULL), 0);
}

// Feeds the queue as the speaker does. Every half second, the thread is kept waiting for `delay`.
static void play(int seconds, long delay) {
    int64_t next_delay = now + SAMPLE_RATE / 2;
    int rounds = 0;
    for (int64_t end = now + (long)seconds * SAMPLE_RATE; now < end;) {
        assert_true(++rounds < 1000 * seconds);
        if (!sound_queue_feed(&queue, mixer)) {
            assert_int_equal(sound_queue_attach(&queue, NULL), 0);
        }
        if (now >= next_delay) {
            pass(delay);
            next_delay = now + SAMPLE_RATE / 2;
        }
    }
}

TEST(at_most_20_ms_are_queued_even_in_a_larger_buffer) {
    static const struct card cards[] = {{0}, {1024, 256}, {8192, 441}};
    for (int i = 0; i < COUNT_OF(cards); i++) {
        start(cards[i]);
        play(2, 0);
        assert_in_range(card.most_queued, 18 * MILLISECOND, 20 * MILLISECOND);
        assert_int_equal(card.underruns, 0);
        assert_in_range(card.waits, 1, 2 * 200);
    }
}

TEST(a_card_with_long_periods_gets_two_of_them) {
    start((struct card){8192, 1024});
    play(2, 0);
    assert_int_equal(card.most_queued, 2048);
    assert_int_equal(card.underruns, 0);
}

// The driver of the Pi's jack allows no period under 10 ms.
TEST(the_jack_of_a_pi_gets_four_periods_and_more_after_an_underrun) {
    start((struct card){.least_period = 10L * MILLISECOND, .is_batch = true});
    play(2, 25L * MILLISECOND);
    assert_int_equal(card.most_queued, 40 * MILLISECOND);
    assert_int_equal(card.underruns, 0);
    play(2, 45L * MILLISECOND);
    assert_int_equal(card.most_queued, 80 * MILLISECOND);
    assert_int_equal(card.underruns, 1);
}

TEST(the_queue_grows_until_the_underruns_stop) {
    start((struct card){0});
    play(6, 45L * MILLISECOND);
    assert_int_equal(card.most_queued, 80 * MILLISECOND);
    assert_int_equal(card.underruns, 2);
    play(4, 300L * MILLISECOND);
    assert_int_equal(card.most_queued, 160 * MILLISECOND);
}

TEST(an_underrun_now_and_then_doubles_the_queue_only_once) {
    start((struct card){0});
    for (int i = 0; i < 5; i++) {
        play(1, 0);
        pass(61L * SAMPLE_RATE);
    }
    play(1, 0);
    assert_int_equal(card.underruns, 5);
    assert_int_equal(card.most_queued, 40 * MILLISECOND);
}

TEST(a_device_that_swallows_everything_is_fed_in_real_time) {
    start((struct card){.swallows = true});
    play(2, 0);
    assert_in_range(card.written, 2 * SAMPLE_RATE, 2 * SAMPLE_RATE + 20 * MILLISECOND);
}

TEST(a_card_that_takes_nothing_is_given_up) {
    start((struct card){.stuck = true});
    int64_t began = now;
    while (sound_queue_feed(&queue, mixer)) {
        assert_true(now < began + 3L * SAMPLE_RATE);
    }
}

RUN_TESTS(T(at_most_20_ms_are_queued_even_in_a_larger_buffer),
          T(a_card_with_long_periods_gets_two_of_them), T(the_queue_grows_until_the_underruns_stop),
          T(an_underrun_now_and_then_doubles_the_queue_only_once),
          T(the_jack_of_a_pi_gets_four_periods_and_more_after_an_underrun),
          T(a_device_that_swallows_everything_is_fed_in_real_time),
          T(a_card_that_takes_nothing_is_given_up))
