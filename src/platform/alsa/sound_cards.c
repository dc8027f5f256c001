#include "platform/alsa/sound_cards.h"

#include <alsa/asoundlib.h>

#include "base/common.h"

enum {
    CARD_LIMIT = 32,
};

// A screen that can play describes itself in a control called ELD.
static bool has_listener(snd_ctl_t *control, int device) {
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

static void add_outlets(GArray *outlets, snd_ctl_t *control, int card) {
    snd_ctl_card_info_t *about;
    snd_pcm_info_t *pcm;
    snd_ctl_card_info_alloca(&about);
    snd_pcm_info_alloca(&pcm);
    snd_ctl_card_info(control, about);
    const char *driver = snd_ctl_card_info_get_driver(about);
    for (int device = -1; snd_ctl_pcm_next_device(control, &device) == 0 && device >= 0;) {
        snd_pcm_info_set_device(pcm, device);
        snd_pcm_info_set_stream(pcm, SND_PCM_STREAM_PLAYBACK);
        if (snd_ctl_pcm_info(control, pcm) < 0) {
            continue;
        }
        struct outlet outlet = {.kind = OUTLET_JACK};
        g_snprintf(outlet.label, sizeof(outlet.label), "%s [%s], %s",
                   snd_ctl_card_info_get_name(about), snd_ctl_card_info_get_id(about),
                   snd_pcm_info_get_name(pcm));
        if (mentions(driver, "USB")) {
            outlet.kind = OUTLET_USB;
        } else if (mentions(outlet.label, "HDMI") || mentions(outlet.label, "Digital")) {
            outlet.kind = has_listener(control, device) ? OUTLET_HDMI : OUTLET_UNPLUGGED;
        }
        // The Pi's HDMI takes only IEC958 frames, which its card's default device makes.
        if (mentions(driver, "vc4")) {
            g_snprintf(outlet.device, sizeof(outlet.device), "default:%d", card);
        } else {
            g_snprintf(outlet.device, sizeof(outlet.device), "plughw:%d,%d", card, device);
        }
        g_array_append_val(outlets, outlet);
    }
}

GArray *sound_cards_list(void) {
    GArray *outlets = g_array_new(FALSE, FALSE, sizeof(struct outlet));
    for (int card = -1; snd_card_next(&card) == 0 && card >= 0;) {
        g_autofree char *name = g_strdup_printf("hw:%d", card);
        snd_ctl_t *control;
        if (snd_ctl_open(&control, name, 0) == 0) {
            add_outlets(outlets, control, card);
            snd_ctl_close(control);
        }
    }
    return outlets;
}

char **sound_cards_labels(void) {
    g_autoptr(GArray) outlets = sound_cards_list();
    char **labels = g_new0(char *, outlets->len + 1);
    for (guint i = 0; i < outlets->len; i++) {
        labels[i] = g_strdup(g_array_index(outlets, struct outlet, i).label);
    }
    return labels;
}

static bool is_named(const struct outlet *outlet, const char *setting) {
    return strcmp(setting, "auto") != 0 && mentions(outlet->label, setting);
}

static int compare(const void *first, const void *second, void *setting) {
    const struct outlet *a = first;
    const struct outlet *b = second;
    int by_name = is_named(b, setting) - is_named(a, setting);
    return by_name ? by_name : (int)a->kind - (int)b->kind;
}

static void put_first(GArray *outlets, const char *device) {
    struct outlet outlet = {0};
    g_strlcpy(outlet.device, device, sizeof(outlet.device));
    g_strlcpy(outlet.label, device, sizeof(outlet.label));
    g_array_prepend_val(outlets, outlet);
}

void sound_cards_rank(GArray *outlets, const char *setting, bool on_desktop) {
    g_autofree char *name = g_strdup(setting);
    g_array_sort_with_data(outlets, compare, name);
    if (outlets->len > 0 && is_named(&g_array_index(outlets, struct outlet, 0), setting)) {
        return;
    }
    if (on_desktop) {
        put_first(outlets, "default");
    }
    if (strcmp(setting, "auto") != 0) {
        put_first(outlets, setting);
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
        for (snd_mixer_elem_t *knob = snd_mixer_first_elem(mixer); knob;
             knob = snd_mixer_elem_next(knob)) {
            long low;
            long high;
            if (!leads_to_speaker(snd_mixer_selem_get_name(knob))) {
                continue;
            }
            snd_mixer_selem_set_playback_switch_all(knob, 1);
            // 0 dB, where the card knows its decibels, since more can distort.
            if (snd_mixer_selem_set_playback_dB_all(knob, 0, -1) < 0 &&
                snd_mixer_selem_get_playback_volume_range(knob, &low, &high) == 0) {
                snd_mixer_selem_set_playback_volume_all(knob, high);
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
