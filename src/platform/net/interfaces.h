// Lists the machine's network interfaces, and their cables and IPv4 addresses.
#pragma once

#include "cabinet/machine/network_status.h"

// These are the broadcast addresses of the networks that the machine is on, in network byte order.
// 255.255.255.255 would need a default route, which a network with no router lacks.
struct broadcasts {
    int count;
    uint32_t hosts[INTERFACE_LIMIT];
};

struct interfaces {
    struct network_status status; // Its `seconds` is 0.
    struct broadcasts broadcasts;
};

// Returns the interfaces as they are now. It sends nothing, but may wait for a driver that is busy.
// A card whose network is off has loaded no driver, and so has no interfaces.
struct interfaces interfaces_list(void);
