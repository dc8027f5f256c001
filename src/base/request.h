// What passes between the game and the supervisor. The game sends each request as one message on a
// socket that it inherits, and is told how things stand through its environment.
#pragma once

#include <stdint.h>

// The state of the data partition, as a number. It is set only where there is a supervisor.
#define REQUEST_DATA_VARIABLE "MARQUEE_DATA"
// Why the game had to be started again, for the log.
#define REQUEST_RESTART_VARIABLE "MARQUEE_RESTART"
#define REQUEST_USB_DRIVE_FOLDER "/media"

enum {
    REQUEST_SOCKET = 3,
};

enum data_state {
    DATA_FINE,
    DATA_REPAIRED,
    DATA_UNREADABLE,
    DATA_MISSING,
};

enum request_kind {
    REQUEST_HEARTBEAT,
    REQUEST_POWER_OFF,
    REQUEST_SET_TIME,    // `value` is seconds since 1970
    REQUEST_FORMAT_DATA, // which restarts the game
    // These two are answered with the same message, whose `value` is 1 for success.
    REQUEST_MOUNT_USB_DRIVE,
    REQUEST_UNMOUNT_USB_DRIVE,
};

struct request {
    int64_t kind, value;
};
