// This is the computer player of deluxe. It has only a joystick, sees the board some ticks late,
// and thinks of one strike at a time. It reads plain hammers as they fall, and learns of any other
// strike from the warnings on the burrows.
#pragma once

#include "engine/rules.h"

extern const struct game_bot rabbit_deluxe_bot;
