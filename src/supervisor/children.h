// The supervisor's loop: it keeps udev and the game running, and does what the game asks.
#pragma once

// `disk` is the one that booted, such as "sda".
_Noreturn void children_supervise(const char *disk);
