// The hardware watchdogs, which restart the machine if the supervisor or the kernel stops.
#pragma once

// Their drivers load late, so call this now and then.
void watchdog_look(void);

void watchdog_feed(void);
