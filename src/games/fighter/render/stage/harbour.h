// Draws the harbour at sunset: cranes and containers on a quay, with a boat, gulls and a crowd.
#pragma once

#include "games/fighter/render/stage/scenery.h"
#include "gfx/sprite/painter.h"

extern const struct stage_art fighter_harbour;

struct PACKED gull_params {
    int wings; // They are highest at 0 and lowest at 3.
};

// The deluxe stages use these too.
void fighter_paint_crane(cairo_t *cr, struct vec foot, double scale, uint32_t colour);
void fighter_paint_container(cairo_t *cr, double x, double y, uint32_t colour);
struct sprite fighter_gull_sprite(struct rect box, struct gull_params params);
struct sprite fighter_boat_sprite(struct rect box);
