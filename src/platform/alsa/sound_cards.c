#include "platform/alsa/sound_cards.h"

#include <alsa/asoundlib.h>

#include "base/common.h"

enum {
    CARD_LIMIT = 32,
};

// A screen that can play sound describes itself in a control called ELD.
static bool has_screen_with_sound(snd_ctl_t *control, int device) {
    snd_ctl_elem_info_t *eld;
    snd_ctl_elem_info_alloca(&eld);
    snd_ctl_elem_info_set_interface(eld, SND_CTL_ELEM_IFACE_PCM);
    snd_ctl_elem_info_set_name(eld, "ELD");
    snd_ctl_elem_info_set_device(eld, device);
    return snd_ctl_elem_info(control, eld) == 0 && snd_ctl_elem_info_get_count(eld) > 0;
}

static bool mentions(const char *text, const char *part) {
    return strcasestr(text, part) != NULL;
}

static void add_outputs(GArray *outputs, snd_ctl_t *control, int card) {
    snd_ctl_card_info_t *info;
    snd_pcm_info_t *pcm;
    snd_ctl_card_info_alloca(&info);
    snd_pcm_info_alloca(&pcm);
    snd_ctl_card_info(control, info);
    const char *driver = snd_ctl_card_info_get_driver(info);
    for (int device = -1; snd_ctl_pcm_next_device(control, &device) == 0 && device >= 0;) {
        snd_pcm_info_set_device(pcm, device);
        snd_pcm_info_set_stream(pcm, SND_PCM_STREAM_PLAYBACK);
        if (snd_ctl_pcm_info(control, pcm) < 0) {
            continue;
        }
        struct sound_output output = {.kind = SOUND_OUTPUT_JACK};
        g_snprintf(output.label, sizeof(output.label), "%s [%s], %s",
                   snd_ctl_card_info_get_name(info), snd_ctl_card_info_get_id(info),
                   snd_pcm_info_get_name(pcm));
        if (mentions(driver, "USB")) {
            output.kind = SOUND_OUTPUT_USB;
        } else if (mentions(output.label, "HDMI") || mentions(output.label, "Digital")) {
            output.kind =
                has_screen_with_sound(control, device) ? SOUND_OUTPUT_HDMI : SOUND_OUTPUT_UNPLUGGED;
        }
        // The Pi's HDMI takes only IEC958 frames, which its card's default device makes.
        if (mentions(driver, "vc4")) {
            g_snprintf(output.device, sizeof(output.device), "default:%d", card);
        } else {
            g_snprintf(output.device, sizeof(output.device), "plughw:%d,%d", card, device);
        }
        g_array_append_val(outputs, output);
    }
}

GArray *sound_cards_list(void) {
    GArray *outputs = g_array_new(FALSE, FALSE, sizeof(struct sound_output));
    for (int card = -1; snd_card_next(&card) == 0 && card >= 0;) {
        g_autofree char *name = g_strdup_printf("hw:%d", card);
        snd_ctl_t *control;
        if (snd_ctl_open(&control, name, 0) == 0) {
            add_outputs(outputs, control, card);
            snd_ctl_close(control);
        }
    }
    return outputs;
}

char **sound_cards_labels(void) {
    g_autoptr(GArray) outputs = sound_cards_list();
    char **labels = g_new0(char *, outputs->len + 1);
    for (guint i = 0; i < outputs->len; i++) {
        labels[i] = g_strdup(g_array_index(outputs, struct sound_output, i).label);
    }
    return labels;
}

static bool is_named(const struct sound_output *output, const char *setting) {
    return strcmp(setting, "auto") != 0 && mentions(output->label, setting);
}

static int compare(const void *first, const void *second, void *setting) {
    const struct sound_output *a = first;
    const struct sound_output *b = second;
    int by_name = is_named(b, setting) - is_named(a, setting);
    return by_name ? by_name : (int)a->kind - (int)b->kind;
}

static void put_first(GArray *outputs, const char *device) {
    struct sound_output output = {0};
    g_strlcpy(output.device, device, sizeof(output.device));
    g_strlcpy(output.label, device, sizeof(output.label));
    g_array_prepend_val(outputs, output);
}

void sound_cards_rank(GArray *outputs, const char *setting, bool on_desktop) {
    g_autofree char *name = g_strdup(setting);
    g_array_sort_with_data(outputs, compare, name);
    if (outputs->len > 0 && is_named(&g_array_index(outputs, struct sound_output, 0), setting)) {
        return;
    }
    if (on_desktop) {
        put_first(outputs, "default");
    }
    if (strcmp(setting, "auto") != 0) {
        put_first(outputs, setting);
    }
}

// Microphones and line inputs have playback controls too, which would feed them to the speaker.
static bool leads_to_speaker(const char *name) {
    static const char *const inputs[] = {"Mic",      "Capture", "Beep", "Loopback",
                                         "Sidetone", "CD",      "Aux"};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        if (strstr(name, inputs[i])) {
            return false;
        }
    }
    return strcmp(name, "Line") != 0;
}

void sound_cards_unmute(int card) {
    g_autofree char *name = g_strdup_printf("hw:%d", card);
    snd_mixer_t *mixer;
    if (snd_mixer_open(&mixer, 0) < 0) {
        return;
    }
    if (snd_mixer_attach(mixer, name) == 0 && snd_mixer_selem_register(mixer, NULL, NULL) == 0 &&
        snd_mixer_load(mixer) == 0) {
        for (snd_mixer_elem_t *element = snd_mixer_first_elem(mixer); element;
             element = snd_mixer_elem_next(element)) {
            long low;
            long high;
            if (!leads_to_speaker(snd_mixer_selem_get_name(element))) {
                continue;
            }
            snd_mixer_selem_set_playback_switch_all(element, 1);
            // The level is 0 dB if the card reports decibels, because more can distort.
            if (snd_mixer_selem_set_playback_dB_all(element, 0, -1) < 0 &&
                snd_mixer_selem_get_playback_volume_range(element, &low, &high) == 0) {
                snd_mixer_selem_set_playback_volume_all(element, high);
            }
        }
    }
    snd_mixer_close(mixer);
}

unsigned sound_cards_fingerprint(void) {
    if (access("/dev/snd", F_OK) != 0) {
        return 0;
    }
    unsigned usable = 0;
    for (int card = 0; card < CARD_LIMIT; card++) {
        char path[32];
        g_snprintf(path, sizeof(path), "/dev/snd/controlC%d", card);
        usable |= (unsigned)(access(path, R_OK | W_OK) == 0) << card;
    }
    return usable;
}
