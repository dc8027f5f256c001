// A device and its events, from the text that `evemu-record` writes.
#pragma once

#include <glib.h>

#include "config/problems.h"
#include "input/device.h"

// Fills `info` but for its port, and appends a struct device_event, numbered `device`, to `events`
// for each input. Returns false, with problems added, if the file is not such a recording.
bool recording_read(const char *path, int device, struct device_info *info, GArray *events,
                    struct problems *problems);
