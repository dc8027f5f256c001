// A back end is a display and the input devices that go with it, chosen as a set to suit where the
// program is running.
//
//   kind      display              inputs
//   drm       screen.h             every device, grabbed, and the GPIO pins
//   window    sdl/window.h         the window's keyboard and mouse, and joysticks
//   none      headless/headless.h  none
#pragma once

#include "config/settings.h"
#include "input/device.h"
#include "platform/display.h"
#include "platform/loop/loop.h"

enum backend_kind {
    BACKEND_AUTO,
    BACKEND_DRM,
    BACKEND_WINDOW,
    BACKEND_NONE,
};

// These are the kinds' names on the command line, followed by NULL.
extern const char *const backend_names[];

struct backend;

// Returns a back end of the wanted kind. BACKEND_AUTO gives a window on a desktop, and the
// machine's own screen elsewhere. Nothing is opened yet.
struct backend *backend_autocreate(struct loop *loop, enum backend_kind wanted);

// Returns true if the program was started from a desktop.
bool backend_is_on_desktop(void);

// Has a back end that has not started leave the console, the pins and every device's events to
// other programs.
void backend_share_devices(struct backend *backend);

// Frees a back end that is stopped, or was never started.
void backend_destroy(struct backend *backend);

// Returns the kind that was chosen, which is never BACKEND_AUTO.
enum backend_kind backend_kind(const struct backend *backend);

// Opens the display and the input devices, whose events go to `listener` from now on. `settings`
// must last until backend_stop. Logs why and returns false if there can be no display.
bool backend_start(struct backend *backend, const struct settings *settings,
                   device_listener *listener, void *data);

// Returns true once every input device that is present is open, and a press on it would count.
bool backend_controls_are_ready(const struct backend *backend);

// Closes them all and gives the console back. The listener is told of the devices' removal.
void backend_stop(struct backend *backend);

// Returns the display, or NULL while someone has switched to another console. The pointer is valid
// until the loop's next round.
struct display *backend_display(const struct backend *backend);
