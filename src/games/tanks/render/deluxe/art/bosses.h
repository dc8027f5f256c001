// Paints the bosses from above, facing down. A boss is a body, and a core that opens.
#pragma once

#include "games/tanks/rules/deluxe/content.h"
#include "gfx/sprite/painter.h"

enum {
    BOSS_FRAMES = 2,
    CORE_STEPS = 4, // The core is shut at step 0, and wide open at the last.
    BOSS_ART_WIDTH = 200,
    BOSS_ART_HEIGHT = 176,
    BOSS_CORE_SIDE = 110,
};

struct PACKED boss_params {
    enum boss_kind kind;
    int phase, frame;
};

struct PACKED core_params {
    int step;
};

// The boxes are around the origin, and have the sizes above in the field's units.
struct sprite battle_boss_sprite(struct rect box, struct boss_params params);
struct sprite battle_core_sprite(struct rect box, struct core_params params);
