#include "platform/system/machine.h"

#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <time.h>

#include "base/log.h"

enum {
    // 2026 began. A board with no clock battery wakes in 1970, and a PC with a flat one years ago.
    EARLIEST = 1767225600,
    BEAT_MICROSECONDS = 250 * 1000,
    ANSWER_MILLISECONDS = 60 * 1000,
};

bool machine_is_supervised(void) {
    return getenv(REQUEST_DATA_VARIABLE);
}

enum data_state machine_data_state(void) {
    const char *number = getenv(REQUEST_DATA_VARIABLE);
    long state = number ? strtol(number, NULL, 10) : DATA_FINE;
    return (enum data_state)CLAMP(state, DATA_FINE, DATA_MISSING);
}

void machine_log_restart(void) {
    const char *ending = getenv(REQUEST_RESTART_VARIABLE);
    if (ending && ending[0]) {
        log_line("started again, after the game %s", ending);
    }
}

static bool tell(enum request_kind kind, int64_t value) {
    struct request request = {kind, value};
    return machine_is_supervised() &&
           send(REQUEST_SOCKET, &request, sizeof(request), MSG_DONTWAIT | MSG_NOSIGNAL) > 0;
}

static bool ask(enum request_kind kind) {
    struct request answer = {0};
    // One may be left over for a game that died.
    while (machine_is_supervised() &&
           recv(REQUEST_SOCKET, &answer, sizeof(answer), MSG_DONTWAIT) > 0) {
    }
    return tell(kind, 0) &&
           poll(&(struct pollfd){REQUEST_SOCKET, POLLIN, 0}, 1, ANSWER_MILLISECONDS) > 0 &&
           recv(REQUEST_SOCKET, &answer, sizeof(answer), 0) > 0 && answer.value;
}

void machine_beat(void) {
    static int64_t next;
    if (g_get_monotonic_time() >= next) {
        next = g_get_monotonic_time() + BEAT_MICROSECONDS;
        tell(REQUEST_HEARTBEAT, 0);
    }
}

int64_t machine_now(void) {
    int64_t now = time(NULL);
    return now >= EARLIEST ? now : 0;
}

bool machine_set_time(int64_t seconds) {
    return tell(REQUEST_SET_TIME, seconds);
}

void machine_power_off(void) {
    if (!tell(REQUEST_POWER_OFF, 0)) {
        raise(SIGTERM);
    }
}

void machine_format_data(void) {
    tell(REQUEST_FORMAT_DATA, 0);
}

const char *machine_mount_usb_drive(void) {
    return ask(REQUEST_MOUNT_USB_DRIVE) ? REQUEST_USB_DRIVE_FOLDER : NULL;
}

bool machine_unmount_usb_drive(void) {
    return ask(REQUEST_UNMOUNT_USB_DRIVE);
}
