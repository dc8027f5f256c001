// This is the output for the firmware's framebuffer, which serves until a graphics card's driver
// has loaded, or if it has none. Its mode is fixed, and it has no vertical blank.
#pragma once

#include "config/problems.h"
#include "platform/output.h"

// Opens a framebuffer such as /dev/fb0. If it has more than `pixel_limit` pixels, the picture is
// smaller by a whole factor and is zoomed to fit.
//
// Returns NULL if it cannot be used. The caller tries again and again, so the reason is not logged
// but reported to `site`. A missing file is not reported.
struct output *fbdev_open(const char *path, int pixel_limit, const struct problem_site *site);
