// Decides which inputs of a device work each control.
#pragma once

#include "input/defaults.h"
#include "input/seating.h"

// Returns a control's binding from the first of these that has one: the learned preset, unless
// marquee.ini has changed that binding since; marquee.ini; the shipped preset; an SDL mapping; the
// defaults. Sets `*is_owners_choice` to whether it came from one of the first two.
struct binding device_bindings_resolve(const struct input_device *input_device, int player,
                                       enum control control, const struct settings *settings,
                                       enum key_layout layout, bool *is_owners_choice);

// Returns what an SDL mapping, or else the guess, gives a joystick for a control.
struct binding device_bindings_of_pad(const struct input_device *device, enum control control);
