// Chooses the screen mode.
#pragma once

#include <glib.h>
#include <xf86drmMode.h>

#include "config/setting.h"

// Returns the modes to try, best first, as an array of drmModeModeInfo that is never empty. A mode
// that the settings name is generated if the screen does not list it, and two safe ones are
// generated for a screen that lists none. Modes with more pixels than the limit come last, unless
// the settings name them.
GArray *modes_rank(const drmModeModeInfo *listed, int count, struct screen_mode wanted,
                   int pixel_limit);

// Returns the mode's width times its height.
int modes_pixels(const drmModeModeInfo *mode);

// Returns how many vertical blanks the mode has in a second.
double modes_hertz(const drmModeModeInfo *mode);
