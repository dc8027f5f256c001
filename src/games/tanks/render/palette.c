#include "games/tanks/render/palette.h"

const uint32_t tanks_power_colours[POWER_KINDS] = {
    [POWER_GROW] = 0xff8a3d,       [POWER_SHRINK] = 0xc792ff, [POWER_LIFE] = 0xff5d6c,
    [POWER_SPEED] = COLOUR_YELLOW, [POWER_SHELL] = 0x5ce67a,  [POWER_RELOAD] = 0x5aa9ff,
};

// Every terrain is dark, so that the tanks, the wood and the iron stand out.
const struct terrain_colours tanks_terrain_colours[TERRAIN_COUNT] = {
    [TERRAIN_SAND] = {.ground = 0x5c4c4c, .patch = 0x6e5c52, .grass = 0x9aa65c},
    [TERRAIN_SLATE] = {.ground = 0x434570, .patch = 0x4f5282, .grass = 0x7780b8},
    [TERRAIN_SALT_FLAT] = {.ground = 0x2f4760, .patch = 0x38586e, .grass = 0x6fa8ae},
    [TERRAIN_SCRUB] = {.ground = 0x35594f, .patch = 0x3e6b54, .grass = 0x6fae62},
};
