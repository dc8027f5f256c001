// Plays a mixer through ALSA. A card needs feeding every few milliseconds, even during a long
// frame, and opening one can block, so a worker does both. Another worker reads the cards every
// second, and the sound moves when a better output has appeared.
#pragma once

#include "platform/loop/loop.h"
#include "sound/mixer.h"

struct speaker;

// Returns a speaker that is silent until speaker_set_output. The mixer must outlive it. On a
// desktop it prefers the sound server, and leaves the cards' volume controls alone.
struct speaker *speaker_create(struct loop *loop, struct mixer *mixer, bool on_desktop);

// Stops the sound, waits for the card to close, and frees the speaker.
void speaker_destroy(struct speaker *speaker);

// Plays on the output that the `[audio] device` setting names, or else on the best one that works.
// It never blocks, and does nothing if the setting is the same as last time.
void speaker_set_output(struct speaker *speaker, const char *setting);

// Says that the screen's mode has been set. An HDMI port that was opened before would keep the old
// mode's clocks, so it is opened again shortly. This never blocks.
void speaker_look_again(struct speaker *speaker);

// Returns the values of `[audio] device` that name an output. The caller frees them with
// g_strfreev.
char **speaker_list_outputs(void);

// Returns whether the last search found an output that works.
bool speaker_is_playing(const struct speaker *speaker);
