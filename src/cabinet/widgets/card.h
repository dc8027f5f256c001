// One game's card on the menu.
#pragma once

#include "cabinet/show.h"

// What is on a card keeps its size and is cut to `rect`, so that no sprite is painted anew while
// the card opens or closes.
struct card {
    const struct game *game;
    const struct game_options *options;
    int best;
    const struct show *demo; // NULL while it is closed
    struct rect rect;
    struct vec open_size, closed_size;
    bool lying; // a closed card is a wide strip
};

void card_draw(const struct card *card, const struct canvas *canvas);
