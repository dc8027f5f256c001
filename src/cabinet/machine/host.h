// Defines what the cabinet needs from the machine that it runs on. Any function but `now` may be
// NULL.
#pragma once

#include <stdbool.h>

#include "base/request.h"
#include "cabinet/doctor/survey.h"
#include "cabinet/update/updater.h"
#include "config/settings.h"

struct host {
    // Returns the seconds since 1970, or 0 if nobody has set the clock.
    int64_t (*now)(void);
    bool (*set_time)(int64_t seconds);
    void (*power_off)(void);
    // Returns the possible values of `[audio] device`. The caller frees them with g_strfreev.
    char **(*sound_outputs)(void);

    // These two may take long, and are called from a thread. The first returns the drive's folder
    // or NULL. The second returns true if all that was written has reached the drive.
    const char *(*mount_usb_drive)(void);
    bool (*unmount_usb_drive)(void);

    void (*format_data)(void);
    enum data_state data_state;
    // A simulation sets this, so that a script takes the same ticks however slow the drive is.
    bool ticks_wait_for_drive;
    // This is set if the cabinet cannot itself write beside marquee.ini. It copies the owner's
    // files there from a backup on the mounted drive, and is called from a thread.
    bool (*restore_files)(int backup_number);
    // Looks at the hardware for the doctor's report. It is called from a thread.
    struct survey (*survey)(const struct settings *settings);
    const struct updater *updater; // This is NULL unless the machine runs from a card.
};
