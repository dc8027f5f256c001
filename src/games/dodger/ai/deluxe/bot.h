// A computer player for deluxe. It is a model of a person: it acts only after a reaction time, and
// misjudges and overlooks things.
#pragma once

#include "engine/rules.h"

enum hand_device {
    DEVICE_SWITCHES, // This is an eight-way joystick.
    DEVICE_ANALOGUE,
    DEVICE_TRACKBALL,
    DEVICE_TOUCH,
};

// This bot plays with switches.
extern const struct game_bot dodger_deluxe_bot;

// Plays one tick as that bot, but with any device.
struct controls dodger_deluxe_play(struct bot *bot, const void *match_state, const void *loaded,
                                   enum hand_device device);
