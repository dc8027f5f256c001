// Names dodger's colours. What harms is warm in colour, and what helps is cool.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "games/dodger/rules/kinds.h"
#include "gfx/palette.h"

// These colour the game's menu card, its hero and its HUD.
enum {
    DODGER_COLOUR = 0x7fb4ff,
    HERO_OUTER_FLAME = 0x2f7df0,
    HERO_INNER_FLAME = 0xe6ffff,
    DIAL_UNCHARGED_NOVA = 0x7668b8,
};

// These are the original game's colours.
enum {
    CLASSIC_PLAYER = 0x8ff1ff,
    CLASSIC_TRAIL = 0x648d93,
    CLASSIC_RED = 0xff0000,
    SHIELD_RIM = 0x00ffcc,
    SHIELD_FILL = 0x167a66,
};

// These colour the field and what flies across it.
enum {
    FIELD_SHADE = 0x07051a,
    FIELD_DEADLY_EDGE = 0xff4a3a,
    FIELD_SLOW_TINT = 0x3c8cff,
    FIELD_STAR = 0xa9bcff,
    DOT_CORE = 0xfff2c0,
    METEOR_TAIL = 0xff6a1e,
};

// These colour the sky behind the field.
enum {
    SKY_TOP = 0x0d0a28,
    SKY_BOTTOM = 0x2b1a66,
    SKY_STAR = 0xdfe6ff,
    NEBULA_VIOLET = 0x5a2bd0,
    NEBULA_BLUE = 0x1f6fe0,
    NEBULA_MAGENTA = 0xa02fb0,
    NEBULA_TEAL = 0x1aa0c0,
    NEBULA_INDIGO = 0x4a35e0,
    GALAXY_GLOW = 0x7f8cff,
    GALAXY_CORE = 0xe6e0ff,
    GALAXY_ARM = 0xb9c4ff,
    PLANET_GLOW = 0x8a6bff,
    PLANET_BODY = 0x7a62e0,
    PLANET_DARK_BAND = 0x3b2a9a,
    PLANET_LIGHT_BAND = 0xd9c8ff,
    PLANET_INNER_RING = 0xb9a2ff,
    PLANET_MIDDLE_RING = 0xffe2b0,
    PLANET_OUTER_RING = 0x8f7ae8,
    MOON_GLOW = 0x6fd6ff,
    MOON_BODY = 0x9fd4f0,
    MOON_CRATER = 0x5d8fc9,
    CLOUD_FAR = 0x3a2782,
    CLOUD_MIDDLE = 0x281b62,
    CLOUD_NEAR = 0x181040,
    CLOUD_RIM = 0xd9a8ff,
    LIGHTNING_GLOW = 0xc9a8ff,
    LIGHTNING_EDGE = 0xb48cff,
};

// Returns the colour of a kind of dot. In the classic art, every dot is red.
uint32_t dodger_dot_colour(enum dot_kind kind, bool classic_art);

uint32_t dodger_power_colour(enum power power);

// Returns the colour that tints the field during a wave, counted from 1.
uint32_t dodger_wave_tint(int wave);
