#include "games/dodger/render/palette.h"

#include "base/common.h"

uint32_t dodger_dot_colour(enum dot_kind kind, bool classic_art) {
    static const uint32_t colours[DOT_KINDS] = {
        [DOT_LOOSE] = 0xff3524,
        [DOT_FORMED] = 0xff8a1e,
        [DOT_HUNTER] = 0xff2a2a,
        [DOT_METEOR] = 0xffc23a,
    };
    return classic_art ? CLASSIC_RED : colours[kind];
}

uint32_t dodger_power_colour(enum power power) {
    static const uint32_t colours[POWER_COUNT] = {
        [POWER_SHIELD] = SHIELD_RIM,
        [POWER_SLOW] = 0x6fa8ff,
        [POWER_SHRINK] = 0xb6f55a,
    };
    return colours[power];
}

uint32_t dodger_wave_tint(int wave) {
    static const uint32_t tints[] = {0x2a2a90, 0x00609a, 0x6a20b0, 0x4a2c80, 0x203cc0,
                                     0x007860, 0x083048, 0x8020a0, 0x00788c, COLOUR_BLACK};
    return tints[(wave - 1) % COUNT_OF(tints)];
}
