// What the supervisor does to the machine, on request.
#pragma once

#include <stdint.h>

void duties_set_time(int64_t seconds);

// For when the game has ended.
void duties_power_off(void);
