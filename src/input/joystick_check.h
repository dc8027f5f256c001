// Tells joysticks from the nodes that only look like one: accelerometers, lighting controllers,
// keyboards and mice with stray axes, and the idle pad nodes of encoders. No list of ids could
// cover them, so a node is judged by what it has, and a doubtful one gets a seat when it is played.
#pragma once

#include "input/seating.h"

// Sets the `kind` and the `doubt` of every device.
void joystick_check_all(struct input_device **devices, int count, const struct settings *settings);

// Returns true if this event shows that a person is playing the device. Call it for each event
// until it does.
bool joystick_check_is_play(struct input_device *device, const struct device_event *event);
