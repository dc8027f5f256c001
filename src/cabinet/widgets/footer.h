// Draws the foot of the screen: a bar with hints and credits, or a small tag over a game.
#pragma once

#include "cabinet/widgets/hints.h"

struct footer {
    const struct key_names *keys;
    const struct hint *hints; // The last ones are left out if the screen is too narrow.
    const char *credits;      // This may be NULL.
    int refused_ticks;        // The credits turn red and shake while this counts down to 0.
};

// These are the hints of a page that has a list.
extern const struct hint footer_list_hints[];

void footer_draw(const struct canvas *canvas, struct footer footer);

// Draws a few words on a coloured pill, in place of the bar or just above it.
void footer_draw_tag(const struct canvas *canvas, const char *text, uint32_t colour);
void footer_draw_tag_above(const struct canvas *canvas, const char *text, uint32_t colour);

// Draws a few words on a low tab at the screen's lower edge, where it does not cover play. It goes
// to one side if the game's `field` reaches that far. It fills with yellow up to the share
// `filled`.
void footer_draw_tab(const struct canvas *canvas, struct rect field, const char *text,
                     uint32_t colour, double filled);

// Draws confetti that falls as far as the footer, and so leaves the hints clear.
void footer_draw_confetti_above(const struct canvas *canvas, int age);
