// Draws the aids for learning to fight: moves and inputs as arrows and buttons, and hit boxes.
#pragma once

#include "engine/renderer.h"
#include "games/fighter/rules/moves.h"

// Fills `box` with the rule set's list of moves.
void fighter_draw_move_list(const struct scene *scene, const struct canvas *canvas,
                            struct rect box);

// Draws player 1's recent inputs for practice. On a wide screen it draws the list of moves too.
void fighter_draw_input_history(const struct scene *scene, const struct canvas *canvas);

struct PACKED arrow_params {
    unsigned directions; // The arrow is a dot if this has no HELD_ bits.
};

struct sprite fighter_arrow_sprite(struct rect box, struct arrow_params params);

// Draws a hurt box or an attack box, which is in subunits. One with no width draws nothing.
void fighter_draw_box(const struct canvas *field, struct box box, uint32_t colour);
