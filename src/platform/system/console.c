#include "platform/system/console.h"

#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/common.h"

// This is global so that the crash handler can reach it.
static struct console {
    int terminal;
    struct loop *loop;
    struct loop_source *release_signal, *acquire_signal;
    console_listener *listener;
    void *data;
    struct console_keys keys;
} console = {.terminal = -1};

// A signal handler calls this, so it makes nothing but system calls.
static void reset_terminal(void) {
    ioctl(console.terminal, VT_SETMODE, &(struct vt_mode){.mode = VT_AUTO});
    ioctl(console.terminal, KDSETMODE, KD_TEXT);
    // What was typed before the keyboard was grabbed must not reach the shell.
    tcflush(console.terminal, TCIFLUSH);
}

static void on_crash(int signal_number) {
    reset_terminal();
    raise(signal_number);
}

// The kernel holds the switch back until VT_RELDISP allows it.
static void on_release(void *unused) {
    (void)unused;
    console.listener(console.data, false);
    console.keys = (struct console_keys){0};
    ioctl(console.terminal, VT_RELDISP, 1);
}

static void on_acquire(void *unused) {
    (void)unused;
    console.listener(console.data, true);
}

void console_take(struct loop *loop, console_listener *listener, void *data) {
    int terminal = open("/dev/tty", O_RDWR | O_CLOEXEC);
    if (terminal < 0) {
        return;
    }
    // Only a real console accepts this. A remote login or a terminal window does not.
    if (ioctl(terminal, KDSETMODE, KD_GRAPHICS) != 0) {
        close(terminal);
        return;
    }
    console = (struct console){
        .terminal = terminal,
        .loop = loop,
        .release_signal = loop_add_signal(loop, SIGUSR1, on_release, NULL),
        .acquire_signal = loop_add_signal(loop, SIGUSR2, on_acquire, NULL),
        .listener = listener,
        .data = data,
    };
    static const int crashes[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
    for (int i = 0; i < COUNT_OF(crashes); i++) {
        sigaction(crashes[i], &(struct sigaction){.sa_handler = on_crash, .sa_flags = SA_RESETHAND},
                  NULL);
    }
    ioctl(terminal, VT_SETMODE,
          &(struct vt_mode){.mode = VT_PROCESS, .relsig = SIGUSR1, .acqsig = SIGUSR2});
}

void console_restore(void) {
    if (console.terminal >= 0) {
        reset_terminal();
        loop_remove(console.release_signal);
        loop_remove(console.acquire_signal);
        close(console.terminal);
        console = (struct console){.terminal = -1};
    }
}

// Returns 1 to 12 for the keys F1 to F12, and 0 for any other key.
static int function_number(int code) {
    if (code >= KEY_F1 && code <= KEY_F10) {
        return code - KEY_F1 + 1;
    }
    return code == KEY_F11 ? 11 : code == KEY_F12 ? 12 : 0;
}

int console_read_key(struct console_keys *keys, int code, int value) {
    bool *modifier = code == KEY_LEFTCTRL                          ? &keys->left_control
                     : code == KEY_RIGHTCTRL                       ? &keys->right_control
                     : code == KEY_LEFTALT || code == KEY_RIGHTALT ? &keys->alt
                                                                   : NULL;
    if (modifier) {
        *modifier = value;
        return 0;
    }
    bool control_and_alt = (keys->left_control || keys->right_control) && keys->alt;
    // The left Ctrl and C are buttons 1 and 7 on a keyboard encoder.
    if (value &&
        ((code == KEY_C && keys->right_control) || (code == KEY_BACKSPACE && control_and_alt))) {
        return CONSOLE_QUIT;
    }
    return value && control_and_alt ? function_number(code) : 0;
}

void console_handle_event(const struct device_event *event) {
    if (console.terminal < 0 || event->kind != DEVICE_KEY) {
        return;
    }
    int request = console_read_key(&console.keys, event->code, event->value);
    if (request == CONSOLE_QUIT) {
        loop_stop(console.loop);
    } else if (request) {
        ioctl(console.terminal, VT_ACTIVATE, request);
    }
}
