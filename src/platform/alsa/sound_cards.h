// The machine's sound outputs, and the order in which to try them.
#pragma once

#include <glib.h>
#include <stdbool.h>

// The best first: an owner who plugs in a USB card or a speaker means it to be used, while HDMI
// is there whether or not the screen can play.
enum outlet_kind {
    OUTLET_USB,
    OUTLET_JACK,
    OUTLET_HDMI,
    OUTLET_UNPLUGGED, // digital, with nothing sensed at the other end
};

struct outlet {
    char device[256]; // as ALSA opens it
    char label[256];  // the names of the card and its output
    enum outlet_kind kind;
};

// Every output that can play, as struct outlet.
GArray *sound_cards_list(void);

// Their labels. Free them with g_strfreev.
char **sound_cards_labels(void);

// Sorts the list, and adds what `setting` names. On a desktop, the sound server comes first.
void sound_cards_rank(GArray *outlets, const char *setting, bool on_desktop);

// Mixers start muted or at zero.
void sound_cards_unmute(int card);

// Quick to get, and different whenever a card has come or gone.
unsigned sound_cards_fingerprint(void);
