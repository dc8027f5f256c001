// Paints the small things in the maze and the HUD.
#pragma once

#include "games/snake/render/fruit.h"
#include "gfx/sprite/paint.h"

enum prop {
    PROP_BERRY,
    PROP_LAMP,
    PROP_PEPPER,
    PROP_LANTERN,
    PROP_RING,
    PROP_BUBBLE,
    PROP_LIGHT,
    PROP_GATE,
    PROP_JET,
    PROP_ALERT,
    PROP_HOLE,
    PROP_CLOCK,
    PROP_STAR,
    PROP_HEAD,
    PROP_CRESTED_HEAD,
};

// These are in the field's units, and centred on the origin.
void snake_paint_prop(cairo_t *cr, enum prop prop, uint32_t colour);
struct sprite snake_prop(enum prop prop, uint32_t colour);
struct sprite snake_glowing_fruit(enum fruit fruit);
struct sprite snake_arrow(int heading, uint32_t colour, double size);
