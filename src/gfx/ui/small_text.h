// Keeps text legible on a coarse screen, such as an arcade monitor's 320x240. Small text is raised
// to a least height in real pixels as far as its room allows, and is drawn in the pixel font.
#pragma once

#include "gfx/canvas.h"
#include "gfx/ui/pixel_font.h"

enum {
    // These are the least heights, in pixels.
    SMALL_TEXT_LATIN = 10,
    SMALL_TEXT_CHINESE = 12,
};

// Says how a text is drawn. If `font.height` is 0, it is drawn from outlines, as on any screen.
struct small_text {
    struct pixel_font font;
    struct vec pixel; // The size of one of the font's pixels, in the canvas's units.
};

// Names the canvas that covers the program's screen, or NULL for none. Like the language, this
// holds for the whole program, so that layouts can measure text with no canvas at hand.
void small_text_set_screen(const struct canvas *canvas);

// Returns true if that screen is coarse.
bool small_text_is_in_use(void);

// Returns one of the two least heights, by the script that the text is in.
int small_text_least_height(const char *text);

// Returns the way to draw a text of this size that reads best and is no wider than `max_width`,
// unless that is 0. A NULL canvas stands for the screen's.
struct small_text small_text_choose(const struct canvas *canvas, const char *text, double size,
                                    double max_width);

// Returns the next way down, which is narrower or else shorter. It ends at outlines.
struct small_text small_text_shrink(struct small_text small);

// These are in the canvas's units.
double small_text_width(struct small_text small, const char *text);
double small_text_size(struct small_text small);
double small_text_pitch(struct small_text small); // From one line to the next.

// Returns the sprite, which has its origin in the middle. The text must last until it is drawn.
struct sprite small_text_sprite(struct small_text small, const char *text, uint32_t colour,
                                bool has_outline);
