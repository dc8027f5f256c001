// Decides where the field and the HUD go. On an upright screen the field's x and y are swapped, so
// that its long side runs down the screen.
#pragma once

#include "base/controls.h"
#include "gfx/sprite/sprite.h"

// These are the places of one player's score and gauges.
struct gauge_layout {
    struct rect score;
    struct rect multiplier;
    struct vec lives, life_step; // With no step, one icon stands beside a number.
    struct vec dials, dial_step;
    double dial_scale;
};

struct deluxe_layout {
    bool upright;
    struct rect field;
    double scale; // One unit of the field is this many of the canvas.
    struct rect wave, time;
    struct gauge_layout gauges[MAX_PLAYERS];
};

// A field canvas is in the field's units, and is the way up that the screen is.
struct field_canvas {
    struct canvas canvas;
    bool upright;
};

// Converts a point or a direction from the rules' field to a field canvas.
static inline struct vec field_point(const struct field_canvas *field, struct vec at) {
    return field->upright ? (struct vec){at.y, at.x} : at;
}

// Draws a sprite at a point of the rules' field.
static inline void field_draw(const struct field_canvas *field, struct sprite sprite, struct vec at,
                              double alpha) {
    sprite_draw_transformed(&field->canvas, &sprite, field_point(field, at),
                            transform_of(1, alpha));
}

// Returns the layout for this width. A preview has only a field, which fills it.
struct deluxe_layout dodger_deluxe_layout(double width, bool preview);

// Returns where a point of the rules' field is on the canvas.
struct vec dodger_on_canvas(const struct deluxe_layout *layout, struct vec at);

// These two are the renderer's `field` and `turn_controls`.
struct rect dodger_deluxe_field(double canvas_width);
struct controls dodger_turn_controls(struct controls controls, double canvas_width);
