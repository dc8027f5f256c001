// Names rabbit's colours. The scene is a New Year picture cut from coloured paper.
#pragma once

#include <stdint.h>

#include "gfx/palette.h"

// These colours mark the game's menu card and its HUD.
enum {
    RABBIT_COLOUR = 0xff6b4a,
    HUD_BACKING = 0x6a0424,
};

// Most things are cut from these papers.
enum {
    PAPER_RED = 0xe3262e,
    PAPER_CRIMSON = 0xa8122a,
    PAPER_WINE = 0x4a0a26,
    PAPER_GOLD = 0xffc63a,
    PAPER_CREAM = 0xfff3d6,
    PAPER_PINK = 0xffa3b1,
    PAPER_JADE = 0x3fcf7a,
    PAPER_CARROT = 0xff8a1e,
    PAPER_SHADOW = 0x2a0418,
};

// These colour the rabbits.
enum {
    FUR_PLAYER1 = 0xfffaf0,
    FUR_PLAYER2 = 0xffd9a0,
    FUR_SPECTATOR = 0xf2c4c8,
    FUR_SHADE = 0xd8607a, // The shade is warm, so that white fur does not turn grey.
    FACE_CHEEK = 0xf5485a,
    FACE_TONGUE = 0xff6b81,
};

// These colour the hammers, the treats and the burrows.
enum {
    HAMMER_HANDLE = 0xe8a45c,
    PEACH_BLUSH = 0xff4d7d,
    TREAT_GLOW = 0xfff0a0,
    BURROW_MOUND = 0xffb63a,
    BURROW_DEPTHS = 0x24051a,
    WARNING_RIM = 0xff3b3b,
    WARNING_MARK = 0xff5a4a,
};

// These colour the gate and its lanes.
enum {
    LANES_TOP = 0x38207a,
    LANES_BOTTOM = 0x70246a,
    LANE_FILL = 0x2a0f4a,
    SEE_THROUGH_LANES_BOTTOM = 0x50085a,
    SEE_THROUGH_LANE_EDGE = 0xf0783c,
    ROOF_TILE_GAP = 0xc9741c,
};

// These colours of the valley are the same at every hour.
enum {
    VALLEY_LIT_WINDOW = 0xffe27a,
    VALLEY_TREE = 0x2e0620,
    VALLEY_BLOSSOM = 0xffd0d6,
    VALLEY_PINK_FIREWORK = 0xff6b81,
};

// These colour the pictures on the menu and the title page.
enum {
    HERO_DISC_TOP = 0xffe9a0,
    LOGO_GOLD_TOP = 0xfffbe0,
    LOGO_GOLD_BOTTOM = 0xffa51e,
    LOGO_PINK_TOP = 0xffffff,
    LOGO_PINK_BOTTOM = 0xff8fc8,
    LOGO_JADE_TOP = 0xf6ffb0,
    LOGO_JADE_BOTTOM = 0x2fd68a,
    LOGO_BLUE_TOP = 0xe0ffff,
    LOGO_BLUE_BOTTOM = 0x4aa8ff,
};

// The valley is lit differently at each of these times of day.
enum {
    HOUR_DAWN,
    HOUR_MORNING,
    HOUR_NOON,
    HOUR_AFTERNOON,
    HOUR_SUNSET,
    HOUR_DUSK,
    HOUR_NIGHT,
    HOUR_MIDNIGHT,
    HOURS,
};

struct hour_colours {
    uint32_t zenith, horizon, cloud, far_hills, near_hills;
    uint32_t orb; // The orb is the sun or the moon.
};

extern const struct hour_colours rabbit_hour_colours[HOURS];
