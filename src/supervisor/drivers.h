// Loads drivers and hands devices to the game, in the background. Until the game is up, all of
// that takes only the processor time which nothing else wants.
#pragma once

#include <sys/types.h>

// Starts loading the RAM disk's drivers, which are those that reach a disk.
void drivers_load_for_disks(void);

// udev loads the other drivers. Returns its process.
pid_t drivers_start_udev(void);

// From now on they come before the game, whose menu is of no use without its controls.
void drivers_hurry(void);
