// Draws one game's card on the menu.
#pragma once

#include "engine/match_view.h"

// The contents of a card keep their size and are clipped to `rect`, so that no sprite is painted
// again while the card opens or closes.
struct card {
    const struct game_options *options; // These name the game and its rule set.
    int best;
    const struct match_view *demo; // This is NULL while the card is closed.
    struct rect rect;
    struct vec open_size, closed_size;
    bool is_strip; // The closed card is a wide strip, as it is on an upright screen.
};

void card_draw(const struct card *card, const struct canvas *canvas);
