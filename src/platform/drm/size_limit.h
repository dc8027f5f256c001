// How large a picture this machine is to draw.
#pragma once

#include "config/settings.h"

// In pixels, or INT_MAX for no limit: `max_size` among the display's settings, or else what suits
// the board. `compatible_path` is the device tree's file that names the board.
int size_limit(const struct display_settings *settings, const char *compatible_path);
