// A short list to choose from with the stick and one button, or by touch.
#pragma once

#include "gfx/canvas.h"
#include "input/nav.h"
#include "sound/mixer.h"

enum {
    CHOICE_LIMIT = 10,
    CHOICE_NONE = -1,
};

// Starts as {0}.
struct choices {
    const char *labels[CHOICE_LIMIT];
    int count, selected;
    double highlight; // slides after `selected`
    int idle_ticks;
    char described[160];
};

// The label is in English, and is translated when it is drawn.
void choices_add(struct choices *choices, const char *label);

// The rows share the height of `box`. Returns the row that was chosen in this tick, or CHOICE_NONE.
int choices_step(struct choices *choices, const struct nav *nav, struct rect box,
                 struct mixer *mixer);

// For a page with a cursor of its own: says what that is on.
void choices_describe(struct choices *choices, const char *row);

// What the cursor is on, for the state line, or NULL.
const char *choices_row(const struct choices *choices);

void choices_draw(const struct choices *choices, const struct canvas *canvas, struct rect box);
