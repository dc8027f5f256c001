// Steers a snake with a joystick, a trackball or a touch screen.
#pragma once

#include "games/snake/rules/state.h"

// Queues the turns that the controls ask for. Returns true if there were any.
bool snake_steer(struct snake *snake, const struct snake_tuning *tuning,
                 const struct controls *controls);
