// Names the colours that only the deluxe rules of tanks use.
#pragma once

#include "games/tanks/render/palette.h"
#include "games/tanks/rules/deluxe/content.h"

// Whatever is about to hurt is marked in these.
enum {
    DANGER_RED = 0xff2d3f,
    DANGER_GLOW = 0xff8a5c,
    BEAM_CORE = 0xfff6d8,
};

// These colour the enemies and the bosses, besides each one's own colour.
enum {
    ENEMY_RIM = 0xffe6dc,
    ENEMY_METAL = 0x8c86ad,
    ENEMY_DARK_METAL = 0x453d66,
    ENEMY_DYNAMITE = 0xe8323c,
    ENEMY_CANOPY = 0x8de6ff,
    CORE_HOT = 0xfff07a,
    SNAPPER_SKIN = 0xc9cf7a,
};

// These colour the base and the things that lie on the field.
enum {
    BEACON_STONE = 0xf4ead8,
    BEACON_STRIPE = 0x2f9fe0,
    BEACON_LAMP = 0xfff3a0,
    BEACON_RUBBLE = 0x57496b,
    MEDAL_RIBBON = 0x4f8dff,
    BRUSH_SHADOW = 0x14522f,
    BRUSH_TIP = 0x62c050,
    BRUSH_FLOWER = 0xffe9f2,
    BRUSH_BODY = 0x2e8a44,
    PINE_NEEDLE = 0x2a8a78,
    SNOW_WHITE = 0xf0f6ff,
    SHORE_SAND = 0xcdb27a,
    BRIDGE_PLANK = 0x8a6448,
    NIGHT_VEIL = 0x0a0a2a,
    FORGE_GLOW = 0xff6a1f,
};

// These colour the skies of the story and the ending.
enum {
    DAWN_SKY_TOP = 0x3f7fe0,
    DAWN_SKY_LOW = 0xffc890,
    DAWN_SUN = 0xfff0b0,
    DAWN_HILL_FAR = 0xc9809a,
    DAWN_HILL_NEAR = 0x6fae62,
    DAWN_ROAD = 0xd9b080,
    AURORA_GREEN = 0x4dffb8,
};

enum floor_pattern {
    FLOOR_PLAIN,
    FLOOR_ROADS,
    FLOOR_SLABS,
    FLOOR_STRATA,
    FLOOR_RINGS,
    FLOOR_COBBLES,
    FLOOR_RUNWAY,
    FLOOR_GRATES,
};

struct floor_style {
    uint32_t ground, patch, growth;
    enum floor_pattern pattern;
};

struct sky_colours {
    uint32_t middle, low, far, near, trees;
};

extern const uint32_t battle_enemy_colours[ENEMY_KINDS];
extern const uint32_t battle_boss_colours[BOSS_KINDS][BOSS_PHASE_LIMIT];
// Each stage has a floor of its own.
extern const struct floor_style battle_floors[BATTLE_STAGES];
extern const struct sky_colours battle_skies[LANDSCAPES];

uint32_t battle_pickup_colour(int kind);
