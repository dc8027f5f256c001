// Decides which player each device controls. A seat is the place of one player. A panel is a device
// that has a seat to itself: a joystick, or a keyboard encoder for one player.
#pragma once

#include "input/pads/pad_mapping.h"
#include "input/preset.h"

enum {
    SEAT_NONE = 0,
    SEAT_BOTH = 3, // One player's seat is 1 << player.
    ADDRESS_SIZE = 240,
};

// Says why a device is not taken for what it looks like.
enum doubt {
    DOUBT_NONE,
    DOUBT_NO_BUTTONS,    // It has axes but no joystick's buttons, like an accelerometer.
    DOUBT_NO_DIRECTIONS, // It has a joystick's buttons, but nothing to steer with.
    DOUBT_UNPLAYED,      // It may be an idle node, so it is no panel until it is played.
    DOUBT_REMOTE, // It is a TV's remote control, which is listed whether or not there is one.
};

// This is a connected device, with what has been worked out about it.
struct input_device {
    int id;
    struct device_info info;
    enum device_kind looks_like; // It is DEVICE_OTHER if a preset says to ignore the device.
    enum device_kind kind;       // This is what it is used as, which differs if there is a doubt.
    enum doubt doubt;
    bool is_spare_node; // A preset says that this joystick node is idle on most such boards.

    // The address tells identical devices apart, and is the same at every power-on.
    char address[ADDRESS_SIZE];
    char first_address[ADDRESS_SIZE]; // This is its address before it was moved to another port.

    const struct preset *shipped, *learned; // Either may be NULL.
    struct pad_mapping pad;
    unsigned seats;    // It has a bit for each player that the device controls.
    bool shares_seats; // It was no panel when the seats were last given out.

    bool used;          // Someone has pressed one of the controls that it is bound to.
    bool played;        // Someone has worked it, with or without a seat.
    bool played_before; // That happened in an earlier run.
    struct {
        bool is_known;
        int push;
    } axes_seen[ABS_CNT]; // These are followed only until it has been played.
};

// This holds the first address of the last panel that each player used. It starts as {0}.
struct last_panels {
    char addresses[MAX_PLAYERS][ADDRESS_SIZE];
};

enum seating_cause {
    SEATING_CHANGE, // Only free seats are filled.
    // A device has come. If no panel has been used yet, all are seated afresh, because boards come
    // up in any order at power-on.
    SEATING_ARRIVAL,
    // A device has been played for the first time, or has come back. If it needs a seat, or if
    // there are more panels than seats, those that nobody has used are seated afresh.
    SEATING_PLAY,
};

// Gives seats to the devices that lack one. A panel that has been used keeps its seat while others
// come and go, and gets it back when it returns.
void seating_arrange(struct input_device **devices, int count, const struct settings *settings,
                     struct last_panels *last_panels, enum seating_cause cause);

// Records that one of a device's controls was pressed.
void seating_note_use(struct input_device *device, struct last_panels *last_panels);

bool seating_is_panel(const struct input_device *device);

// Returns true for two different nodes of the same make and kind.
bool seating_are_twins(const struct input_device *a, const struct input_device *b);
