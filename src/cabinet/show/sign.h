// Draws the cabinet's lit sign, and the owner's name, logo and price around it.
#pragma once

#include "engine/collection.h"
#include "gfx/ui/text.h"

enum {
    SIGN_BORDER = 19, // The frame with the bulbs is this thick.
    BULB_STEP_TICKS = 9,
    BULB_PHASES = 3,
};

// Draws an empty sign in `rect`, with a glow around it. Its bulbs chase each other as `tick` goes
// up. They are all dark for a negative one.
void sign_draw_board(const struct canvas *canvas, struct rect rect, int tick);

// Draws a row of chasing bulbs across the canvas.
void sign_draw_bulbs(const struct canvas *canvas, double y, int tick);

// Draws an owner's words in `box`. They shrink to fit, and then break into lines.
void sign_draw_words(const struct canvas *canvas, const char *text, struct rect box,
                     struct text_style style);

// Draws the head of the menu in `room`: the sign with the cabinet's name, the logo, and the price
// unless the screen is upright.
void sign_draw_heading(const struct collection *collection, const struct canvas *canvas,
                       struct rect room, int tick);
