// This is the display back end for a desktop: a window, through SDL. SDL does nothing else, so
// joysticks and sound take the same path as on a cabinet.
#pragma once

#include "config/settings.h"
#include "input/device.h"
#include "platform/display.h"
#include "platform/loop/loop.h"

// Opens the window, or logs why and returns NULL. Its keyboard and mouse are reported to `listener`
// as two devices, which are added before this returns. Closing the window stops the loop.
struct display *window_create(struct loop *loop, const struct display_settings *settings,
                              device_listener *listener, void *data);
