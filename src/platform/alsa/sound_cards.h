// Reads what the machine's sound cards say about themselves. sound_choice.h decides among them.
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    SOUND_PCM_LIMIT = 16,
    SOUND_JACK_LIMIT = 32,
    // These are the bytes of an ELD, which is a screen's account of its sound, that are kept.
    SOUND_ELD_SIZE = 20,
    SOUND_EDID_SIZE = 512,
};

// This is one device of a card that can play.
struct sound_pcm {
    int device;
    char id[64];
    char name[80]; // ALSA replaces an HDA port's name with that of the screen on it.
    bool has_eld;  // There is an ELD control. Without a screen, `eld` is zeroes or is out of date.
    unsigned char eld[SOUND_ELD_SIZE];
};

// This is a control whose name ends in "Jack".
struct sound_jack {
    char name[44];
    bool is_plugged;
};

// Each list ends with a row of zeroes.
struct sound_card {
    int number;
    char id[16], driver[16], name[32];
    char components[128]; // A USB card has its ids here, as in USB054c:0ce6.
    bool can_record;
    bool has_joystick; // It is part of a USB device that also has a stick.
    struct sound_pcm pcms[SOUND_PCM_LIMIT + 1];
    struct sound_jack jacks[SOUND_JACK_LIMIT + 1];
    // A Raspberry Pi's HDMI card updates its ELD only as it is opened. This is the EDID of the
    // screen on its port instead, or zeroes if there is none.
    unsigned char edid[SOUND_EDID_SIZE];
};

// Returns an array of struct sound_card. It changes nothing and plays nothing, but it can block.
GArray *sound_cards_list(void);

// Unmutes the card's outputs and turns them up, because a card starts muted or at zero.
void sound_cards_unmute(int card);
