// Plays a mixer through ALSA, on a thread of its own. With no card it keeps looking for one.
#pragma once

#include <stdbool.h>

#include "sound/mixer.h"

struct speaker;

// `setting` is the owner's audio device. It and the mixer must outlive the speaker.
struct speaker *speaker_create(struct mixer *mixer, const char *setting, bool on_desktop);
void speaker_destroy(struct speaker *speaker);

bool speaker_is_playing(const struct speaker *speaker);
