// The supervisor's main loop keeps udev, the game and dhcpcd running, and does what the game asks.
#pragma once

// Runs that loop for ever. `disk` is the one that booted, such as "sda".
_Noreturn void children_supervise(const char *disk);
