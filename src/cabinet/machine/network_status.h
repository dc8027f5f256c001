// Says how the machine stands with its network, for the owner.
#pragma once

#include <stdint.h>

#include "config/sections/network.h"

enum {
    INTERFACE_LIMIT = 8,
};

struct network_interface {
    char name[16];
    char mac[18];     // This is empty if the interface has none.
    char address[20]; // This is like "192.168.1.20/24", or empty.
    bool has_cable;
};

struct network_status {
    // Those that work come first. Loopback is left out.
    struct network_interface interfaces[INTERFACE_LIMIT];
    int count;
    bool is_card; // The addresses follow [network], as they do not on a desktop.
    int seconds;  // The state has been the same for this long, while the network was on.
};

// Each state is one step further than the one before.
enum network_state {
    NETWORK_NO_ADAPTER,
    NETWORK_NO_CABLE,
    NETWORK_NO_ADDRESS,
    NETWORK_UP,
};

enum network_state network_interface_state(const struct network_interface *interface);

// Returns the state of the best interface.
enum network_state network_status_state(const struct network_status *status);

// Returns true once the network has had time to come up, and has not.
bool network_status_is_problem(const struct network_status *status);

// These return English that is marked for translation. The first is a word or two for how the best
// interface got its address. The second explains that, or gives the cause and remedy if it has
// none.
const char *network_status_source(const struct network_status *status,
                                  const struct network_settings *settings);
const char *network_status_text(const struct network_status *status,
                                const struct network_settings *settings);
