// Draws what the link's pages have in common: two cabinets and the cable between them.
#pragma once

#include "engine/game.h"

enum cable {
    CABLE_CALLING, // Pulses run from this cabinet to the other.
    CABLE_CALLED,  // They run the other way.
    CABLE_JOINED,  // They run both ways.
    CABLE_BROKEN,
};

struct link_art {
    const struct game *game;
    const char *headline, *other_name;
    int player; // This is the player at this cabinet.
    enum cable cable;
    int age;
};

// Covers the canvas.
void link_art_draw(const struct link_art *art, const struct canvas *canvas);

// Returns the box under the cabinets, which is left free for words or a list.
struct rect link_art_box(double canvas_width);
