// Decides how large a picture this machine should draw.
#pragma once

#include "config/settings.h"

// Returns the limit in pixels, or INT_MAX for none. It comes from the `max_size` setting, or else
// from what suits the board. `compatible_path` is the device tree's file that names the board.
int size_limit(const struct display_settings *settings, const char *compatible_path);
