// This is the first process of `make latency`'s guest. It runs /usr/bin/marquee with its own
// arguments, presses a button again and again, and watches how much sound is queued.
#include <fcntl.h>
#include <linux/uinput.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "support/uinput_joystick.h"

// These times are in nanoseconds.
enum {
    SECOND = 1000 * 1000 * 1000,
    // A press comes every 3.618 frames, since the golden ratio spreads them evenly over the frame.
    HALF_CYCLE = 30150283,
};

static pid_t start(char **command) {
    pid_t process = fork();
    if (process == 0) {
        execv(command[0], command);
        perror(command[0]);
        _exit(127);
    }
    return process;
}

static void start_udev(void) {
    start((char *[]){"/usr/lib/systemd/systemd-udevd", NULL});
    while (access("/run/udev/control", F_OK) != 0) {
        usleep(10 * 1000);
    }
    waitpid(start((char *[]){"/usr/bin/udevadm", "control", "--ping", NULL}), NULL, 0);
}

// Returns the descriptor of a new joystick, once udev has set it up.
static int plug_joystick(void) {
    int joystick = uinput_joystick_create();
    waitpid(start((char *[]){"/usr/bin/udevadm", "settle", NULL}), NULL, 0);
    return joystick;
}

static void hold_button(int joystick, int down) {
    struct input_event events[] = {{.type = EV_KEY, .code = BTN_BASE6, .value = down},
                                   {.type = EV_SYN}};
    if (write(joystick, events, sizeof(events)) < 0) {
        perror("uinput");
    }
}

// Returns the frames of sound that the kernel says are queued.
static long queued_sound(void) {
    char status[1024] = "";
    int file = open("/proc/asound/card0/pcm0p/sub0/status", O_RDONLY);
    const char *line = read(file, status, sizeof(status) - 1) > 0 ? strstr(status, "delay") : NULL;
    close(file);
    return line ? strtol(strchr(line, ':') + 1, NULL, 10) : 0;
}

int main(int argc, char **argv) {
    (void)argc;
    mount("dev", "/dev", "devtmpfs", 0, NULL);
    mount("proc", "/proc", "proc", 0, NULL);
    mount("sys", "/sys", "sysfs", 0, NULL);
    start_udev();
    int joystick = plug_joystick();
    argv[0] = "/usr/bin/marquee";
    pid_t game = start(argv);
    // A real button does not wait for the processor, so the presses get real-time priority.
    sched_setscheduler(0, SCHED_FIFO, &(struct sched_param){1});
    sleep(1);
    long most_sound = 0;
    struct timespec next;
    clock_gettime(CLOCK_MONOTONIC, &next);
    for (int down = 1; waitpid(game, NULL, WNOHANG) == 0; down = !down) {
        hold_button(joystick, down);
        next.tv_nsec += HALF_CYCLE;
        next = (struct timespec){next.tv_sec + next.tv_nsec / SECOND, next.tv_nsec % SECOND};
        clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &next, NULL);
        long sound = queued_sound();
        most_sound = sound > most_sound ? sound : most_sound;
    }
    printf("{\"sound_frames\": %ld}\n", most_sound);
    tcdrain(STDOUT_FILENO);
    reboot(RB_AUTOBOOT);
    return 0;
}
