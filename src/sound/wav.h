// Records a mixer into a WAV file, in 16-bit stereo at SAMPLE_RATE.
#pragma once

#include "sound/mixer.h"

struct wav;

// Logs why and returns NULL if the file cannot be made.
struct wav *wav_create(const char *path);

// Appends one tick of sound.
void wav_record_tick(struct wav *wav, struct mixer *mixer);

// Completes the file and frees `wav`. Logs why and returns false if any of it was not written.
bool wav_close(struct wav *wav);
