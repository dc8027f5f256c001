// Names the colours of deluxe. Whatever kills is warm and light, with a dark outline. Whatever
// helps is cool. The floor is always dark, so the two differ from it in lightness and not only in
// hue.
#pragma once

#include "games/dodger/render/palette.h"
#include "games/dodger/rules/deluxe/kinds.h"

enum {
    DANGER_COLOUR = 0xff8a2a,
    DANGER_CORE = 0xfff2c0,
    GATE_COLOUR = 0x6fe8ff,
    GOLD_GATE_COLOUR = 0xffe27a,
    SHARD_COLOUR = 0x5cb8ff,
    BEAM_COLOUR = 0xb9a8ff,
    VORTEX_HOLE = 0x05020f,
    FLOOR_DARK = 0x06041a,
};

// These colour the bosses.
enum {
    THUNDERHEAD_COLOUR = 0xffc93a,
    THUNDERHEAD_CLOUD = 0xa79fd6,
    THUNDERHEAD_RAGE = 0x8a62c8,
    TEMPEST_COLOUR = 0xff7a4a,
    TEMPEST_WHITE = 0xfff0dc,
    TEMPEST_VEIN = 0xe8604a,
    BOSS_MOUTH = 0x4a0c2c,
};

// These colour the ending.
enum {
    DAWN_TOP = 0x3f6fd8,
    DAWN_MIDDLE = 0xf59ab5,
    DAWN_BOTTOM = 0xffd98a,
    DAWN_SUN = 0xffe066,
    DAWN_CHEEK = 0xff9a5a,
    DAWN_CLOUD = 0xfff0ec,
    RAINBOW_BANDS = 5,
};

uint32_t dodger_enemy_colour(enum enemy_kind kind);

// Returns the colour of the grid and the frame in the wave that has this enemy as its own.
uint32_t dodger_wave_colour(enum enemy_kind kind);

// Returns the colour of the Tempest's arms in a phase, counted from 0.
uint32_t dodger_tempest_colour(int phase);

uint32_t dodger_rainbow_colour(int band);
