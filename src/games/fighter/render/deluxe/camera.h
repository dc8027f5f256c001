// Says what part of the arena the screen shows. The camera slides but never zooms, because every
// sprite would have to be painted again.
#pragma once

#include "engine/renderer.h"

struct camera {
    struct rect seen; // In field units.
    double scale;     // A field unit is this many of the canvas's.
};

// Moves the view's camera towards the fighters, or straight to them if `cut` is set.
void fighter_follow_fighters(const struct scene *scene, bool cut);

struct camera fighter_camera(const struct scene *scene, double canvas_width);
