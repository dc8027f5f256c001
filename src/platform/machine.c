#include "platform/machine.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <time.h>

#include "base/request.h"

enum {
    // 2026 began. A board with no clock battery wakes in 1970, and a PC with a flat one years ago.
    EARLIEST = 1767225600,
};

static bool ask(enum request_kind kind, int64_t value) {
    struct request request = {kind, value};
    return getenv(REQUEST_VARIABLE) &&
           send(REQUEST_SOCKET, &request, sizeof(request), MSG_DONTWAIT | MSG_NOSIGNAL) > 0;
}

int64_t machine_now(void) {
    int64_t now = time(NULL);
    return now >= EARLIEST ? now : 0;
}

bool machine_set_time(int64_t seconds) {
    return ask(REQUEST_SET_TIME, seconds);
}

void machine_power_off(void) {
    if (!ask(REQUEST_POWER_OFF, 0)) {
        raise(SIGTERM);
    }
}
