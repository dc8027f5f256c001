#include "cli/stop.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_bool requested;

static void request(int signal_number) {
    (void)signal_number;
    requested = true;
}

void stop_catch_signals(void) {
    struct sigaction action = {.sa_handler = request, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

bool stop_is_requested(void) {
    return requested;
}
