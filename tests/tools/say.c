// Saves calls as the mixer plays them, for tests/sound/recognise_calls.py or to be listened to.
// Usage: say FOLDER TUNE CALL...
// Call number N, from 0, goes into FOLDER/N.wav. The tune "none" gives silence behind the calls.
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/common.h"
#include "sound/mixer.h"
#include "sound/speech.h"
#include "sound/wav.h"

enum {
    CLIP_BYTES_PER_TICK = 55
};

static bool save_call(struct mixer *mixer, const char *name, const char *path) {
    struct wav *wav = wav_create(path);
    if (!wav) {
        return false;
    }
    mixer_play_call(mixer, name);
    for (int tick = 0; tick <= (int)speech_find(name).size / CLIP_BYTES_PER_TICK; tick++) {
        wav_record_tick(wav, mixer);
    }
    return wav_close(wav);
}

int main(int argc, char **argv) {
    if (argc < 4) {
        fputs("Usage: say FOLDER TUNE CALL...\n", stderr);
        return EXIT_FAILURE;
    }
    struct mixer *mixer = mixer_create(100);
    mixer_play_tune(mixer, strcmp(argv[2], "none") == 0 ? NULL : argv[2]);
    bool saved = true;
    for (int i = 3; i < argc && saved; i++) {
        g_autofree char *path = g_strdup_printf("%s/%d.wav", argv[1], i - 3);
        saved = save_call(mixer, argv[i], path);
    }
    saved &= mixer_unknown_names(mixer) == 0;
    mixer_destroy(mixer);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
