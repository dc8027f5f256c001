#include "platform/system/console.h"

#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/common.h"

static int terminal = -1;
static volatile sig_atomic_t away;
static bool control_down, alt_down;

static void on_switch(int signal_number) {
    away = signal_number == SIGUSR1;
}

static void on_crash(int signal_number) {
    console_restore();
    raise(signal_number);
}

void console_borrow(void) {
    int opened = open("/dev/tty", O_RDWR | O_CLOEXEC);
    if (opened < 0) {
        return;
    }
    // Only a real console takes this; a remote login or a terminal window does not.
    if (ioctl(opened, KDSETMODE, KD_GRAPHICS) != 0) {
        close(opened);
        return;
    }
    terminal = opened;
    static const int crashes[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
    for (int i = 0; i < COUNT_OF(crashes); i++) {
        sigaction(crashes[i], &(struct sigaction){.sa_handler = on_crash, .sa_flags = SA_RESETHAND},
                  NULL);
    }
    struct sigaction switching = {.sa_handler = on_switch, .sa_flags = SA_RESTART};
    sigaction(SIGUSR1, &switching, NULL);
    sigaction(SIGUSR2, &switching, NULL);
    ioctl(terminal, VT_SETMODE,
          &(struct vt_mode){.mode = VT_PROCESS, .relsig = SIGUSR1, .acqsig = SIGUSR2});
}

void console_restore(void) {
    if (terminal >= 0) {
        ioctl(terminal, VT_SETMODE, &(struct vt_mode){.mode = VT_AUTO});
        ioctl(terminal, KDSETMODE, KD_TEXT);
        // What was typed before the grab took hold must not reach the shell.
        tcflush(terminal, TCIFLUSH);
        close(terminal);
        terminal = -1;
    }
}

bool console_is_ours(void) {
    return !away;
}

void console_lend(void) {
    control_down = alt_down = false;
    ioctl(terminal, VT_RELDISP, 1);
}

// From 1 to 12, or 0 for another key.
static int function_number(int code) {
    if (code >= KEY_F1 && code <= KEY_F10) {
        return code - KEY_F1 + 1;
    }
    return code == KEY_F11 ? 11 : code == KEY_F12 ? 12 : 0;
}

void console_watch_keys(const struct device_event *event) {
    if (terminal < 0 || event->kind != DEVICE_KEY) {
        return;
    }
    int code = event->code;
    if (code == KEY_LEFTCTRL || code == KEY_RIGHTCTRL) {
        control_down = event->value;
    } else if (code == KEY_LEFTALT || code == KEY_RIGHTALT) {
        alt_down = event->value;
    } else if (event->value && control_down) {
        if (code == KEY_C || (alt_down && code == KEY_BACKSPACE)) {
            raise(SIGINT);
        } else if (alt_down && function_number(code)) {
            ioctl(terminal, VT_ACTIVATE, function_number(code));
        }
    }
}
