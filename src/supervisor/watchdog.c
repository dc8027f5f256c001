#include "supervisor/watchdog.h"

#include <fcntl.h>
#include <linux/watchdog.h>
#include <stdio.h>
#include <sys/ioctl.h>

#include "base/log.h"

enum {
    WATCHDOG_LIMIT = 3,
    TIMEOUT_SECONDS = 15, // A Pi's watchdog can count no further.
};

// These are descriptors. 0 is standard input, so it stands for none.
static int watchdogs[WATCHDOG_LIMIT];

// Every watchdog is used, since a PC's first is often one that its firmware has switched off.
void watchdog_scan(void) {
    for (int i = 0; i < WATCHDOG_LIMIT; i++) {
        char path[32];
        snprintf(path, sizeof(path), "/dev/watchdog%d", i);
        int opened = watchdogs[i] ? -1 : open(path, O_WRONLY | O_CLOEXEC);
        if (opened > 0) {
            watchdogs[i] = opened;
            ioctl(opened, WDIOC_SETTIMEOUT, &(int){TIMEOUT_SECONDS});
            log_line("feeding %s", path);
        }
    }
}

void watchdog_feed(void) {
    for (int i = 0; i < WATCHDOG_LIMIT; i++) {
        if (watchdogs[i]) {
            ioctl(watchdogs[i], WDIOC_KEEPALIVE, 0);
        }
    }
}
