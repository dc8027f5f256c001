#include "games/tanks/render/deluxe/palette.h"

const uint32_t battle_enemy_colours[ENEMY_KINDS] = {
    [ENEMY_SCOUT] = 0xffe14d,  [ENEMY_GUNNER] = 0xff5a36,  [ENEMY_ARMOURED] = 0xd5d9ea,
    [ENEMY_SAPPER] = 0xa6f23c, [ENEMY_SKIMMER] = 0xff9f2e, [ENEMY_MORTAR] = 0xb583ff,
};

const uint32_t battle_boss_colours[BOSS_KINDS][BOSS_PHASE_LIMIT] = {
    [BOSS_CRAWLER] = {0xff8a2e, 0xff3b3b},
    [BOSS_SNAPPER] = {0x62d154, 0xc95cff},
    [BOSS_COLOSSUS] = {0xff4a4a, 0xff9326, 0xffe45c}};

// Every floor is darker than what stands on it.
const struct floor_style battle_floors[BATTLE_STAGES] = {
    {0x7a5c48, 0x8f6e52, 0xb4bd62, FLOOR_ROADS},  {0x55505e, 0x645e6c, 0x9aa65c, FLOOR_SLABS},
    {0x7a3a38, 0x94493c, 0xd9a05c, FLOOR_STRATA}, {0x5c3c52, 0x744c5a, 0xb48a6a, FLOOR_RINGS},
    {0x3d6b48, 0x4a7d4e, 0x8fd470, FLOOR_PLAIN},  {0x4f4a2c, 0x625c32, 0xa9b850, FLOOR_PLAIN},
    {0x77704e, 0x8a8158, 0x8fd470, FLOOR_PLAIN},  {0x33405c, 0x3d5066, 0x6fc2a0, FLOOR_PLAIN},
    {0x6f7fb0, 0x8797c6, 0xf0f6ff, FLOOR_PLAIN},  {0x1a1c3c, 0x24274c, 0x565c96, FLOOR_COBBLES},
    {0x46506c, 0x535e7c, 0xdfe8ff, FLOOR_RUNWAY}, {0x3a2c44, 0x4a3852, 0xff8a3d, FLOOR_GRATES},
};

const struct sky_colours battle_skies[LANDSCAPES] = {
    [LANDSCAPE_MARSH] = {0x143c4c, 0x4fa07a, 0x246058, 0x174440, 0x0c2a30},
    [LANDSCAPE_GLACIER] = {0x1c2a66, 0x5a86c9, 0xaec4f0, 0x6478b8, 0x1c2c5c},
};

uint32_t battle_pickup_colour(int kind) {
    static const uint32_t colours[PICKUP_KINDS] = {
        [PICKUP_GUN] = 0xffe9a8,     [PICKUP_FREEZE] = 0x9fe8ff, [PICKUP_BOMB] = 0xff6a4d,
        [PICKUP_FORTIFY] = 0xc4cdf0, [PICKUP_MINES] = 0xb4e05a,  [PICKUP_MEDAL] = COLOUR_YELLOW};
    return kind < POWER_KINDS ? tanks_power_colours[kind] : colours[kind];
}
