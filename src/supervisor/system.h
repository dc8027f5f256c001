// From the initial RAM disk to the real root. docs/images.md has the layout.
#pragma once

#include <stdbool.h>

// Mounts the kernel's file systems, sends standard error to its log, and loads the drivers that
// reach a disk.
void system_prepare(void);

// Looks once for the card. If it is there, its system becomes the root, with the FAT partition
// read-only on /boot and the data partition of the same disk on /data.
bool system_enter(void);
