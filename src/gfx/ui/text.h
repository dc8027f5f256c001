// Draws outlined text in the family's one font. Text is UTF-8.
#pragma once

#include "gfx/sprite/sprite.h"

enum {
    TEXT_SMALL = CANVAS_HEIGHT / 30, // This is the smallest that is legible from two metres.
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
    double max_width; // Longer text is made smaller. It is 0 for no limit.
    bool display;     // The text is a headline, in two tones and with depth.
    bool bare;        // The text has no outline, as suits dark text on a light ground.
};

// These draw one line of text. `at.y` is the middle of the capitals.
void text_draw(const struct canvas *canvas, const char *text, struct vec at,
               struct text_style style);
void text_draw_transformed(const struct canvas *canvas, const char *text, struct vec at,
                           struct text_style style, struct transform transform);

// Draws digit by digit with even spacing, so that a running score neither jitters nor needs a new
// sprite in every frame. `digits` may also hold signs such as : and +.
void text_draw_digits(const struct canvas *canvas, const char *digits, struct vec at,
                      struct text_style style);
void text_draw_number(const struct canvas *canvas, int number, struct vec at,
                      struct text_style style);

// Breaks the text into lines that fit the box, and centres them in its height. What does not fit
// is cut off with an ellipsis.
void text_draw_wrapped(const struct canvas *canvas, const char *text, struct rect box,
                       struct text_style style);

// Draws one line in the middle of the box, and no wider. On a coarse screen it takes a second line
// if it would otherwise be too small to read.
void text_draw_in(const struct canvas *canvas, const char *text, struct rect box,
                  struct text_style style);

// Draws centred text that is turned round if this player sits at the far end of a cocktail table.
void text_draw_for_player(const struct canvas *canvas, const char *text, struct vec at,
                          struct text_style style, int player);

// Returns the width at which the functions above draw the text. On a coarse screen they enlarge
// small text, as small_text.h says, so give a `max_width` wherever room is short.
double text_width(const char *text, double size);

// Returns the number of lines that text_draw_wrapped needs for the text at this width.
int text_count_lines(const char *text, double size, double width);

// Copies as many whole characters as fit in `size` bytes.
void text_copy(char *to, const char *text, size_t size);

// Returns true if the font has every character of the text.
bool text_has_glyphs(const char *text);

// A watcher lets a test check the screens. It is called for each text that is drawn, with its final
// size and whether it is cut off.
typedef void text_watcher(const struct canvas *canvas, const char *text, struct rect box,
                          double size, bool cut);
void text_watch(text_watcher *watcher);

// These are for painters. The first draws straight to `cr`, and the second only adds the outlines,
// centred on `at`, to its path.
void text_paint(cairo_t *cr, const char *text, struct vec at, struct text_style style);
void text_path(cairo_t *cr, const char *text, struct vec at, double size);
