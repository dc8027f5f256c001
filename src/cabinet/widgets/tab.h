// A tab is a few words that the cabinet says during a game. It keeps off the field.
#pragma once

#include "engine/renderer.h"

struct tab {
    const char *text;
    uint32_t colour;
    double filled; // The tab fills with yellow from the left, up to this share.
};

// Returns the room for a tab: the renderer's own choice, or else the best place around its field.
struct rect tab_room(const struct game_renderer *renderer, double canvas_width);

// Draws the tab at the foot of that room, on as many lines as it needs.
void tab_draw(const struct canvas *canvas, const struct game_renderer *renderer, struct tab tab);

// Draws only the ground of a tab, from the left up to this share of its width.
void tab_draw_slab(const struct canvas *canvas, struct rect box, uint32_t colour, double share);
