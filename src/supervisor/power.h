// The machine's clock and its power.
#pragma once

#include <stdbool.h>
#include <stdint.h>

void power_set_time(int64_t seconds);

// Power buttons appear as their drivers load, so call this now and then.
void power_look_for_buttons(void);
bool power_button_was_pressed(void);

// For when the game has ended.
void power_off(void);
