// Translates SDL's keys into evdev's, so that the same bindings work in a window and on a cabinet.
#pragma once

// Returns the evdev code of the key with this SDL scancode, or 0 if it has none.
int window_keys_to_evdev(int scancode);
