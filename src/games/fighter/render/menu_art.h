// Paints the pictures for the fighter's menu card, title page and tips.
#pragma once

#include "engine/renderer.h"

enum tip_icon {
    TIP_BLOCK,
    TIP_SWEEP,
    TIP_SPECIAL,
    TIP_THROW,
    TIP_UPPERCUT,
    TIP_COMBO,
    TIP_PUNCH,
    TIP_JUMP,
    TIP_CLOCK,
    TIP_RISING,
    TIP_SUPER,
    TIP_ROLL,
    TIP_GRAB,
};

extern const struct game_art fighter_menu_art;
