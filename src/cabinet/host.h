// What the cabinet needs from the machine that it runs on. Any function but the first may be NULL.
#pragma once

#include <stdbool.h>

#include "base/request.h"

struct host {
    // Seconds since 1970, or 0 if nobody has set the clock.
    int64_t (*now)(void);
    bool (*set_time)(int64_t seconds);
    void (*power_off)(void);
    // Values for `[audio] device`. Free them with g_strfreev.
    char **(*sound_outputs)(void);

    // For a USB stick. They may take long, and are called from a thread. The first returns the
    // stick's folder or NULL, and the second whether all that was written has reached it.
    const char *(*mount_usb_drive)(void);
    bool (*unmount_usb_drive)(void);

    void (*format_data)(void);
    enum data_state data_state;
};
