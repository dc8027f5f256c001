// Lists the machine's sound outputs, and decides the order in which to try them.
#pragma once

#include <glib.h>
#include <stdbool.h>

// The best kind comes first. An owner who plugs in a USB card or a speaker means it to be used,
// while HDMI is there whether or not the screen can play.
enum sound_output_kind {
    SOUND_OUTPUT_USB,
    SOUND_OUTPUT_JACK,
    SOUND_OUTPUT_HDMI,
    SOUND_OUTPUT_UNPLUGGED, // It is digital, and senses nothing at the other end.
};

struct sound_output {
    char device[256]; // This is the name that ALSA opens.
    char label[256];  // This names the card and its output for people.
    enum sound_output_kind kind;
};

// Returns every output that can play, as an array of struct sound_output.
GArray *sound_cards_list(void);

// Returns the labels of those outputs. The caller frees them with g_strfreev.
char **sound_cards_labels(void);

// Sorts the list, best first. An output that `setting` names goes to the front, and is added if it
// is not listed. Otherwise, on a desktop, the sound server comes first.
void sound_cards_rank(GArray *outputs, const char *setting, bool on_desktop);

// Unmutes the card's outputs and turns them up, because a card starts muted or at zero.
void sound_cards_unmute(int card);

// Returns a number that changes whenever a usable card has come or gone. It does not block.
unsigned sound_cards_fingerprint(void);
