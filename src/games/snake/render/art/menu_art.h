// Paints the pictures for snake's menu card and pages: its hero and the icons of its tips.
#pragma once

#include "engine/renderer.h"

enum tip_icon {
    TIP_FRUIT,
    TIP_BERRY,
    TIP_BONUS,
    TIP_STONE,
    TIP_CRASH,
    TIP_TRAIL,
    TIP_LOOP,
    TIP_DASH,
};

extern const struct game_art snake_menu_art;
