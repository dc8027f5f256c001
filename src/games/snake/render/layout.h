// Lays out the field and the HUD for each shape of screen.
#pragma once

#include "base/common.h"
#include "base/geometry.h"

// A panel with no width is not shown.
struct snake_layout {
    struct rect field;
    struct rect scores[MAX_PLAYERS]; // With one player, the second shows the best score.
    struct rect combos[MAX_PLAYERS];
    struct rect level, length;
    struct vec hero;
    double hero_scale;
};

struct snake_layout snake_lay_out(double width);
