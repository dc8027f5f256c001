// Moves the tiger, and chooses what he throws on each beat.
#pragma once

#include "games/rabbit/rules/deluxe/events.h"

// Fills `drops` with those of one row, and returns how many there are.
int rabbit_drops_of_row(const struct row_cell row[RABBIT_LANES], bool mirrored,
                        struct rabbit_drop drops[RABBIT_LANES]);

// Plays one beat of the present wave on a board. A row that would be unfair waits for a later beat.
void rabbit_spawn_beat(const struct deluxe_tick *tick, int board_index);
