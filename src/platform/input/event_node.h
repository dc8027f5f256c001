// Reads one /dev/input/event* node, with the library that suits it: libevdev for a joystick or a
// spinner, and libinput for anything else. Nodes share nothing, so one thread may open a node while
// another reads others.
#pragma once

#include "input/device.h"

enum input_scope {
    INPUTS_JOYSTICKS, // This is for use beside a window, which has its own keyboard and mouse.
    INPUTS_ALL,
    INPUTS_GRAB_ALL, // This also keeps their events from the console.
};

struct event_node;

// Opens the node with this folder under /sys, and describes it in `info`. It can block for seconds.
// Returns NULL if the device is outside the scope, is of no use to a player, or has not been set up
// by udev yet. It also returns NULL, and logs why, if the node cannot be opened.
struct event_node *event_node_open(const char *syspath, enum input_scope scope,
                                   struct device_info *info);

// Describes any event node, whether or not a player could use it, and leaves it closed. It can
// block. Returns false if the node cannot be read.
bool event_node_describe(const char *syspath, struct device_info *info);

// Closes the node, which can block too. NULL is allowed.
void event_node_close(struct event_node *node);

// Returns a descriptor that is readable when event_node_read has something to do.
int event_node_descriptor(const struct event_node *node);

// Passes on all waiting events, as those of device `id`, without blocking. Returns false if it
// finds that the device is unplugged. For some devices only udev reports that.
bool event_node_read(struct event_node *node, int id, device_listener *listener, void *data);
