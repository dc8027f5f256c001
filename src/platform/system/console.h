// Manages the text console that the program was started from. The program takes it over, lets go
// while someone has switched to another console, and restores it at the end, even after a crash.
//
// A process has one console. With none, as on the image or over SSH, these functions do nothing.
#pragma once

#include "input/device.h"
#include "platform/loop/loop.h"

// With `active` false, it must release the screen and the keyboard before it returns. With `active`
// true, it may take them again.
typedef void console_listener(void *data, bool active);

// Puts the console into graphics mode, and calls `listener` from the loop at each console switch.
void console_take(struct loop *loop, console_listener *listener, void *data);

// Puts the console back into text mode, and stops calling the listener.
void console_restore(void);

// Acts on the console's own keys, which the kernel does not see while the keyboard is grabbed.
// Ctrl+Alt+F1 to F12 switch consoles, and right Ctrl+C or Ctrl+Alt+Backspace stop the loop.
void console_handle_event(const struct device_event *event);

enum {
    CONSOLE_QUIT = -1
};

// These are the modifiers that are down. It starts as {0}.
struct console_keys {
    bool left_control, right_control, alt;
};

// Returns what a key's press or release asks for: CONSOLE_QUIT, a console's number, or 0.
int console_read_key(struct console_keys *keys, int code, int value);
