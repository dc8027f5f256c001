// Draws the roofs by moonlight: a terrace with a pagoda and a tree, rising lanterns and falling
// petals.
#pragma once

#include "games/fighter/render/stage/scenery.h"
#include "gfx/sprite/painter.h"

extern const struct stage_art fighter_roofs;

struct PACKED petal_params {
    int frame; // The petal turns by a radian in each frame.
};

// The deluxe stages use these too.
void fighter_paint_peaks(struct scenery *scenery, double tallest, uint32_t top, uint32_t bottom);
void fighter_paint_blossom_tree(struct scenery *scenery);
struct sprite fighter_petal_sprite(struct rect box, struct petal_params params);
