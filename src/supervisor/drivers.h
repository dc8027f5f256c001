// Loads drivers and hands devices to the game, in the background. Until the game is up, all of
// that takes only the processor time which nothing else wants.
#pragma once

#include <sys/types.h>

// Starts loading the RAM disk's drivers, which are those that reach a disk.
void drivers_load_for_disks(void);

// Starts udev, which loads the other drivers, and returns its process.
pid_t drivers_start_udev(void);

// Lets udev load the network's drivers, which it leaves alone until then.
void drivers_load_for_network(void);

// Puts all of that ahead of the game from now on, because a menu is of no use without controls.
void drivers_raise_priority(void);
