#include "sound/speech.h"

#include <glib.h>
#include <gsm.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"

enum {
    SPEECH_RATE = 16000,
    STEPS_PER_SAMPLE = SAMPLE_RATE / SPEECH_RATE,
};

struct clip speech_find(const char *name) {
    size_t prefix = strcspn(name, "/");
    g_autofree char *path = g_strdup_printf("speech/%.*s", (int)prefix, name);
    const struct asset *asset = name[prefix] ? assets_find(path) : NULL;
    if (!asset) {
        return (struct clip){0};
    }
    // scripts/build-speech puts a line with the name and size before each clip.
    const char *wanted = name + prefix + 1;
    for (const char *line = asset->data; line < asset->data + asset->size;) {
        size_t length = strcspn(line, " ");
        char *line_end;
        size_t size = strtoul(line + length, &line_end, 10);
        if (length == strlen(wanted) && memcmp(line, wanted, length) == 0) {
            return (struct clip){line_end + 1, size};
        }
        line = line_end + 1 + size;
    }
    return (struct clip){0};
}

void speech_player_init(struct speech_player *player) {
    *player = (struct speech_player){.decoder = gsm_create()};
}

void speech_player_finish(struct speech_player *player) {
    gsm_destroy(player->decoder);
}

void speech_player_start(struct speech_player *player, struct clip clip, float gain, float pan) {
    player->rest = clip;
    player->samples_left = 0;
    player->left = gain * sqrtf((1 - pan) / 2);
    player->right = gain * sqrtf((1 + pan) / 2);
}

bool speech_player_is_busy(const struct speech_player *player) {
    return player->samples_left > 0 || player->rest.size >= sizeof(gsm_frame);
}

static float next_sample(struct speech_player *player) {
    if (!speech_player_is_busy(player)) {
        return 0;
    }
    if (player->samples_left == 0) {
        gsm_frame frame;
        memcpy(frame, player->rest.data, sizeof(frame));
        player->rest.data += sizeof(frame);
        player->rest.size -= sizeof(frame);
        gsm_decode(player->decoder, frame, player->samples);
        player->samples_left = SPEECH_FRAME_SAMPLES;
    }
    return (float)player->samples[SPEECH_FRAME_SAMPLES - player->samples_left--] / INT16_MAX;
}

void speech_player_render(struct speech_player *player, struct voice_bus *bus) {
    for (int i = 0; i < VOICE_BLOCK && speech_player_is_busy(player); i++) {
        if (player->step == 0) {
            player->from = player->to;
            player->to = next_sample(player);
        }
        float sample =
            player->from + (player->to - player->from) * (float)player->step / STEPS_PER_SAMPLE;
        player->step = (player->step + 1) % STEPS_PER_SAMPLE;
        bus->left[i] += sample * player->left;
        bus->right[i] += sample * player->right;
    }
}
