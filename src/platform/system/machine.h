// The machine as a whole. On the image the supervisor acts for the game, which is not root;
// elsewhere these things are the user's own business, and the requests fail.
#pragma once

#include <stdbool.h>

#include "base/request.h"

bool machine_is_supervised(void);
enum data_state machine_data_state(void);

// Logs why the game has been started again, if it has.
void machine_log_restart(void);

// Call it in every frame: a game that stops is taken to have hung.
void machine_beat(void);

// Seconds since 1970, or 0 if nobody has set the clock.
int64_t machine_now(void);

bool machine_set_time(int64_t seconds);

// With no supervisor, it only ends the program.
void machine_power_off(void);

void machine_format_data(void);

// These two wait, so they are not for the frame path. The first returns the folder, or NULL.
const char *machine_mount_usb_drive(void);
bool machine_unmount_usb_drive(void);
