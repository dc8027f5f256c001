#include "games/dodger/render/deluxe/palette.h"

uint32_t dodger_enemy_colour(enum enemy_kind kind) {
    static const uint32_t colours[ENEMY_KINDS] = {
        [ENEMY_MITE] = 0xffa032,    [ENEMY_DROP] = 0xff7d68,    [ENEMY_DART] = 0xffe23a,
        [ENEMY_SERPENT] = 0xd8f53c, [ENEMY_HAIL] = 0xffe9c4,    [ENEMY_POD] = 0xffd9b0,
        [ENEMY_METEOR] = 0xffc23a,  [ENEMY_VORTEX] = 0xffb02e,  [ENEMY_PINWHEEL] = 0xff9a7a,
        [ENEMY_HUNTER] = 0xff8866,  [ENEMY_SEGMENT] = 0xb4e034, [ENEMY_SPORE] = 0xf4f060,
        [ENEMY_SHOT] = 0xffb23a,
    };
    return colours[kind];
}

uint32_t dodger_wave_colour(enum enemy_kind kind) {
    static const uint32_t colours[WAVE_ENEMY_KINDS] = {
        [ENEMY_MITE] = 0x4a7dff,    [ENEMY_DROP] = 0x18b4c8,   [ENEMY_DART] = 0x9a5cff,
        [ENEMY_SERPENT] = 0x1fb87a, [ENEMY_HAIL] = 0x93a4d8,   [ENEMY_POD] = 0xd84ad0,
        [ENEMY_METEOR] = 0xc87850,  [ENEMY_VORTEX] = 0x5f4cff, [ENEMY_PINWHEEL] = 0x38a0ff,
        [ENEMY_HUNTER] = 0xe0406e,
    };
    return colours[kind];
}

uint32_t dodger_tempest_colour(int phase) {
    return phase == 0 ? 0xd9a0e8 : phase == 1 ? 0xff8fa8 : 0xffe9b0;
}

uint32_t dodger_rainbow_colour(int band) {
    static const uint32_t colours[RAINBOW_BANDS] = {0xff6a7a, 0xffb04a, 0xfff07a, 0x7ae8a8,
                                                    0x7aa8ff};
    return colours[band];
}
