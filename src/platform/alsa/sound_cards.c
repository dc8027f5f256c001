#include "platform/alsa/sound_cards.h"

#include <alsa/asoundlib.h>
#include <glob.h>

#include "base/common.h"

static void read_eld(snd_ctl_t *control, struct sound_pcm *pcm) {
    snd_ctl_elem_value_t *value;
    snd_ctl_elem_value_alloca(&value);
    snd_ctl_elem_value_set_interface(value, SND_CTL_ELEM_IFACE_PCM);
    snd_ctl_elem_value_set_name(value, "ELD");
    snd_ctl_elem_value_set_device(value, pcm->device);
    pcm->has_eld = snd_ctl_elem_read(control, value) >= 0;
    if (pcm->has_eld) {
        memcpy(pcm->eld, snd_ctl_elem_value_get_bytes(value), sizeof(pcm->eld));
    }
}

static void read_pcms(snd_ctl_t *control, struct sound_card *card) {
    snd_pcm_info_t *info;
    snd_pcm_info_alloca(&info);
    int count = 0;
    for (int device = -1; snd_ctl_pcm_next_device(control, &device) == 0 && device >= 0;) {
        snd_pcm_info_set_device(info, device);
        snd_pcm_info_set_stream(info, SND_PCM_STREAM_CAPTURE);
        card->can_record |= snd_ctl_pcm_info(control, info) >= 0;
        snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
        if (count < SOUND_PCM_LIMIT && snd_ctl_pcm_info(control, info) >= 0) {
            struct sound_pcm *pcm = &card->pcms[count++];
            pcm->device = device;
            g_strlcpy(pcm->id, snd_pcm_info_get_id(info), sizeof(pcm->id));
            g_strlcpy(pcm->name, snd_pcm_info_get_name(info), sizeof(pcm->name));
            read_eld(control, pcm);
        }
    }
}

static void read_jacks(snd_ctl_t *control, struct sound_card *card) {
    snd_ctl_elem_list_t *list;
    snd_ctl_elem_value_t *value;
    snd_ctl_elem_list_alloca(&list);
    snd_ctl_elem_value_alloca(&value);
    // The first call counts the controls, and the second lists them.
    bool is_listed = snd_ctl_elem_list(control, list) == 0 &&
                     snd_ctl_elem_list_alloc_space(list, snd_ctl_elem_list_get_count(list)) == 0 &&
                     snd_ctl_elem_list(control, list) == 0;
    int count = 0;
    for (unsigned i = 0; is_listed && i < snd_ctl_elem_list_get_used(list); i++) {
        const char *name = snd_ctl_elem_list_get_name(list, i);
        snd_ctl_elem_value_set_numid(value, snd_ctl_elem_list_get_numid(list, i));
        if (count < SOUND_JACK_LIMIT && g_str_has_suffix(name, " Jack") &&
            snd_ctl_elem_read(control, value) >= 0) {
            struct sound_jack *jack = &card->jacks[count++];
            g_strlcpy(jack->name, name, sizeof(jack->name));
            jack->is_plugged = snd_ctl_elem_value_get_boolean(value, 0);
        }
    }
    snd_ctl_elem_list_free_space(list);
}

// A USB card's device is one interface, and the controls are under another beside it.
static bool has_joystick(int card) {
    g_autofree char *pattern = g_strdup_printf(
        "/sys/class/sound/card%d/device/../*:*.*/*/input/input*/capabilities/abs", card);
    glob_t paths = {0};
    glob(pattern, 0, NULL, &paths);
    bool found = false;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        g_autofree char *axes = NULL;
        if (g_file_get_contents(paths.gl_pathv[i], &axes, NULL, NULL)) {
            // The two lowest bits are ABS_X and ABS_Y.
            found |= (g_ascii_strtoull(axes, NULL, 16) & 3) == 3;
        }
    }
    globfree(&paths);
    return found;
}

// The cards vc4-hdmi-0 and vc4-hdmi-1 are the ports HDMI-A-1 and HDMI-A-2. The kernel answers from
// what it read at the last hot-plug, so the screen is not disturbed.
static void read_edid(struct sound_card *card) {
    g_autofree char *pattern = g_strdup_printf("/sys/class/drm/card*-HDMI-A-%d/edid",
                                               g_str_has_suffix(card->name, "-1") ? 2 : 1);
    glob_t paths = {0};
    g_autofree char *edid = NULL;
    gsize size = 0;
    if (glob(pattern, 0, NULL, &paths) == 0 &&
        g_file_get_contents(paths.gl_pathv[0], &edid, &size, NULL)) {
        memcpy(card->edid, edid, MIN(size, sizeof(card->edid)));
    }
    globfree(&paths);
}

static void add_card(GArray *cards, snd_ctl_t *control, int number) {
    snd_ctl_card_info_t *info;
    snd_ctl_card_info_alloca(&info);
    if (snd_ctl_card_info(control, info) < 0) {
        return;
    }
    struct sound_card card = {.number = number};
    g_strlcpy(card.id, snd_ctl_card_info_get_id(info), sizeof(card.id));
    g_strlcpy(card.driver, snd_ctl_card_info_get_driver(info), sizeof(card.driver));
    g_strlcpy(card.name, snd_ctl_card_info_get_name(info), sizeof(card.name));
    g_strlcpy(card.components, snd_ctl_card_info_get_components(info), sizeof(card.components));
    read_pcms(control, &card);
    read_jacks(control, &card);
    if (g_str_equal(card.driver, "USB-Audio")) {
        card.has_joystick = has_joystick(number);
    } else if (g_str_equal(card.driver, "vc4-hdmi")) {
        read_edid(&card);
    }
    g_array_append_val(cards, card);
}

GArray *sound_cards_list(void) {
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(struct sound_card));
    for (int card = -1; snd_card_next(&card) == 0 && card >= 0;) {
        g_autofree char *name = g_strdup_printf("hw:%d", card);
        snd_ctl_t *control;
        if (snd_ctl_open(&control, name, 0) == 0) {
            add_card(cards, control, card);
            snd_ctl_close(control);
        }
    }
    return cards;
}

// Microphones and line inputs have playback controls too, which would feed them to the speaker.
static bool leads_to_speaker(const char *name) {
    static const char *const inputs[] = {"Mic", "Capture", "Beep",  "Loopback", "Sidetone",
                                         "CD",  "Aux",     "Phone", "Video"};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        if (strstr(name, inputs[i])) {
            return false;
        }
    }
    return !strstr(name, "Line") || strcasestr(name, "Out");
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
