// Names the colours that only deluxe uses.
#pragma once

#include "games/rabbit/render/palette.h"
#include "games/rabbit/rules/deluxe/content.h"

// These colour the tiger.
enum {
    TIGER_FUR = 0xff9a1f,
    TIGER_ANGRY_FUR = 0xff4a2a,
    TIGER_PALE_FUR = 0xffbe6a,
    TIGER_STRIPE = 0x3a0c1e,
    TIGER_EYE = 0xfff06a,
    TIGER_SWEAT = 0x9fe8ff,
    GENERAL_ARMOUR = 0x2f7fe8,
    EMPEROR_ROBE = 0x8a3fe0,
};

// These colour the hazards, which also differ in outline.
enum {
    SWERVER_BODY = 0x2f9bff,
    BOUNCER_BODY = 0x35c96a,
    FEINT_BODY = 0xf4ecff,
    SEEKER_BODY = 0xa64dff,
    MALLET_BODY = 0x4a4668,
    SPRING_STEEL = 0xd8dcf0,
    JAR_GLAZE = 0x2456d8,
    WATER_DEEP = 0x1f7fe8,
    WATER_LIGHT = 0x8fe4ff,
    NIGHT_BODY = 0x120a24,
    NIGHT_RIM = 0xb8b0f4,
    WARNING_GLOW = 0xff7a2a,
};

// These colour things in the places.
enum {
    BAMBOO_NEAR = 0x2f9e52,
    BAMBOO_FAR = 0x7cc878,
    BAMBOO_LEAF = 0x14603a,
    RAIN_STREAK = 0xcfeaf5,
    BRIDGE_STONE = 0xc9d8e0,
    PALACE_SNOW = 0xeef2ff,
    BLACKOUT_TINT = 0x050314,
    LANTERN_LIGHT = 0xffb347,
};

struct place_colours {
    uint32_t zenith, horizon, far, near, ground;
    uint32_t lanes; // The lanes are dark, so that whatever falls stands out.
    uint32_t trim;  // This colours the pillars, the beam and the place's name.
};

extern const struct place_colours rabbit_place_colours[PLACES];
