// Draws the night market: shops and stalls around a gate, with steam, lanterns and a crowd.
#pragma once

#include "games/fighter/render/stage/scenery.h"
#include "gfx/sprite/painter.h"

extern const struct stage_art fighter_market;

struct PACKED steam_params {
    int frame; // The puff is larger and fainter in each frame.
};

// The deluxe stages use these too.
void fighter_paint_skyline(struct scenery *scenery, double foot, double tallest, uint32_t colour);
void fighter_paint_shop(cairo_t *cr, double x, double top, const char *sign, uint32_t colour);
struct sprite fighter_cord_sprite(struct rect box);
struct sprite fighter_steam_sprite(struct rect box, struct steam_params params);
