// Draws a snake as one rounded, tapering body that follows its cells.
#pragma once

#include "engine/renderer.h"

struct skin {
    uint32_t body, head, marks;
    // The snake has spots and a crest instead of diamonds, so players differ by more than colour.
    bool spotted;
};

struct skin snake_skin(const struct scene *scene, int player);

// Returns the point on the body's centre line that is `along` cells behind the head as it is drawn.
struct vec snake_body_point(const struct scene *scene, int player, double along);

// Draws all but the head, on a canvas that is in the field's units.
void snake_draw_body(const struct scene *scene, const struct canvas *field, int player);
