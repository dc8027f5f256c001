// The few things that the game may ask of the supervisor, each one message on a socket that it
// inherits.
#pragma once

#include <stdint.h>

// It is set only where there is a supervisor.
#define REQUEST_VARIABLE "MARQUEE_SUPERVISED"

enum {
    REQUEST_SOCKET = 3,
};

enum request_kind {
    REQUEST_POWER_OFF,
    REQUEST_SET_TIME, // `value` is seconds since 1970
};

struct request {
    int64_t kind, value;
};
