// Draws a snake as one rounded, tapering body that follows its cells.
#pragma once

#include "engine/renderer.h"
#include "games/snake/render/view.h"

struct skin {
    uint32_t body, head, marks;
    // The snake has spots and a crest instead of diamonds, so players differ by more than colour.
    bool spotted;
};

// A spine is the cells that a body is drawn along, with the head first.
struct spine {
    const struct cell *body; // The entry after the last is where the tail was before the last step.
    int length;
    double lag; // The head is drawn this many cells short of the first.
    // The marks keep to the cells, so that only the ends of a long body have to be redrawn.
    bool has_still_marks;
};

// Returns the point on the centre line that is `along` cells behind the head as it is drawn.
struct vec snake_spine_point(const struct spine *spine, double along);

// Draws a body on a canvas that is in the field's units.
void snake_draw_spine(const struct canvas *field, const struct spine *spine, struct skin skin,
                      const struct snake_animation *animation);

struct skin snake_skin(const struct scene *scene, int player);

// Returns the point on the body's centre line that is `along` cells behind the head as it is drawn.
struct vec snake_body_point(const struct scene *scene, int player, double along);

// Draws all but the head, on a canvas that is in the field's units.
void snake_draw_body(const struct scene *scene, const struct canvas *field, int player);
