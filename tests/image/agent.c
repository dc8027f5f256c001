// The agent acts for the tests inside the guest. It goes into a copy of the image, and never into
// the release.
//
// It starts in place of /init, leaves a child behind to answer requests on the serial port, and
// then becomes the real /init.
#include <fcntl.h>
#include <glob.h>
#include <linux/kd.h>
#include <linux/uinput.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/klog.h>
#include <sys/mount.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "support/uinput_joystick.h"

static int joystick = -1;
static int player =
    -1; // This is the program of tests/campaigns/player.c, if the test has supplied it.

static void send_event(int type, int code, int value) {
    struct input_event events[] = {{.type = type, .code = code, .value = value}, {.type = EV_SYN}};
    if (write(joystick, events, sizeof(events)) < 0) {
        perror("uinput");
    }
}

static void print_files(const char *pattern) {
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        FILE *file = fopen(found.gl_pathv[i], "r");
        printf("%s:", found.gl_pathv[i]);
        for (int letter; file && (letter = getc(file)) != EOF;) {
            putchar(letter ? letter : ' ');
        }
        putchar('\n');
        if (file) {
            fclose(file);
        }
    }
    globfree(&found);
}

static void print_log(void) {
    static char text[1 << 18];
    int length = klogctl(3, text, sizeof(text) - 1);
    text[length > 0 ? length : 0] = '\0';
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        if (strstr(line, "marquee")) {
            puts(line);
        }
    }
}

// Kills the running game and stops the supervisor from starting another. It then starts the program
// from a text console, as a person would.
static void start_on_console(int running) {
    int program = open("/usr/bin/marquee", O_RDONLY);
    mount("/dev/null", "/usr/bin/marquee", NULL, MS_BIND, NULL);
    // The game keeps its devices until its painter has ended, which runs only when nothing else
    // does.
    while (kill(running, SIGKILL) == 0) {
        usleep(10 * 1000);
    }
    int first = open("/dev/tty1", O_RDWR | O_NOCTTY);
    ioctl(first, KDSETMODE, KD_TEXT);
    ioctl(first, KDSKBMODE, K_UNICODE);
    ioctl(first, VT_ACTIVATE, 3);
    ioctl(first, VT_WAITACTIVE, 3);
    if (fork() == 0) {
        setsid();
        ioctl(open("/dev/tty3", O_RDWR), TIOCSCTTY, 1);
        dup2(open("/dev/kmsg", O_WRONLY), STDERR_FILENO);
        fexecve(program, (char *[]){"marquee", NULL}, (char *[]){NULL});
        _exit(1);
    }
}

static void run_player(char *process, char *game) {
    if (fork() == 0) {
        dup2(STDOUT_FILENO, STDERR_FILENO);
        fexecve(player, (char *[]){"player", process, game, NULL}, (char *[]){NULL});
        _exit(1);
    }
    wait(NULL);
}

static void print_console(void) {
    int console = open("/dev/tty0", O_RDWR | O_NOCTTY);
    struct vt_stat state = {0};
    int mode = 0;
    ioctl(console, VT_GETSTATE, &state);
    ioctl(console, KDGETMODE, &mode);
    printf("%d %s\n", state.v_active, mode == KD_TEXT ? "text" : "graphics");
    close(console);
}

static void answer(const char *request) {
    int a, b, c;
    char path[256], game[32];
    if (strcmp(request, "plug\n") == 0) {
        joystick = uinput_joystick_create();
    } else if (strcmp(request, "unplug\n") == 0) {
        close(joystick);
    } else if (sscanf(request, "event %d %d %d", &a, &b, &c) == 3) {
        send_event(a, b, c);
    } else if (sscanf(request, "read %255s", path) == 1) {
        print_files(path);
    } else if (sscanf(request, "signal %d %d", &a, &b) == 2) {
        FILE *log = fopen("/dev/kmsg", "we");
        fprintf(log, "marquee-agent: sending signal %d\n", b);
        fclose(log);
        kill(a, b);
    } else if (sscanf(request, "start-on-console %d", &a) == 1) {
        start_on_console(a);
    } else if (sscanf(request, "play %255s %31s", path, game) == 2) {
        run_player(path, game);
    } else if (strcmp(request, "freeze-supervisor\n") == 0) {
        // The first process ignores SIGSTOP, but not a debugger.
        ptrace(PTRACE_ATTACH, 1, 0, 0);
    } else if (strcmp(request, "console\n") == 0) {
        print_console();
    } else {
        print_log();
    }
    puts("END");
    fflush(stdout);
}

static void serve(void) {
    syscall(SYS_finit_module, open("/uinput.ko", O_RDONLY), "", 0);
    player = open("/player", O_RDONLY | O_CLOEXEC);
    // Once the supervisor has changed to the real root file system, the agent follows it there.
    mkdir("/agent-proc", 0700);
    mount("proc", "/agent-proc", "proc", 0, NULL);
    while (access("/agent-proc/1/root/run/udev", F_OK) != 0) {
        usleep(100 * 1000);
    }
    if (chroot("/agent-proc/1/root") != 0 || !freopen("/dev/ttyS0", "r", stdin) ||
        !freopen("/dev/ttyS0", "w", stdout)) {
        exit(1);
    }
    struct termios raw;
    tcgetattr(STDIN_FILENO, &raw);
    cfmakeraw(&raw);
    cfsetspeed(&raw, B115200);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    signal(SIGCHLD, SIG_IGN);
    for (char request[300]; fgets(request, sizeof(request), stdin);) {
        answer(request);
    }
}

int main(void) {
    if (fork() == 0) {
        serve();
        return 0;
    }
    execl("/init", "/init", NULL);
    return 1;
}
