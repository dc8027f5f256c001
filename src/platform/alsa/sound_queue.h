// Keeps an open ALSA device a little ahead of the ear. Sound is rendered only once there is room
// for it, so nothing waits outside the device's own queue.
#pragma once

#include <alsa/asoundlib.h>
#include <stdbool.h>

#include "sound/mixer.h"

// It starts as {0}, and outlives any one device, since what it learns is about the machine.
struct sound_queue {
    int doublings; // of its length, after under-runs
    int underruns;
    int64_t underrun_at;

    snd_pcm_t *pcm;
    long size, length, period; // in frames: the device's buffer, how much of it is used, its step
    int64_t fed_at, played_until;
};

// Sets up a device that was opened not to block. Returns 0 or ALSA's error.
int sound_queue_attach(struct sound_queue *queue, snd_pcm_t *pcm);

// Tops it up, and waits a moment for room. Returns false if the device must be opened again.
bool sound_queue_feed(struct sound_queue *queue, struct mixer *mixer);
