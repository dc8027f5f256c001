// The supervisor is the image's first process. It finds the system on the card, starts udev and the
// game, and starts either again if it ends. No other part of Marquee runs as root, but for the
// small program in dhcp_hook/.
#include <fcntl.h>
#include <linux/kd.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/log.h"
#include "supervisor/children.h"
#include "supervisor/drivers.h"
#include "supervisor/system.h"

// This is the only text that the console ever shows. Without the system, nothing else can draw.
static void complain_on_screen(void) {
    int console = open("/dev/tty1", O_WRONLY | O_NOCTTY | O_CLOEXEC);
    dprintf(console, "\nMarquee cannot find its system, and is still looking.\n"
                     "The folder \"system\" on the card is incomplete or mixes two releases,\n"
                     "or there is no driver here for this card reader or disk.\n");
    close(console);
}

// Keeps the kernel from drawing on the screen or acting on keys, also while the game restarts.
static void silence_console(void) {
    int console = open("/dev/tty1", O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (ioctl(console, KDSETMODE, KD_GRAPHICS) != 0 || ioctl(console, KDSKBMODE, K_OFF) != 0) {
        log_errno("cannot silence the console");
    }
    // The descriptor stays open, since the kernel may reset a console that nobody holds.
}

int main(void) {
    if (getpid() != 1) {
        log_line("the supervisor is only for the image, where it is the first process");
        return 2;
    }
    system_prepare();
    log_line("the supervisor is running");
    drivers_load_for_disks();
    enum {
        TRIES_A_SECOND = 20,
        TRIES_BEFORE_COMPLAINING = 20 * TRIES_A_SECOND,
    };
    char disk[LINE_LIMIT];
    for (long tries = 0; !system_enter(disk); tries++) {
        if (tries == TRIES_BEFORE_COMPLAINING) {
            complain_on_screen();
        }
        usleep(1000 * 1000 / TRIES_A_SECOND);
    }
    log_line("the system is on %s", disk);
    silence_console();
    children_supervise(disk);
}
