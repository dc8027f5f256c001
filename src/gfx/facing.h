// Draws for two readers who face each other across a cocktail table. Outside facing_push_shared
// there is one reader, and the other functions change nothing. Each push needs a canvas_pop.
#pragma once

#include "gfx/canvas.h"

// Turns all drawing upside down about a point, for any number of readers.
void facing_push_turned(const struct canvas *canvas, struct vec centre);

// Says that player 2 sees what follows upside down. Headlines are then written both ways.
void facing_push_shared(const struct canvas *canvas);

// Starts something that only one player reads. For player 2 it is turned about `centre`.
void facing_push_player(const struct canvas *canvas, struct vec centre, int player);

// Returns 1 or 2.
int facing_readers(const struct canvas *canvas);

// Starts one reader's copy of something that both read. With two readers, what is drawn in `box`
// moves into that reader's half of `room`, and shrinks if it must.
void facing_push_copy(const struct canvas *canvas, struct rect box, struct rect room, int reader);
