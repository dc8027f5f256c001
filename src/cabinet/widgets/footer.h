// Draws the foot of the screen: a bar with hints and credits.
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

// Draws confetti that falls as far as the footer, and so leaves the hints clear.
void footer_draw_confetti_above(const struct canvas *canvas, int age);
