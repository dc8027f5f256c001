// Draws moves and inputs as arrows and buttons.
#pragma once

#include "engine/renderer.h"

// Fills `box` with the rule set's list of moves.
void fighter_draw_move_list(const struct scene *scene, const struct canvas *canvas,
                            struct rect box);

// Draws player 1's recent inputs for practice. On a wide screen it draws the list of moves too.
void fighter_draw_input_history(const struct scene *scene, const struct canvas *canvas);

struct PACKED arrow_params {
    unsigned directions; // The arrow is a dot if this has no HELD_ bits.
};

struct sprite fighter_arrow_sprite(struct rect box, struct arrow_params params);

// Draws a hurt box or an attack box.
void fighter_draw_box(const struct canvas *field, struct rect rect, uint32_t colour);
