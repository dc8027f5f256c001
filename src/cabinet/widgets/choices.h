// Provides a short list to choose from with the joystick and one button, or by touch.
#pragma once

#include "gfx/canvas.h"
#include "input/nav.h"
#include "sound/mixer.h"

enum {
    CHOICE_LIMIT = 10,
    CHOICE_NONE = -1,
};

// A list starts as {0}.
struct choices {
    const char *labels[CHOICE_LIMIT];
    int count, selected;
    double highlight; // This is the row that the highlight has reached as it slides to `selected`.
    int idle_ticks;   // The ticks since the last press or tap.
};

// Adds a row. The label is in English, and is translated when it is drawn.
void choices_add(struct choices *choices, const char *label);

// Plays one tick of a list whose rows share the height of `box`. Returns the row that was chosen in
// this tick, or CHOICE_NONE.
int choices_step(struct choices *choices, const struct nav *nav, struct rect box,
                 struct mixer *mixer);

void choices_draw(const struct choices *choices, const struct canvas *canvas, struct rect box);
