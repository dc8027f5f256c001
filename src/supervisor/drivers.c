#include "supervisor/drivers.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/log.h"
#include "supervisor/process.h"

enum {
    NICENESS_BEHIND_GAME = 19,
    NICENESS_AHEAD_OF_GAME = -10,
};

static int niceness = NICENESS_BEHIND_GAME;
static pid_t udev_process;

static void put_in_background(pid_t process) {
    setpriority(PRIO_PROCESS, (id_t)process, niceness);
}

static void run_in_background(void (*job)(void)) {
    if (process_fork() == 0) {
        put_in_background(getpid());
        job();
        _exit(0);
    }
}

// The build numbers the modules so that each comes after those that it depends on.
static void load_modules(void) {
    glob_t found = {0};
    glob("/modules/*.ko", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        int file = open(found.gl_pathv[i], O_RDONLY | O_CLOEXEC);
        // udev may have loaded the module already.
        if (syscall(SYS_finit_module, file, "", 0) != 0 && errno != ENODEV && errno != EEXIST) {
            log_errno("cannot load %s", found.gl_pathv[i]);
        }
        close(file);
        // The RAM disk's memory is never given back otherwise.
        unlink(found.gl_pathv[i]);
    }
    globfree(&found);
}

void drivers_load_for_disks(void) {
    // This leaves the kernel threads' process group, which drivers_raise_priority must not touch.
    setpgid(0, 0);
    run_in_background(load_modules);
}

static void run(const char *const *command) {
    waitpid(process_start(command), NULL, 0);
}

// udev must be listening before the devices that are there already are announced.
static bool wait_for_udev(void) {
    for (int tries = 0; tries < 1000 && access("/run/udev/control", F_OK) != 0; tries++) {
        // If this udev has ended, the next one gets a process of its own for this job.
        if (kill(udev_process, 0) != 0) {
            return false;
        }
        usleep(50 * 1000);
    }
    // udev opens its socket for the kernel's events just after its control socket.
    run((const char *[]){"/usr/bin/udevadm", "control", "--ping", NULL});
    return true;
}

static void announce_devices(void) {
    if (!wait_for_udev()) {
        return;
    }
    // Reading through all devices takes a while, so the controls go first.
    run((const char *[]){"/usr/bin/udevadm", "trigger", "--action=add", "--subsystem-match=input",
                         NULL});
    // Of the rest, only those that may need a driver or match 70-marquee.rules are announced.
    run((const char *[]){"/usr/bin/udevadm", "trigger", "--action=add",
                         "--prioritized-subsystem=graphics,pci", "--property-match=MODALIAS=*",
                         "--property-match=SUBSYSTEM=drm", "--property-match=SUBSYSTEM=gpio",
                         "--property-match=SUBSYSTEM=graphics", "--property-match=SUBSYSTEM=sound",
                         NULL});
}

pid_t drivers_start_udev(void) {
    // The firmware's framebuffer, if there is one, shows the menu in the meantime.
    if (chown("/dev/fb0", 0, GAME_USER) == 0) {
        chmod("/dev/fb0", 0660);
    }
    // udev notices a change only in a folder that was there when it started.
    mkdir("/run/modprobe.d", 0755);
    unlink("/run/udev/control");
    udev_process = process_start((const char *[]){"/usr/lib/systemd/systemd-udevd", NULL});
    put_in_background(udev_process);
    run_in_background(announce_devices);
    return udev_process;
}

// udev takes note of the blacklist's going only when it reloads.
static void announce_adapters(void) {
    if (wait_for_udev()) {
        run((const char *[]){"/usr/bin/udevadm", "control", "--reload", NULL});
        run((const char *[]){"/usr/bin/udevadm", "trigger", "--action=add", "--subsystem-match=pci",
                             "--subsystem-match=platform", "--subsystem-match=usb",
                             "--subsystem-match=virtio", NULL});
    }
}

void drivers_load_for_network(void) {
    // An empty file here hides the blacklist of the same name in /usr/lib/modprobe.d.
    close(open("/run/modprobe.d/network.conf", O_WRONLY | O_CREAT | O_CLOEXEC, 0644));
    run_in_background(announce_adapters);
}

void drivers_raise_priority(void) {
    if (niceness != NICENESS_AHEAD_OF_GAME) {
        niceness = NICENESS_AHEAD_OF_GAME;
        setpriority(PRIO_PGRP, 0, niceness);
    }
}
