// Feeds the hardware watchdogs, which restart the machine if the supervisor or the kernel stops.
#pragma once

// Opens any new watchdogs. Their drivers load late, so call this now and then.
void watchdog_scan(void);

// Puts the restart off for another 15 seconds.
void watchdog_feed(void);
