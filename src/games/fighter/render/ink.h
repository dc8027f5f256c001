// Paints shapes as a cartoonist inks and colours them, bent over the bones that they hang on.
#pragma once

#include "games/fighter/render/figure.h"

// Where a part goes. The drawing hangs down from y = 0, and bends at y = 50 if `bends` is set.
struct placement {
    struct vec pivot;
    double angle, bend;  // radians
    double scale_x;      // negative to mirror
    double upper, lower; // the scale along y, before and after the pivot
    double softness;     // how far each way from the joint the bend is spread
    double slide, girth; // moves the middle of the drawing sideways, as a chest turns
    bool bends, creases;
    bool grows; // out of the body, so it has no outline at its root
    bool far;   // a little in shadow
    bool casts; // a shadow on what is painted already
};

struct vec fighter_place(const struct placement *placement, struct vec point);

void fighter_ink(cairo_t *cr, const struct figure *figure, const GArray *shapes,
                 const struct placement *placement, int palette);
