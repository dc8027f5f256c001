// Names the colours of the cabinet's own art, beyond those of the family palette.
#pragma once

// These colour the city at night behind the menu.
enum {
    SKYLINE_HORIZON = 0x5a1f7d,
    SKYLINE_SEARCHLIGHT = 0x8a6bff,
    SKYLINE_FAR_BUILDINGS = 0x2a1859,
    SKYLINE_NEAR_BUILDINGS = 0x180f3a,
    SKYLINE_FLOOR = 0x2b1257,
};

// These colour the sign above the menu, and the coin beside it.
enum {
    SIGN_FRAME = 0xc2255c,
    SIGN_FACE_TOP = 0x1a0f3c,
    SIGN_FACE_BOTTOM = 0x3b1560,
    SIGN_BULB_LIT = 0xfffbe6,
    SIGN_BULB_DARK = 0xc98a3a,
    COIN_RIM = 0xc9821a,
};

// These colour the second and third places of a top ten.
enum {
    SCOREBOARD_SILVER = 0xdfe6f5,
    SCOREBOARD_BRONZE = 0xf0a060,
};

// These colour the medals and their ribbons, and the daily challenge's ticket.
enum {
    MEDAL_BRONZE_METAL = 0xe08a4a,
    MEDAL_SILVER_METAL = 0xd5deef,
    MEDAL_BRONZE_RIBBON = 0x2fb56b,
    MEDAL_SILVER_RIBBON = 0x3d7bff,
    MEDAL_GOLD_RIBBON = 0xe8314f,
    TICKET_CALENDAR = 0xe8314f,
    TICKET_HEADING = 0xa80f2c,
};

// These colour the continue's countdown.
enum {
    CONTINUE_LAST_SECONDS = 0xff3b3b,
    CONTINUE_DARK = 0x16061c,
    CONTINUE_GLOW = 0x9a1238,
    CONTINUE_UNLIT = 0x4a2450,
};

// These colour the games in the chart of takings, because the games' own colours are too much
// alike.
enum {
    CHART_PINK = 0xff3d81,
    CHART_AMBER = 0xffb627,
    CHART_VIOLET = 0x9b6bff,
    CHART_GREEN = 0x6fe35b,
    CHART_BLUE = 0x3aa8ff,
    CHART_RUST = 0xd9602b,
    CHART_TEAL = 0x14a58f,
    CHART_NO_GAME = 0xe8e4f5,
};

// These colour the service menu's test pattern.
enum {
    TEST_PATTERN_RED = 0xff0000,
    TEST_PATTERN_GREEN = 0x00ff00,
    TEST_PATTERN_BLUE = 0x0000ff,
    TEST_PATTERN_GRID = 0x909090,
};
