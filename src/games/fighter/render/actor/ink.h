// Paints shapes as a cartoonist inks and colours them, bent over the bones that they hang on.
#pragma once

#include <cairo.h>

#include "games/fighter/content/figure.h"

// A placement says where a part goes. The part's drawing hangs down from y = 0.
struct placement {
    struct vec pivot;
    double angle, bend;  // In radians.
    double scale_x;      // A negative scale mirrors the part.
    double upper, lower; // The scale along y, before and after the pivot.
    double softness;     // The bend is spread this far each way from the joint.
    double slide, girth; // These move the middle of the drawing sideways, as a chest turns.
    bool bends;          // The part has a joint at y = 50.
    bool creases;        // The inside of the joint folds, as an elbow does.
    bool grows;          // The part grows out of the body, so its outline thins at its root.
    bool far;            // The part is on the far side, so it is a little darker.
    bool casts;          // The part casts a shadow on what is painted already.
};

// Returns where a point of the part's drawing goes.
struct vec fighter_place_point(const struct placement *placement, struct vec point);

// Paints one of the figure's parts, which is a GArray of struct shape.
void fighter_ink_shapes(cairo_t *cr, const struct fighter_figure *figure, const GArray *shapes,
                        const struct placement *placement, int palette);
