// Names the colours of tanks, apart from those that all games share.
#pragma once

#include <stdint.h>

#include "games/tanks/rules/common/power.h"
#include "gfx/palette.h"

// These colour the game's menu card and its HUD.
enum {
    TANKS_COLOUR = 0xffa93d,
    GAUGE_UNLIT = 0x3a2f73,
};

// These colour the sky and land of the desert behind the field.
enum {
    DESERT_SKY_MIDDLE = 0x35205f,
    DESERT_SKY_LOW = 0xc2566b,
    DESERT_MOON_GLOW = 0xffc98a,
    DESERT_MOON_TOP = 0xfff1c9,
    DESERT_MOONLIGHT = 0xffb878,
    DESERT_MOON_CRATER = 0xe8a878,
    DESERT_SEARCHLIGHT = 0xcfe6ff,
    DESERT_MESA_TOP = 0x52296b,
    DESERT_MESA_FOOT = 0x7a3a6e,
    DESERT_DUNE_FAR = 0x6a3a68,
    DESERT_DUNE_MIDDLE = 0x532f60,
    DESERT_DUNE_NEAR = 0x3b2352,
};

// These colour the things that stand in the desert.
enum {
    CACTUS_BODY = 0x35a077,
    CACTUS_RIB = 0x8fe0a8,
    CACTUS_FLOWER = 0xff7b9c,
    SANDBAG_DARK = 0xb99670,
    SANDBAG_LIGHT = 0xc9a67a,
    SANDBAG_SEAM = 0x5e3c3c,
    SUPPLIES_DRUM = 0xd9484f,
    SUPPLIES_CRATE_PANEL = 0xb8642e,
};

// These colour the walls.
enum {
    WOOD_PLANK = 0xe0964a,
    WOOD_DARK_PLANK = 0xb8703a,
    WOOD_GAP = 0x4a2218,
    WOOD_NAIL = 0x3a1c1c,
    WOOD_GRAIN = 0x7a3c1e,
    IRON_PLATE = 0xa9b4d6,
    IRON_SHADE = 0x4b3a9c,
    IRON_SEAM = 0x4b4a86,
    IRON_RIVET_SHADOW = 0x3b3670,
    IRON_RIVET = 0xf2f4ff,
};

// These colour the ground that only the deluxe rules have.
enum {
    WATER_SURFACE = 0x1f74d4,
    WATER_DEEP = 0x16479c,
    WATER_FOAM = 0xaee8ff,
    ICE_SHEET = 0x8fd0ec,
    ICE_GLINT = 0xeafaff,
    BRUSH_LEAF = 0x3fb24f,
};

// These colour the light on the field, and the barrier around it.
enum {
    BOARD_FLOODLIGHT = 0xffe2b0,
    BARRIER_BLOCK = 0x6f6aa8,
    BARRIER_BOLT = 0xd9d6f5,
};

// These colour the tanks, both from above and on the title page.
enum {
    TANK_TREAD = 0x2b2647,
    TANK_TREAD_LINK = 0x9590bd,
    TANK_HEADLAMP = 0xfff3b0,
    TANK_BARREL = 0xe9e6f7,
    TANK_RIVET = 0xd8f6ff,
    TANK_WRECK = 0x3d3552,
};

// These colour the commanders.
enum {
    COMMANDER_SKIN_1 = 0xd9966b,
    COMMANDER_SKIN_2 = 0xf0b48c,
    COMMANDER_MOUTH = 0x8c1c3c,
    COMMANDER_MOUSTACHE = 0x4a2530,
    COMMANDER_GOGGLES = 0xd8f6ff,
    COMMANDER_VISOR = 0x3a2f6b,
};

// These colour shots and explosions.
enum {
    FIRE_MUZZLE = 0xff7a2e,
    FIRE_MUZZLE_CORE = 0xfff3b0,
    FIRE_FLASH_GLOW = 0xffc46b,
    FIRE_FLASH = 0xffa02e,
    FIRE_OUTER = 0xff5a2e,
    FIRE_EMBER = 0x7a2a3c,
    FIRE_INNER = 0xffb02e,
    FIRE_CORE = 0xfffbe0,
    FIRE_SCREEN_FLASH = 0xffd9a0,
    SMOKE_DARK = 0x4a4160,
    SMOKE_LIGHT = 0xc4bbd9,
    DUST_CLOUD = 0xe8d2c0,
    WOOD_SPLINTER = 0xf5b96b,
};

extern const uint32_t tanks_power_colours[POWER_KINDS];

enum terrain {
    TERRAIN_SAND,
    TERRAIN_SLATE,
    TERRAIN_SALT_FLAT,
    TERRAIN_SCRUB,
    TERRAIN_COUNT,
};

struct terrain_colours {
    uint32_t ground, patch, grass;
};

extern const struct terrain_colours tanks_terrain_colours[TERRAIN_COUNT];
