// Reads a player's controls into a buffer, and recognises the motions of the joystick.
#pragma once

#include "games/fighter/rules/deluxe/state.h"

// Takes in one tick's controls. `way` is 1 if forward is to the right. While play is `frozen`, a
// press is kept however long that lasts.
void fighter_deluxe_read_input(struct deluxe_input *input, unsigned held, int way, bool frozen);

// Returns true on the tick of the second of two quick taps towards `way`.
bool fighter_deluxe_double_tapped(const struct deluxe_input *input, int way);

// Forgets the last press, once it has started something.
void fighter_deluxe_spend_press(struct deluxe_input *input);
