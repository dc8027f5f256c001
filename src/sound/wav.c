#include "sound/wav.h"

#include <glib.h>
#include <stdio.h>

#include "base/log.h"

enum {
    FRAMES_PER_TICK = SAMPLE_RATE / TICKS_PER_SECOND,
    FRAME_BYTES = 4,
};

struct wav {
    FILE *file;
    char *path;
    uint32_t bytes;
};

static void put_number(FILE *file, uint32_t number, int bytes) {
    for (; bytes > 0; bytes--, number >>= 8) {
        fputc((int)(number & 0xff), file);
    }
}

static void put_header(const struct wav *wav) {
    fputs("RIFF", wav->file);
    put_number(wav->file, 36 + wav->bytes, 4);
    fputs("WAVEfmt ", wav->file);
    put_number(wav->file, 16, 4); // The size of this chunk.
    put_number(wav->file, 1, 2);  // The format is PCM.
    put_number(wav->file, 2, 2);  // The number of channels.
    put_number(wav->file, SAMPLE_RATE, 4);
    put_number(wav->file, SAMPLE_RATE * FRAME_BYTES, 4);
    put_number(wav->file, FRAME_BYTES, 2);
    put_number(wav->file, 16, 2); // The bits in a sample.
    fputs("data", wav->file);
    put_number(wav->file, wav->bytes, 4);
}

struct wav *wav_create(const char *path) {
    FILE *file = fopen(path, "wbe");
    if (!file) {
        log_errno("cannot write %s", path);
        return NULL;
    }
    struct wav *wav = g_new(struct wav, 1);
    *wav = (struct wav){file, g_strdup(path), 0};
    put_header(wav);
    return wav;
}

void wav_record_tick(struct wav *wav, struct mixer *mixer) {
    int16_t samples[FRAMES_PER_TICK * 2];
    mixer_render(mixer, samples, FRAMES_PER_TICK);
    for (int i = 0; i < COUNT_OF(samples); i++) {
        samples[i] = GINT16_TO_LE(samples[i]);
    }
    // The format counts its bytes in 32 bits, which is enough for six hours.
    if (wav->bytes < UINT32_MAX - 2 * sizeof(samples)) {
        wav->bytes += (uint32_t)fwrite(samples, 1, sizeof(samples), wav->file);
    }
}

bool wav_close(struct wav *wav) {
    bool written = fseek(wav->file, 0, SEEK_SET) == 0;
    put_header(wav);
    written = !ferror(wav->file) && written;
    written = fclose(wav->file) == 0 && written;
    if (!written) {
        log_errno("cannot write %s", wav->path);
    }
    g_free(wav->path);
    g_free(wav);
    return written;
}
