// Outlined text in the family's one font. Text is UTF-8.
#pragma once

#include "gfx/sprite/sprite.h"

enum {
    TEXT_SMALL = CANVAS_HEIGHT / 30, // the least that can be read from two metres away
    TEXT_BODY = 30,
    TEXT_LARGE = 44,
};

enum text_align {
    ALIGN_CENTRE,
    ALIGN_LEFT,
    ALIGN_RIGHT,
};

struct text_style {
    double size;
    uint32_t colour;
    enum text_align align;
    double max_width; // longer text is made smaller; 0 for no limit
    bool display;     // a headline: two-tone, with depth
    bool bare;        // no outline, for dark text on a light ground
};

// `at.y` is the middle of the capitals.
void text_draw(const struct canvas *canvas, const char *text, struct vec at,
               struct text_style style);
void text_draw_transformed(const struct canvas *canvas, const char *text, struct vec at,
                           struct text_style style, struct transform transform);

// Draws digit by digit on an even pitch, so that a running score neither jitters nor needs a new
// sprite in every frame. `digits` may also hold signs such as : and +.
void text_draw_digits(const struct canvas *canvas, const char *digits, struct vec at,
                      struct text_style style);
void text_draw_number(const struct canvas *canvas, int number, struct vec at,
                      struct text_style style);

// Breaks the text into lines that fit the box, and centres them in its height. What does not fit
// is cut off with an ellipsis.
void text_draw_wrapped(const struct canvas *canvas, const char *text, struct rect box,
                       struct text_style style);

double text_width(const char *text, double size);

// Copies as many whole characters as fit in `size` bytes.
void text_copy(char *to, const char *text, size_t size);

bool text_has_glyphs(const char *text);

// For checking screens: is told of each text that is placed, with the size that it ends up having
// and whether it is cut off.
typedef void text_watcher(const struct canvas *canvas, const char *text, struct rect box,
                          double size, bool cut);
void text_watch(text_watcher *watcher);

// For painters: draws straight to `cr`, or only adds the outlines, centred on `at`, to its path.
void text_paint(cairo_t *cr, const char *text, struct vec at, struct text_style style);
void text_path(cairo_t *cr, const char *text, struct vec at, double size);
