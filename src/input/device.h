// Input devices as the rest of the program knows them. Live devices, the desktop window and
// recordings all speak through one kind of event.
#pragma once

#include <linux/input-event-codes.h>
#include <stdbool.h>
#include <stdint.h>

struct axis_range {
    int min, max; // equal where there is no such axis
};

struct device_info {
    char name[128];
    char port[64]; // where it is plugged in, such as usb-1-2.4
    unsigned vendor, product;
    bool has_key[KEY_CNT];
    struct axis_range axes[ABS_CNT];
    bool has_motion;       // relative axes
    bool is_owners_wiring; // so none of its controls is a guess
    bool is_sensor;        // an accelerometer
    // A live device reports what is down already in its first moments. Until this time, in
    // microseconds, a press is taken for a jammed switch.
    int64_t settles_at;
};

enum device_kind {
    DEVICE_OTHER, // feeds no player
    DEVICE_JOYSTICK,
    DEVICE_KEYBOARD,
    DEVICE_POINTER,
    DEVICE_TOUCH,
};

enum device_event_kind {
    DEVICE_ADDED,
    DEVICE_REMOVED,
    DEVICE_KEY,    // `code`, and `value` 1 or 0
    DEVICE_AXIS,   // `code`, and `value` in the axis's range
    DEVICE_MOTION, // by `x` and `y`
    DEVICE_FINGER, // `value` 1 while down, at `x` and `y` of TOUCH_FULL across the screen
};

struct device_event {
    enum device_event_kind kind;
    int device; // any number that no other device present has
    int64_t microseconds;
    int code, value;
    double x, y;
    const struct device_info *info; // for DEVICE_ADDED
};

typedef void device_listener(void *data, const struct device_event *event);

enum device_kind device_kind_of(const struct device_info *info);
const char *device_kind_name(enum device_kind kind);

// Tidies the name on the way: makers pad theirs with runs of spaces.
void device_set_name(struct device_info *info, const char *name);

// How far an axis at this value leans, within AXIS_FULL either way.
int device_lean(const struct device_info *info, int axis, int value);

// Whether an owner's `device =` setting means this device: its port, or its name.
bool device_is_called(const struct device_info *info, const char *setting);
