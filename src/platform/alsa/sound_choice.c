#include "platform/alsa/sound_choice.h"

#include "base/language.h"

#include <string.h>

enum {
    ELD_FORMAT_COUNT = 5, // The high half of this byte counts the formats that a screen can play.
    EDID_BLOCK = 128,
    EDID_CTA_TAG = 2,
    EDID_CTA_FLAGS = 3,
    EDID_BASIC_AUDIO = 0x40,
};

static bool mentions(const char *text, const char *part) {
    return strcasestr(text, part) != NULL;
}

static bool matches(const char *text, const char *pattern) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_regex_match_simple(pattern, valid, G_REGEX_CASELESS, 0);
}

static bool is_driver(const struct sound_card *card, const char *prefix) {
    return g_str_has_prefix(card->driver, prefix);
}

static bool edid_has_sound(const unsigned char *edid) {
    for (int at = EDID_BLOCK; at < SOUND_EDID_SIZE; at += EDID_BLOCK) {
        if (edid[at] == EDID_CTA_TAG && edid[at + EDID_CTA_FLAGS] & EDID_BASIC_AUDIO) {
            return true;
        }
    }
    return false;
}

// The jack is believed before the ELD, because the Atom's driver keeps the last screen's ELD.
static enum sound_output_kind kind_of_port(const struct sound_card *card,
                                           const struct sound_pcm *pcm) {
    if (is_driver(card, "vc4-hdmi")) {
        return edid_has_sound(card->edid) ? SOUND_OUTPUT_TV : SOUND_OUTPUT_DEAD_PORT;
    }
    bool has_formats = pcm->eld[ELD_FORMAT_COUNT] >> 4 > 0;
    g_autofree char *name = g_strdup_printf("HDMI/DP,pcm=%d Jack", pcm->device);
    for (const struct sound_jack *jack = card->jacks; jack->name[0]; jack++) {
        if (g_str_equal(jack->name, name)) {
            return !jack->is_plugged ? SOUND_OUTPUT_DEAD_PORT
                   : has_formats     ? SOUND_OUTPUT_TV
                                     : SOUND_OUTPUT_UNKNOWN_SCREEN;
        }
    }
    return has_formats    ? SOUND_OUTPUT_TV
           : pcm->has_eld ? SOUND_OUTPUT_DEAD_PORT
                          : SOUND_OUTPUT_UNKNOWN_SCREEN;
}

// Returns `otherwise` if the card has no jack that sound comes out of. A phantom jack always says
// that it is plugged.
static enum sound_output_kind kind_of_jacks(const struct sound_card *card,
                                            enum sound_output_kind otherwise) {
    bool has_jack = false;
    bool has_phantom = false;
    for (const struct sound_jack *jack = card->jacks; jack->name[0]; jack++) {
        if (matches(jack->name, "Headphone|Speaker|Line ?Out|Headset Jack|Output Jack")) {
            bool is_phantom = mentions(jack->name, "Phantom");
            if (jack->is_plugged && !is_phantom) {
                return SOUND_OUTPUT_PLUGGED_JACK;
            }
            has_jack = true;
            has_phantom |= is_phantom;
        }
    }
    return has_phantom ? SOUND_OUTPUT_BUILT_IN : has_jack ? SOUND_OUTPUT_EMPTY_JACK : otherwise;
}

// Pads and microphones can play only through a socket for headphones. Sony also makes speakers, and
// the stick of its pad may not have a driver yet, so both its id and the name are looked at.
static enum sound_output_kind kind_of_usb(const struct sound_card *card) {
    if (card->has_joystick || (mentions(card->components, "USB054c:") &&
                               matches(card->name, "Controller|DualShock|DualSense"))) {
        return SOUND_OUTPUT_PAD;
    }
    if (card->can_record &&
        matches(card->name, "Microphone|\\bMic\\b|cam\\b|Camera|Yeti|Snowball|NT-USB|Cast\\b")) {
        return SOUND_OUTPUT_MICROPHONE;
    }
    bool is_empty = kind_of_jacks(card, SOUND_OUTPUT_USB) == SOUND_OUTPUT_EMPTY_JACK;
    return is_empty ? SOUND_OUTPUT_EMPTY_JACK : SOUND_OUTPUT_USB;
}

static bool is_hdmi(const struct sound_card *card, const struct sound_pcm *pcm) {
    return pcm->has_eld || mentions(pcm->id, "HDMI") || mentions(card->driver, "HDMI");
}

static enum sound_output_kind kind_of(const struct sound_card *card, const struct sound_pcm *pcm) {
    if (is_driver(card, "USB-Audio")) {
        return kind_of_usb(card);
    }
    if (is_driver(card, "Loopback") || is_driver(card, "PC-Speaker")) {
        return SOUND_OUTPUT_VIRTUAL;
    }
    if (is_driver(card, "Dummy")) {
        return SOUND_OUTPUT_DUMMY;
    }
    if (is_hdmi(card, pcm)) {
        return kind_of_port(card, pcm);
    }
    if (matches(pcm->id, " Digital$|IEC958")) {
        return SOUND_OUTPUT_SPDIF;
    }
    bool is_on_board = is_driver(card, "HDA-Intel") || is_driver(card, "bcm2835");
    return kind_of_jacks(card, is_on_board ? SOUND_OUTPUT_BUILT_IN : SOUND_OUTPUT_ADDED_CARD);
}

static struct sound_output describe(const struct sound_card *card, const struct sound_pcm *pcm,
                                    const char *setting) {
    struct sound_output output = {.kind = kind_of(card, pcm), .is_hdmi = is_hdmi(card, pcm)};
    // The Pi's HDMI takes only IEC958 frames, which its card's default device makes.
    if (is_driver(card, "vc4-hdmi")) {
        g_snprintf(output.device, sizeof(output.device), "default:%d", card->number);
    } else {
        g_snprintf(output.device, sizeof(output.device), "plughw:%d,%d", card->number, pcm->device);
    }
    // The setting may also name the screen, which is in the name but not in the id.
    g_autofree char *by_name = g_strdup_printf("%s [%s], %s", card->name, card->id, pcm->name);
    g_autofree char *by_id = g_strdup_printf("%s [%s], %s", card->name, card->id, pcm->id);
    g_autofree char *label =
        g_utf8_make_valid(g_str_has_prefix(pcm->id, "HDMI") ? by_id : by_name, -1);
    g_strlcpy(output.label, label, sizeof(output.label));
    output.is_named =
        !g_str_equal(setting, "auto") && (mentions(label, setting) || mentions(by_name, setting));
    // The Atom's driver opens a port with no screen, and then reports underruns without end.
    bool would_spin = output.kind == SOUND_OUTPUT_DEAD_PORT && is_driver(card, "HdmiLpeAudio");
    output.is_tried = output.kind < SOUND_OUTPUT_DEAD_PORT || (output.is_named && !would_spin);
    return output;
}

static int compare(const void *first, const void *second) {
    const struct sound_output *a = first;
    const struct sound_output *b = second;
    return a->is_tried != b->is_tried   ? b->is_tried - a->is_tried
           : a->is_named != b->is_named ? b->is_named - a->is_named
                                        : (int)a->kind - (int)b->kind;
}

static void put_first(GArray *outputs, const char *device, bool is_named) {
    struct sound_output output = {
        .kind = SOUND_OUTPUT_ALSA_NAME, .is_named = is_named, .is_tried = true};
    g_strlcpy(output.device, device, sizeof(output.device));
    g_strlcpy(output.label, device, sizeof(output.label));
    // Such a name may well lead to a screen.
    output.is_hdmi = is_named;
    g_array_prepend_val(outputs, output);
}

GArray *sound_choice_rank(const GArray *cards, const char *setting, bool on_desktop) {
    GArray *outputs = g_array_new(FALSE, FALSE, sizeof(struct sound_output));
    bool any_is_named = false;
    for (guint i = 0; i < cards->len; i++) {
        const struct sound_card *card = &g_array_index(cards, struct sound_card, i);
        for (const struct sound_pcm *pcm = card->pcms; pcm->id[0] || pcm->name[0]; pcm++) {
            struct sound_output output = describe(card, pcm, setting);
            any_is_named |= output.is_named;
            g_array_append_val(outputs, output);
        }
    }
    g_array_sort(outputs, compare);
    if (!any_is_named && on_desktop) {
        put_first(outputs, "default", false);
    }
    if (!any_is_named && !g_str_equal(setting, "auto")) {
        put_first(outputs, setting, true);
    }
    return outputs;
}

char *sound_choice_reason(const struct sound_output *output) {
    static const char *const facts[] = {
        [SOUND_OUTPUT_ALSA_NAME] = N_("It is the desktop's own device."),
        [SOUND_OUTPUT_USB] = N_("It is a USB sound card or speaker."),
        [SOUND_OUTPUT_PLUGGED_JACK] = N_("Something is plugged into its jack."),
        [SOUND_OUTPUT_ADDED_CARD] = N_("It is a sound card that was added to the machine."),
        [SOUND_OUTPUT_TV] = N_("The screen on this port can play sound."),
        [SOUND_OUTPUT_BUILT_IN] =
            N_("It is a built-in speaker, or a jack that cannot sense a plug."),
        [SOUND_OUTPUT_UNKNOWN_SCREEN] =
            N_("This port cannot tell whether a screen can play sound."),
        [SOUND_OUTPUT_EMPTY_JACK] = N_("Nothing is plugged into its jack."),
        [SOUND_OUTPUT_SPDIF] = N_("It is an S/PDIF socket, which cannot sense a plug."),
        [SOUND_OUTPUT_DUMMY] = N_("It is the kernel's dummy card, which makes no sound."),
        [SOUND_OUTPUT_DEAD_PORT] = N_("No screen that can play sound is on this port."),
        [SOUND_OUTPUT_PAD] = N_("It is the headphone socket of a pad."),
        [SOUND_OUTPUT_MICROPHONE] = N_("It is the headphone socket of a microphone or camera."),
        [SOUND_OUTPUT_VIRTUAL] = N_("It is a loopback or a beeper."),
    };
    if (!output->is_named) {
        return g_strdup(facts[output->kind]);
    }
    return g_strconcat("[audio] device names it. ",
                       output->kind == SOUND_OUTPUT_ALSA_NAME
                           ? "No card is called that, so it is taken for an ALSA device."
                           : facts[output->kind],
                       NULL);
}
