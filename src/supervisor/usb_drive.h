// A USB stick, lent to the game on REQUEST_USB_DRIVE_FOLDER for a backup.
#pragma once

#include <stdbool.h>

// The first USB disk but the one that booted that holds FAT or exFAT.
bool usb_drive_mount(const char *boot_disk);

// Returns whether all that was written has reached it.
bool usb_drive_unmount(void);
