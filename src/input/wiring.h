// Which of a device's inputs work each control, from all that has a say in it.
#pragma once

#include "input/defaults.h"
#include "input/seating.h"

// The last word is the wizard's, unless marquee.ini has changed that binding since; then the
// file's; then the make's preset; then a guess. Sets `*chosen` if an owner had the last word.
struct binding wiring_for(const struct input_device *input_device, int player, enum control control,
                          const struct settings *settings, enum key_layout layout, bool *chosen);
