// Names the colours of the pages around a deluxe bout.
#pragma once

enum {
    MAP_SEA_TOP = 0x18246c,
    MAP_SEA_BOTTOM = 0x1c4888,
    MAP_WAVE = 0x58a0d8,
    MAP_SHORE = 0x6858a8,
    MAP_LAND = 0x2c2064,
    MAP_STREET = 0x4c3c90,
    MAP_BLOCK = 0x1e1650,
    MAP_WINDOW = 0xffc878,
    MAP_BEATEN = 0xff4757,
};
