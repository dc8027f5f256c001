#pragma once

// The evdev code of the key with this SDL scancode, or 0.
int window_keys_to_evdev(int scancode);
