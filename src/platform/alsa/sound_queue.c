#include "platform/alsa/sound_queue.h"

#include <glib.h>

#include "base/log.h"
#include "sound/voice.h"

enum {
    SHORTEST_MILLISECONDS = 20,
    MOST_DOUBLINGS = 3,
    BATCH_PERIODS = 4,
    UNDERRUN_MEMORY = 60 * G_USEC_PER_SEC, // An underrun after this long is taken for chance.
    WAIT_MILLISECONDS = 50,
    STALL_TIMEOUT = 2 * G_USEC_PER_SEC, // A device that takes nothing for this long is reopened.
    CHUNK_FRAMES = 1024,
};

static int milliseconds(const struct sound_queue *queue) {
    return SHORTEST_MILLISECONDS << queue->doublings;
}

// Asks to be woken when one period is free within the part of the buffer that is used.
static int set_wake_up(const struct sound_queue *queue) {
    snd_pcm_sw_params_t *params;
    snd_pcm_sw_params_alloca(&params);
    snd_pcm_sw_params_current(queue->pcm, params);
    snd_pcm_sw_params_set_avail_min(queue->pcm, params,
                                    queue->size - queue->length + MAX(queue->period, VOICE_BLOCK));
    return snd_pcm_sw_params(queue->pcm, params);
}

static int set_buffer(struct sound_queue *queue, long frames) {
    snd_pcm_uframes_t size = 0;
    snd_pcm_uframes_t period = 0;
    int error =
        snd_pcm_set_params(queue->pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 2,
                           SAMPLE_RATE, 1, (unsigned)(frames * G_USEC_PER_SEC / SAMPLE_RATE));
    error = error < 0 ? error : snd_pcm_get_params(queue->pcm, &size, &period);
    queue->size = (long)size;
    queue->period = (long)period;
    return error;
}

// No card can play from under two periods. A batch device, such as the Pi's jack, takes and reports
// whole periods, some time after it has played them, and needs more.
static int fewest_periods(snd_pcm_t *pcm) {
    snd_pcm_hw_params_t *params;
    snd_pcm_hw_params_alloca(&params);
    bool is_batch =
        snd_pcm_hw_params_current(pcm, params) == 0 && snd_pcm_hw_params_is_batch(params);
    return is_batch ? BATCH_PERIODS : 2;
}

int sound_queue_attach(struct sound_queue *queue, snd_pcm_t *pcm) {
    queue->pcm = pcm;
    long wanted = milliseconds(queue) * SAMPLE_RATE / 1000;
    int error = set_buffer(queue, wanted);
    if (error < 0) {
        return error;
    }
    int periods = fewest_periods(pcm);
    if (queue->size < periods * queue->period) {
        error = set_buffer(queue, periods * queue->period);
    }
    // A card may give a larger buffer than it was asked for.
    queue->length = MIN(queue->size, MAX(wanted, periods * queue->period));
    queue->fed_at = queue->played_until = g_get_monotonic_time();
    return error < 0 ? error : set_wake_up(queue);
}

// The first underrun doubles the queue. Later ones do so only if they come close together, or else
// a cabinet that runs for weeks would end up with the longest delay.
static bool grow(struct sound_queue *queue) {
    int64_t now = g_get_monotonic_time();
    bool is_due = queue->doublings == 0 || now - queue->underrun_at < UNDERRUN_MEMORY;
    queue->underrun_at = now;
    if (!is_due || queue->doublings == MOST_DOUBLINGS) {
        return false;
    }
    // The card's periods may have made the queue longer than was asked for.
    do {
        queue->doublings++;
    } while (queue->doublings < MOST_DOUBLINGS &&
             milliseconds(queue) * SAMPLE_RATE / 1000 <= queue->length);
    log_line("sound: it ran dry, so %d ms are now queued", milliseconds(queue));
    return true;
}

static bool recover(struct sound_queue *queue, int error) {
    if (error == -EPIPE && grow(queue)) {
        return false;
    }
    return error == -EAGAIN || snd_pcm_recover(queue->pcm, error, 1) == 0;
}

// ALSA's null and file devices swallow all that they are given, so the clock must pace them.
static void keep_pace(struct sound_queue *queue, long frames) {
    int64_t now = g_get_monotonic_time();
    int64_t duration = frames * G_USEC_PER_SEC / SAMPLE_RATE;
    queue->played_until = MAX(queue->played_until, now - G_USEC_PER_SEC / 10) + duration;
    g_usleep(MAX(queue->played_until - now, 0));
}

bool sound_queue_feed(struct sound_queue *queue, struct mixer *mixer) {
    long unused = snd_pcm_avail_update(queue->pcm);
    if (unused < 0) {
        return recover(queue, (int)unused);
    }
    // The mixer renders whole blocks, and any part that was not written would wait inside it.
    long room = queue->length - (queue->size - unused);
    long frames = CLAMP(room, 0, CHUNK_FRAMES) / VOICE_BLOCK * VOICE_BLOCK;
    if (frames > 0) {
        int16_t samples[CHUNK_FRAMES][2];
        mixer_render(mixer, samples[0], (int)frames);
        long written = snd_pcm_writei(queue->pcm, samples, frames);
        if (written < 0 && !recover(queue, (int)written)) {
            return false;
        }
        queue->fed_at = written > 0 ? g_get_monotonic_time() : queue->fed_at;
    }
    bool is_full = room - frames < VOICE_BLOCK;
    // By itself, the device would start only when its whole buffer is full.
    if (is_full && snd_pcm_state(queue->pcm) == SND_PCM_STATE_PREPARED) {
        snd_pcm_start(queue->pcm);
    }
    if (frames > 0 && snd_pcm_avail_update(queue->pcm) >= queue->size) {
        keep_pace(queue, frames);
    } else if (is_full) {
        snd_pcm_wait(queue->pcm, WAIT_MILLISECONDS);
    }
    return g_get_monotonic_time() - queue->fed_at < STALL_TIMEOUT;
}
