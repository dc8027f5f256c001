// This is a simulated network for the link, with delay, jitter and loss from a seed.
#pragma once

#include "base/rng.h"
#include "link/transport.h"

enum {
    FAKE_HOST_LIMIT = 4,
};

// A test sets the first four fields, and may change them at any time.
struct fake_network {
    double now_ms;
    double round_trip_ms;
    double jitter_ms; // Each packet's delay varies by up to this much, either way.
    double loss;      // At 1 the cable is out, and reliable messages are lost too.
    struct rng rng;
    struct fake_host *hosts[FAKE_HOST_LIMIT];
};

// Returns the transport of a host, whose address has its index as the port.
struct link_transport *fake_network_host(struct fake_network *network, int index);
void fake_network_finish(struct fake_network *network);
