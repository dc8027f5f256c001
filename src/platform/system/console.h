// The text console that the cabinet was started from, if it was: it is borrowed, lent back when
// someone switches to another, and restored even after a crash. There is one for the process.
//
// With no console, as on the image, all of this does nothing.
#pragma once

#include "input/device.h"

void console_borrow(void);
void console_restore(void);

// Whether the screen and the keyboard are the cabinet's to use. When this turns false, let go of
// both and call console_lend.
bool console_is_ours(void);
void console_lend(void);

// The cabinet has grabbed the keyboard, so the console's own keys are its job: Ctrl+Alt+F1 to F12
// switch, and Ctrl+C or Ctrl+Alt+Backspace stop the program.
void console_watch_keys(const struct device_event *event);
