// Draws the banner along the foot of attract mode, with the cabinet's name and logo, the price and
// the game's title.
#pragma once

#include "cabinet/credits.h"
#include "engine/collection.h"

enum {
    BANNER_TOP = 622,
};

struct banner {
    const struct collection *collection;
    const struct credits *credits;
    const struct game *game;
    int tick;
};

void banner_draw(const struct banner *banner, const struct canvas *canvas);
