// Decides where the sound should come from, and says why. It touches no device.
#pragma once

#include "platform/alsa/sound_cards.h"

// The best kind comes first. What the owner has plugged in comes before what is there anyway.
enum sound_output_kind {
    SOUND_OUTPUT_ALSA_NAME, // It is no listed card, but a device that the setting or a desktop has.
    SOUND_OUTPUT_USB,
    SOUND_OUTPUT_PLUGGED_JACK,
    SOUND_OUTPUT_ADDED_CARD, // It is such as a Raspberry Pi's DAC HAT.
    SOUND_OUTPUT_TV,
    SOUND_OUTPUT_BUILT_IN, // It is a speaker in the case, or a jack that senses no plugs.
    SOUND_OUTPUT_UNKNOWN_SCREEN,
    SOUND_OUTPUT_EMPTY_JACK,
    SOUND_OUTPUT_SPDIF,
    SOUND_OUTPUT_DUMMY, // It plays to nobody, but is all that some test machines have.
    // `auto` takes none of the kinds below.
    SOUND_OUTPUT_DEAD_PORT,
    SOUND_OUTPUT_PAD,
    SOUND_OUTPUT_MICROPHONE,
    SOUND_OUTPUT_VIRTUAL,
};

struct sound_output {
    char device[256]; // This is the name that ALSA opens.
    char label[256];  // This names it for people and for the setting, whichever screen is on it.
    enum sound_output_kind kind;
    bool is_hdmi;  // Its clock comes from the screen's mode.
    bool is_named; // The setting names it.
    bool is_tried; // It is worth opening if those before it fail.
};

// Returns every output of these cards as an array of struct sound_output, best first for this value
// of `[audio] device`. A setting that names none of them is added at the front as an ALSA device.
// Otherwise, on a desktop, the sound server is.
GArray *sound_choice_rank(const GArray *cards, const char *setting, bool on_desktop);

// Returns a sentence that says why the output has its place. The caller frees it.
char *sound_choice_reason(const struct sound_output *output);
