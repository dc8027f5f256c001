// This is the display back end for the machine's own screen. It shows frames on a DRM/KMS output,
// or on /dev/fb0 if there is none, and follows screens and graphics cards as they come and go.
// An arcade monitor never gets /dev/fb0, whose mode is the firmware's.
#pragma once

#include "config/settings.h"
#include "platform/display.h"
#include "platform/loop/loop.h"

// Returns a display that has no size until it finds a screen. It first looks in the loop's next
// round, and then after every hot-plug and once a second. `settings` must outlive it.
struct display *screen_create(struct loop *loop, const struct display_settings *settings);
