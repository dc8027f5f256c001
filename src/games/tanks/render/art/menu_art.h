// Paints the pictures that the cabinet shows around a match: the backdrop, the tank on the menu
// card and title page, and the icons of the tips.
#pragma once

#include "engine/renderer.h"
#include "games/tanks/rules/common/power.h"

// A tip's icon is one of these or an enum power.
enum tip_icon {
    TIP_WALLS = POWER_KINDS,
    TIP_HIT,
    TIP_FLAG,
    TIP_BEACON, // The rest are for the deluxe rules.
    TIP_AIM,
    TIP_MEDAL,
    TIP_GUN,
};

extern const struct game_art tanks_menu_art;
