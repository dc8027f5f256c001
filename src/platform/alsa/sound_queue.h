// Keeps a little sound queued in an open ALSA device. Sound is rendered only once there is room
// for it, so nothing waits outside the device's own queue.
#pragma once

#include <alsa/asoundlib.h>
#include <stdbool.h>

#include "sound/mixer.h"

// A queue starts as {0}. It keeps its length when its device is opened again.
struct sound_queue {
    int doublings; // This says how often underruns have doubled its length.
    int64_t underrun_at;

    snd_pcm_t *pcm;
    // These are in frames: the device's buffer, the part of it that is used, and its period.
    long size, length, period;
    int64_t fed_at, played_until;
};

// Sets up a device that was opened in non-blocking mode. Returns 0 or ALSA's error.
int sound_queue_attach(struct sound_queue *queue, snd_pcm_t *pcm);

// Fills the queue, and waits up to 50 ms for more room, so it is not for the main thread.
// Returns false if the device must be opened again.
bool sound_queue_feed(struct sound_queue *queue, struct mixer *mixer);
