// A short list to choose from with the stick and one button, or by touch.
#pragma once

#include "gfx/canvas.h"
#include "input/nav.h"
#include "sound/mixer.h"

enum {
    CHOICE_LIMIT = 8,
    CHOICE_NONE = -1,
};

// Starts as {0}.
struct choices {
    const char *labels[CHOICE_LIMIT];
    int count, selected;
    double highlight; // slides after `selected`
    int idle_ticks;
};

void choices_add(struct choices *choices, const char *label);

// The rows share the height of `box`. Returns the row that was chosen in this tick, or CHOICE_NONE.
int choices_step(struct choices *choices, const struct nav *nav, struct rect box,
                 struct mixer *mixer);

void choices_draw(const struct choices *choices, const struct canvas *canvas, struct rect box);
