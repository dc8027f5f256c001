// Which screen mode to use.
#pragma once

#include <glib.h>
#include <xf86drmMode.h>

#include "config/setting.h"

// Modes to try, the best first, as drmModeModeInfo. It is never empty: a mode that the settings
// name is made up if the screen does not list it, and so are two for a screen that lists none.
// But for a named one, those with more pixels than the limit come last.
GArray *modes_rank(const drmModeModeInfo *listed, int count, struct screen_mode wanted,
                   int pixel_limit);

int modes_pixels(const drmModeModeInfo *mode);
double modes_hertz(const drmModeModeInfo *mode);
