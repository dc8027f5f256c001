// Mounts a USB drive for the game on REQUEST_USB_DRIVE_FOLDER, for a backup.
#pragma once

#include <stdbool.h>

// Mounts the first USB disk that holds FAT or exFAT, other than the one that booted. Returns false
// if there is none.
bool usb_drive_mount(const char *boot_disk);

// Unmounts the drive, and returns whether all that was written has reached it.
bool usb_drive_unmount(void);

// Copies the owner's files from a backup on the mounted drive to /boot, which is writable only
// while this runs.
bool usb_drive_restore_files(int backup_number);
