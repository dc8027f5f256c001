// This is the family palette: the colours that the cabinet and all games share. Colours are
// 0xRRGGBB. A scene's own colours go in a palette file beside its painters.
#pragma once

enum {
    COLOUR_GROUND = 0x140f2d,
    COLOUR_PANEL = 0x241a52,
    COLOUR_EDGE = 0x4b3a9c,
    COLOUR_INK = 0x0b0820, // Outlines are drawn in this.
    COLOUR_YELLOW = 0xffd23f,
    COLOUR_PLAYER1 = 0x2de2e6,
    COLOUR_PLAYER2 = 0xff3d81,
    COLOUR_WARNING = 0xff8a3d,
    COLOUR_TEXT = 0xfff4e0,
    COLOUR_MUTED = 0xb3a8e0,
    COLOUR_WHITE = 0xffffff,
    COLOUR_BLACK = 0x000000,
    COLOUR_SHADE = 0x2a1460, // Shading mixes in this indigo, because black would look muddy.
};
