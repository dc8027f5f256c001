// Several recordings as one stream of events, as if their devices were plugged into ports in order.
#pragma once

#include <glib.h>

#include "config/problems.h"
#include "input/device.h"

struct plugboard;

// `paths` ends with NULL. Returns NULL, with problems added, if any is not a recording.
struct plugboard *plugboard_create(const char *const *paths, struct problems *problems);
void plugboard_destroy(struct plugboard *plugboard);

// Passes on the events up to this time that it has not passed on yet. The devices come at time -1.
void plugboard_play(struct plugboard *plugboard, int64_t microseconds, device_listener *listener,
                    void *data);

int64_t plugboard_end(const struct plugboard *plugboard);
