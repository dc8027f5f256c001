// Names snake's colours, beyond those of the family palette.
#pragma once

// This colour stands for the game, on its menu card and in its HUD.
enum {
    SNAKE_ACCENT = 0x7be65c,
};

// These colour the night garden behind the board.
enum {
    GARDEN_HORIZON = 0x27508a,
    GARDEN_MOONLIGHT = 0xcfe6ff,
    GARDEN_MOON = 0xfff6d6,
    GARDEN_MOON_CRATER = 0xeadcb0,
    GARDEN_FAR_BUSH = 0x173a68,
    GARDEN_NEAR_BUSH = 0x134d52,
    GARDEN_GRASS = 0x1b6b48,
    GARDEN_PICKET_TOP = 0x6f86c4,
    GARDEN_PICKET_FOOT = 0x2b4580,
    GARDEN_LEAF = 0x2fa866,
    GARDEN_DARK_LEAF = 0x1f8a60,
    GARDEN_PINK_PETAL = 0xff7bb0,
    GARDEN_VIOLET_PETAL = 0xb78cff,
    GARDEN_MUSHROOM_GLOW = 0xff7b5c,
    GARDEN_MUSHROOM_STEM = 0xffe9c9,
    GARDEN_MUSHROOM_CAP = 0xff5a4f,
    GARDEN_FIREFLY_GLOW = 0xe8ff8a,
    GARDEN_FIREFLY = 0xfbffd0,
};

// These colour the board, with its fence and stones.
enum {
    BOARD_LAWN_TOP = 0x1f7a4c,
    BOARD_LAWN_BOTTOM = 0x186448,
    BOARD_LAWN_CHECKS = 0x9cff9c,
    BOARD_CLASSIC_TOP = 0xdcdce2,
    BOARD_CLASSIC_BOTTOM = 0xd0d0d8,
    BOARD_LIGHT_TUFT = 0x43b06c,
    BOARD_DARK_TUFT = 0x0f4a3a,
    BOARD_DAISY = 0xc8f5d8,
    BOARD_LIGHT_PLANK = 0xd99552,
    BOARD_DARK_PLANK = 0xb8713c,
    BOARD_NAIL = 0x5a2f28,
    BOARD_CORNER_LEAF = 0x5cd65c,
    BOARD_LIGHT_STONE = 0xc9c2e8,
    BOARD_DARK_STONE = 0x9d96c9,
    BOARD_MOSS = 0x5cb86a,
};

// These colour the fruit.
enum {
    FRUIT_APPLE_SKIN = 0xff3b3b,
    FRUIT_ORANGE_SKIN = 0xff9a1f,
    FRUIT_CHERRY_SKIN = 0xf0244f,
    FRUIT_STRAWBERRY_SKIN = 0xff4a5e,
    FRUIT_BLUEBERRY_SKIN = 0x2f6bff,
    FRUIT_LEAF = 0x7be65c,
    FRUIT_STALK = 0xc98a4b,
    FRUIT_SEED = 0xffeeaa,
    FRUIT_STAR_CORE = 0xfffbe0,
    FRUIT_GLOW = 0xfff0a0,
};

// These colour the snakes. In arcade, their bodies have the players' colours.
enum {
    SNAKE_CLASSIC_BODY = 0x2f6bff,
    SNAKE_CLASSIC_HEAD = 0xff3b3b,
    SNAKE_CLASSIC_MARKS = 0xbcd6ff,
    SNAKE_TONGUE = 0xff4757,
    SNAKE_MOUTH = 0x7a1030,
    SNAKE_BELLY = 0xfff0b8,
    SNAKE_BELLY_LINES = 0xd9a85c,
    SNAKE_CHEEK = 0xff8fb1,
};
