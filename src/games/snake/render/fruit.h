// Draws the fruit.
#pragma once

#include "engine/renderer.h"
#include "games/snake/rules/state.h"

enum fruit {
    FRUIT_APPLE,
    FRUIT_ORANGE,
    FRUIT_CHERRIES,
    FRUIT_STRAWBERRY,
    FRUIT_KINDS_IN_TURN, // Arcade serves the kinds above in turn.
    FRUIT_STAR = FRUIT_KINDS_IN_TURN,
    FRUIT_BLUEBERRY, // Classic has only this one.
};

// Returns the kind of food that appears once this many have been eaten.
enum fruit snake_fruit_of(const struct snake_tuning *tuning, int eaten);

uint32_t snake_fruit_colour(enum fruit fruit);

// Paints a fruit around the origin, about a cell and a half across.
void snake_paint_fruit(cairo_t *cr, enum fruit fruit);

// Draws the food and any bonus fruit, on a canvas that is in the field's units.
void snake_draw_fruit(const struct scene *scene, const struct canvas *field);
