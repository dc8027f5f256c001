// Paints the tiger, who leans over the gate's beam. His origin is the middle of the beam.
#pragma once

#include "games/rabbit/rules/deluxe/content.h"
#include "gfx/sprite/sprite.h"

enum tiger_pose {
    POSE_SLY,
    POSE_THROWING,
    POSE_GLOATING,
    POSE_TIRED,
    POSE_RAGING,
    POSE_RAGE_THROWING,
    POSE_HURT,
    POSE_GUARDING,
    POSE_FRIENDLY,
    POSE_COUNT,
};

// Paints a head, about 150 across, around the origin.
void rabbit_paint_tiger_head(cairo_t *cr, enum tiger_pose pose, enum costume costume);

struct sprite rabbit_tiger(enum tiger_pose pose, enum costume costume);

// Returns the rest of a sitting tiger, which goes behind him and reaches 110 below his origin.
struct sprite rabbit_tiger_body(void);

struct sprite rabbit_tiger_tail(void);
