// What the cabinet needs from the machine that it runs on. Any of the last three may be NULL.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct host {
    // Seconds since 1970, or 0 if nobody has set the clock.
    int64_t (*now)(void);
    bool (*set_time)(int64_t seconds);
    void (*power_off)(void);
    // Values for `[audio] device`. Free them with g_strfreev.
    char **(*sound_outputs)(void);
};
