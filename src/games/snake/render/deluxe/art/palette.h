// Names the colours of the deluxe gardens and of the creatures in them.
#pragma once

#include "games/snake/rules/deluxe/content.h"

struct look_colours {
    uint32_t outside, foliage; // These surround the fence.
    uint32_t fence, floor;
    uint32_t hedge;
    uint32_t ornament, detail; // These colour what grows on the hedges.
    uint32_t berry;
};

extern const struct look_colours snake_look_colours[LOOK_COUNT];

enum {
    MAZE_SOIL = 0x6b3d2a,
    MAZE_SEEDLING = 0x3f8a48,
    MAZE_BED_RIM = 0xffe08a,
    MAZE_WATER = 0x1f6fe0,
    MAZE_FOAM = 0xc8f2ff,
    MAZE_GRATE = 0x9aa6c8,
    MAZE_GATE = 0xb8f03c,
    MAZE_DARKNESS = 0x070518,
    MAZE_LAMPLIGHT = 0xffd98a,
    MAZE_DANGER = 0xff3020,
    MAZE_PEPPER = 0xff3b1f,
    MAZE_FLAME = 0xff9a1f,
    MAZE_GOLD = 0xffd23f,
};

enum {
    BEETLE_SLEEPER_SHELL = 0x9cf04a,
    BEETLE_PATROL_SHELL = 0xff2e2e,
    BEETLE_STAG_SHELL = 0xff8a1f,
    BEETLE_SCARAB_SHELL = 0xffe14a,
    BEETLE_MARCHER_SHELL = 0xff5ad8,
    BEETLE_HUNTER_SHELL = 0xa24bff,
    BEETLE_SNAIL_SHELL = 0xff6a4a,
    BEETLE_MOTH_WING = 0xff4a6a,
    BEETLE_SCARED_SHELL = 0x4a8cff,
    BEETLE_HEAD = 0x3a2b55,
    BEETLE_LEGS = 0xd8cdf0,
    BEETLE_BELLY = 0xffe2b0,
};

enum {
    MONGOOSE_FUR = 0xc98548,
    MONGOOSE_GOLDEN_FUR = 0xffc040,
    MONGOOSE_STRIPE = 0x6b3a22,
    MONGOOSE_BELLY = 0xffecc8,
    MONGOOSE_NOSE = 0xff7b9c,
    MONGOOSE_EYE = 0xff3020,
    MONGOOSE_MOUTH = 0x3a2038,
    MONGOOSE_SCARF = 0xe0203c,
    OWL_FEATHERS = 0xe8dcc8,
    OWL_WING = 0xa98462,
};

// These colour the dawn of the ending.
enum {
    DAWN_SKY = 0x5a3a9c,
    DAWN_HORIZON = 0xffb070,
    DAWN_SUN = 0xfff2b0,
    DAWN_FAR_HILL = 0xc0608a,
    DAWN_NEAR_HILL = 0x2f9a5c,
    DAWN_KNOLL = 0x56c06c,
    DAWN_CLOTH = 0xff5a5f,
};
