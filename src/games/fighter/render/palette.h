// Names the fighter's colours, apart from those of the stages and those in each fighter's
// definition.
#pragma once

#include "gfx/palette.h"

enum {
    FIGHTER_COLOUR = 0xff7a3d // The game's own colour, on its menu card and in its headings.
};

// These colour what is drawn over the stage during a bout.
enum {
    BOUT_HURT_BOX = 0x5ce67a,
    BOUT_ATTACK_BOX = 0xff4757,
    BOUT_KNOCK_OUT_VEIL = 0x30061c,
    CALL_FINISH = 0xff4757,
    SPARK_FLAME = 0xff5a2e,
    SPARK_DUST_CLOUD = 0xf0e0f0,
};

// These colour the HUD.
enum {
    HUD_ALARM = 0xff4757,
    HUD_HEALTH = 0x4ce068,
    HUD_HEALTH_TRAIL = 0xff9a2e,
    HUD_HEALTH_LOST = 0xa81c34,
    HUD_COOLING_DOWN = 0x7b6acc,
};

// These colour the outlines, light and shade of every figure.
enum {
    INK_OUTLINE = 0x1a0c24,
    INK_SHADOW = 0x400c50,
    INK_CAST_SHADOW = 0x30104a,
    INK_HIGHLIGHT = 0xfff6d8,
    INK_LIGHTER_TONE = 0xfffbe8,
    INK_DARKER_TONE = 0x38103c,
    INK_FAR_LIMB = 0x38185c,
};

// These are mixed with a fighter's own colour in the sunburst behind it.
enum {
    SUNBURST_EDGE = 0x30106c,
    SUNBURST_HALO = 0xc020a0,
    SUNBURST_RAY = 0x40107c,
};

// These colour the menu card and the icons of the tips.
enum {
    MENU_ART_BADGE = 0xffa020,
    MENU_ART_ICON_TOP = 0x4b3a9c,
    MENU_ART_ICON_BOTTOM = 0xb0608c,
};
