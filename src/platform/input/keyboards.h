// Keyboards, keyboard encoders, pointers and touch screens, through libinput.
#pragma once

#include "input/device.h"

struct keyboards;

// With `grab`, nothing else gets their events.
struct keyboards *keyboards_create(bool grab, device_listener *listener, void *data);
void keyboards_destroy(struct keyboards *keyboards);

// Its events will carry `id`. Returns false if libinput has no use for it.
bool keyboards_add(struct keyboards *keyboards, const char *path, int id);
// Does nothing if it has no such device.
void keyboards_remove(struct keyboards *keyboards, int id);

int keyboards_descriptor(const struct keyboards *keyboards);

// Passes on all that is waiting.
void keyboards_read(struct keyboards *keyboards);
