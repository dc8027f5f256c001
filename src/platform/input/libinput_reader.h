// Reads one keyboard, keyboard encoder, pointer or touch screen, through libinput. A libinput
// context is not thread-safe, so each device has its own, and opening one never holds up the
// others.
#pragma once

#include "input/device.h"

struct libinput_reader;

// Opens an event node, which can block. With `grab`, nothing else gets its events. Returns NULL if
// libinput has no use for it.
struct libinput_reader *libinput_reader_open(const char *path, bool grab);

// Closes the node, which can block too. NULL is allowed.
void libinput_reader_close(struct libinput_reader *reader);

// Returns a descriptor that is readable when libinput_reader_read has something to do.
int libinput_reader_descriptor(const struct libinput_reader *reader);

// Passes on all waiting events, as those of device `id`. Returns false if libinput has dropped the
// device. It does not do so for one that is merely unplugged, which only udev reports.
bool libinput_reader_read(struct libinput_reader *reader, int id, device_listener *listener,
                          void *data);
