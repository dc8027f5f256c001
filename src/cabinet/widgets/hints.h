// A hint is a picture of one control, with a word for what it does.
#pragma once

#include "base/controls.h"
#include "gfx/canvas.h"

// The action is in English, and is translated when it is drawn. Any direction stands for the whole
// joystick. A list of hints ends with one that has no action.
struct hint {
    const char *action;
    enum control control;
};

// These are the names of one player's keys, such as "Enter". Each direction has all four, such as
// "WASD". A control with an empty name is drawn as a joystick or a button.
struct key_names {
    char of[CONTROL_COUNT][96];
};

double hint_width(const struct key_names *keys, struct hint hint);

// Draws a hint to the right of the point `left`.
void hint_draw(const struct canvas *canvas, const struct key_names *keys, struct hint hint,
               struct vec left);
