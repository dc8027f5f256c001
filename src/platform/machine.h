// The machine's clock and its power. On the image the supervisor does both for the game, which is
// not root; elsewhere they are the user's own business.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Seconds since 1970, or 0 if nobody has set the clock.
int64_t machine_now(void);

bool machine_set_time(int64_t seconds);

// With no supervisor, it only ends the program.
void machine_power_off(void);
