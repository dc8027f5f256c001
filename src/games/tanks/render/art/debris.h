// Paints what a fight throws up and leaves behind: fire, smoke, splinters, tread marks and scorch
// marks. Every sprite here takes a square box around the origin.
#pragma once

#include "gfx/sprite/painter.h"

enum {
    DEBRIS_FRAMES = 10,
    TRACK_FADES = 5,
};

enum debris_kind {
    DEBRIS_FIRE,
    DEBRIS_SMOKE,
    DEBRIS_DUST,
    DEBRIS_SPLINTER,
    DEBRIS_SCRAP,
};

struct PACKED debris_params {
    enum debris_kind kind;
    int frame;
};

struct PACKED track_params {
    int fade; // From 0 for a fresh mark.
    bool vertical;
};

// Returns a square box around the origin, which is what most sprites of this game take.
static inline struct rect tanks_square(double side) {
    return rect_around((struct vec){0}, side, side);
}

struct sprite tanks_debris_sprite(struct rect box, struct debris_params params);
// The box has the side of the tank that left the mark.
struct sprite tanks_track_sprite(struct rect box, struct track_params params);
struct sprite tanks_scorch_sprite(struct rect box);

// Paints a fireball about 100 across, around the origin. `progress` runs from 0 to 1 as it burns.
void tanks_paint_fireball(cairo_t *cr, double progress);
