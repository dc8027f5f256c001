// Plays the speech that the build makes from assets/calls/. It stays compressed inside the program,
// and is decoded as it plays.
#pragma once

#include <stddef.h>

#include "sound/voice.h"

enum {
    SPEECH_FRAME_SAMPLES = 160
};

// A clip is one call or cry, as frames of GSM 06.10.
struct clip {
    const char *data;
    size_t size;
};

struct speech_player {
    struct gsm_state *decoder;
    struct clip rest; // This is the part that has not been decoded yet.
    int16_t samples[SPEECH_FRAME_SAMPLES];
    int samples_left;
    float from, to; // The output moves from one sample to the next in a few steps.
    int step;
    float left, right;
};

// Finds a clip by a name such as "cabinet/ready". Its size is 0 if there is no such clip.
struct clip speech_find(const char *name);

void speech_player_init(struct speech_player *player);
void speech_player_finish(struct speech_player *player);

// Replaces whatever is playing. `pan` runs from -1 (left) to 1.
void speech_player_start(struct speech_player *player, struct clip clip, float gain, float pan);

bool speech_player_is_busy(const struct speech_player *player);

// Adds one block of samples to the bus.
void speech_player_render(struct speech_player *player, struct voice_bus *bus);
