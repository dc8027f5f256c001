// Lets a loop end tidily on Ctrl+C, a hang-up or `kill`.
#pragma once

#include <stdbool.h>

void stop_catch_signals(void);
bool stop_is_requested(void);
