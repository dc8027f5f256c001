// Decides where the field and the HUD go on a canvas of any width.
#pragma once

#include "base/common.h"
#include "base/geometry.h"

// These are the places of one player's score and gauges.
struct player_hud {
    struct rect score, multiplier;
    struct vec lives;
    struct vec dials, dial_spacing; // The nova's dial comes first, and then one for each power.
};

struct dodger_layout {
    struct rect field, wave, time;
    struct player_hud huds[MAX_PLAYERS]; // With one player, the second shows the best score.
    struct vec hero;                     // The hero fills the spare room on an upright screen.
    double hero_scale;
};

// Returns the layout for this width. A preview has only a field, which fills it.
struct dodger_layout dodger_layout(double width, bool preview);

// Returns where the field is in play.
struct rect dodger_field(double canvas_width);
