// Names the colours of a deluxe bout, apart from those of the stages and the fighters.
#pragma once

#include "games/fighter/render/palette.h"

enum {
    FLASH_COUNTER = 0xff3040,
    FLASH_ARMOUR = 0xffc820,
    FLASH_GUARD = 0x7fd8ff,
    IMPACT_BACKDROP = 0xe8203c,
    IMPACT_RAY = 0xffd890,
    BLAST_EMBER = 0xe02818, // The edge of a flame is the fighter's colour mixed with this.
};

enum {
    GAUGE_HEALTH = 0xffd23f,
    GAUGE_HEALTH_FULL = 0x5cf078,
    GAUGE_HEALTH_LOW = 0xff6a2e,
    GAUGE_TRAIL = 0xe8203c,
    GAUGE_EMPTY = 0x2a1440,
    GAUGE_GUARD = 0x58c8ff,
    GAUGE_CHARGING = 0x6a7cff,
};

enum {
    MELON_RIND = 0x48c850,
    MELON_STRIPE = 0x14702c,
    MELON_FLESH = 0xff4058,
    GOLD_MELON_RIND = 0xffd23f,
    GOLD_MELON_STRIPE = 0xe08a10,
    FIRECRACKER_PAPER = 0xe82030,
};
