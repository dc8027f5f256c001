// Tells an owner what was made of a device, and why.
#pragma once

#include "input/seating.h"

// Returns translated sentences that give the device's seat and its mapping, each with its reason.
// The caller frees them.
char *explanation_of_device(const struct input_device *device, const struct settings *settings);
