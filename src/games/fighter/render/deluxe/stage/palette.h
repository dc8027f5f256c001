// Names the colours that the deluxe stages add to those of arcade's.
#pragma once

// These colour a stage that a story shows in another light.
enum {
    BLACKOUT = 0x0a0c28,
    DAWN_HIGH = 0x4c78d0,
    DAWN_MIDDLE = 0xf0a0b0,
    DAWN_LOW = 0xffd890,
    DAWN_SUN = 0xfffbe0,
    DAWN_HAZE = 0xffb890,
};

// These colour the crowds.
enum {
    DRESS_ROBE = 0xf09030,
    DRESS_SUIT = 0x484070,
    DRESS_OVERALLS = 0x305890,
    DRESS_VEST = 0xff8830,
    DRESS_STRAW = 0xe8c878,
    FRONT_ROW_RIM = 0xffb0a0,
};

// These colour the night market and the harbour.
enum {
    MARKET_WHEEL = 0x8858a8,
    MARKET_STREET_GLOW = 0xb85868,
    MARKET_GATE_TILES = 0x24506c,
    DRAGON_SCALES = 0x38a080,
    DRAGON_SPINES = 0xd8a048,
    HARBOUR_HAZE = 0x4c2460,
    SHIP_HULL = 0x404884,
    SHIP_KEEL = 0xa83c54,
    SHIP_BRIDGE = 0xd0a0a8,
};

// These colour the rooftops.
enum {
    CITY_HAZE = 0x24306c,
    CITY_SKY_HIGH = 0x20308c,
    CITY_SKY_MIDDLE = 0x5878c8,
    CITY_SKY_LOW = 0xffc0a0,
    CITY_CLOUD = 0xffc8c0,
    CITY_AIRSHIP = 0xa0a8d8,
    CITY_FAR = 0x5860ac,
    CITY_FAR_FOOT = 0xb890b8,
    CITY_NEAR = 0x444488,
    CITY_WINDOW = 0xe8b878,
    CITY_VIADUCT = 0x30306c,
    CITY_BRICK = 0x94506c,
    CITY_STONE = 0x8880ac,
    CITY_IRON = 0x242250,
    CITY_TANK = 0x9c6c68,
    CITY_FAR_FLOOR = 0x70709c,
    CITY_NEAR_FLOOR = 0x38386c,
};

// These colour the temple steps.
enum {
    TEMPLE_HAZE = 0x1c2858,
    TEMPLE_ROCK_TOP = 0x203060,
    TEMPLE_ROCK_BOTTOM = 0x30587c,
    TEMPLE_PINE = 0x143c54,
    TEMPLE_STAIR = 0x485888,
    TEMPLE_STAIR_EDGE = 0x7890b8,
    TEMPLE_BRONZE = 0x987850,
};

// These colour the Baron's tower, before and after he overloads.
enum {
    TOWER_HAZE = 0x181448,
    TOWER_SKY_HIGH = 0x0c0c34,
    TOWER_SKY_MIDDLE = 0x28206c,
    TOWER_SKY_LOW = 0x3878b0,
    TOWER_CLOUD = 0x5850a8,
    TOWER_CITY = 0x283070,
    TOWER_STEEL = 0x241c54,
    TOWER_CYAN = 0x38d8f0,
    TOWER_PINK = 0xe848c0,
    TOWER_COPPER = 0xb06850,
    OVERLOAD_HAZE = 0x380c28,
    OVERLOAD_SKY_HIGH = 0x24061c,
    OVERLOAD_SKY_MIDDLE = 0x701030,
    OVERLOAD_SKY_LOW = 0xe05828,
    OVERLOAD_CLOUD = 0xa02c38,
    OVERLOAD_CITY = 0x501430,
    OVERLOAD_STEEL = 0x30102c,
    OVERLOAD_AMBER = 0xffb030,
    OVERLOAD_RED = 0xff3848,
};

// These colour the canal of the bonus round.
enum {
    CANAL_HAZE = 0x38508c,
    CANAL_SKY_HIGH = 0x2c68c8,
    CANAL_SKY_MIDDLE = 0x60a8e8,
    CANAL_SKY_LOW = 0xc8e4f0,
    CANAL_CLOUD = 0xf0f8ff,
    CANAL_HILL = 0x5890c0,
    CANAL_WATER = 0x3878b8,
    CANAL_WALL = 0xe0e0ec,
    CANAL_SLATE = 0x40487c,
    CANAL_STONE = 0x9898b8,
    CANAL_WOOD = 0x805858,
    CANAL_MELON = 0x50a860,
};
