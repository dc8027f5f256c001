// Defines input devices as the rest of the program sees them. Live devices, the desktop window and
// recordings all report through struct device_event.
#pragma once

#include <linux/input-event-codes.h>
#include <stdbool.h>
#include <stdint.h>

struct axis_range {
    int min, max; // They are equal if there is no such axis.
};

struct device_info {
    char name[128];
    char port[64]; // It says where the device is plugged in, such as usb-1-2.4.
    char node[32]; // Its path, such as /dev/input/event3, or empty if it is not a live node.
    unsigned vendor, product;
    bool has_key[KEY_CNT];
    struct axis_range axes[ABS_CNT];
    bool has_motion;       // It has relative axes.
    bool is_owners_wiring; // The owner chose its pins, so no binding is a guess.
    bool is_sensor;        // It is an accelerometer.
    // In its first moments, a live device reports the inputs that are already held. Until this
    // time, in microseconds, a press is taken for a jammed switch.
    int64_t settles_at;
};

enum device_kind {
    DEVICE_OTHER, // It controls no player.
    DEVICE_JOYSTICK,
    DEVICE_KEYBOARD,
    DEVICE_POINTER,
    DEVICE_TOUCH,
};

enum device_event_kind {
    DEVICE_ADDED,
    DEVICE_REMOVED,
    DEVICE_KEY,    // Key `code` has `value` 1 if pressed, 0 if released or 2 if repeating.
    DEVICE_AXIS,   // Axis `code` has moved to `value`, within its range.
    DEVICE_MOTION, // A pointer has moved by `x` and `y`.
    DEVICE_FINGER, // `value` is 1 while a finger is at `x` and `y`, from 0 to TOUCH_FULL.
};

struct device_event {
    enum device_event_kind kind;
    int device; // This is an id that no other connected device has.
    int64_t microseconds;
    int code, value;
    double x, y;
    const struct device_info *info; // This is set only for DEVICE_ADDED.
};

typedef void device_listener(void *data, const struct device_event *event);

// Works out what a device is from the keys and axes that it has.
enum device_kind device_kind_of(const struct device_info *info);

// Returns the word for a kind in output and in stored device addresses. A joystick is "stick".
const char *device_kind_name(enum device_kind kind);

// Sets the name. Runs of spaces, with which makers pad their names, become single spaces.
void device_set_name(struct device_info *info, const char *name);

// Returns an axis's position for this value, from -AXIS_FULL to AXIS_FULL.
int device_lean(const struct device_info *info, int axis, int value);

// Returns true if a player's `device` setting gives this device's port or name.
bool device_is_called(const struct device_info *info, const char *setting);
