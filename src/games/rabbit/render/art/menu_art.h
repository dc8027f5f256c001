// Paints the pictures that the cabinet's own pages show: the menu card, the title and the tips.
#pragma once

#include "engine/renderer.h"

enum tip_icon {
    TIP_HAMMER,
    TIP_GLAD,
    TIP_DAZED,
    TIP_CARROT,
    TIP_MULTIPLIER,
    TIP_PEACH,
    TIP_TIGER,
};

extern const struct game_art rabbit_menu_art;

// Paints the title's four characters, within LOGO_WIDTH x LOGO_HEIGHT around the origin.
void rabbit_paint_logo(cairo_t *cr);
