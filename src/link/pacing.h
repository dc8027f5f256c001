// Keeps the two ends' clocks together. Each end counts its frames, and tells the other by how many
// it leads the newest frame that it has heard of. The network's delay adds the same to both leads,
// so half their difference is how far one clock is ahead. That end then waits for a frame.
#pragma once

#include "link/controls_packet.h"

// It starts as {0}.
struct pacing {
    int frame;
    bool has_received;
    int lead, their_frame, their_lead;
    double average_lead, their_average_lead;
    int frames_since_wait;
};

void pacing_receive(struct pacing *pacing, const struct controls_packet *packet);
void pacing_fill_packet(const struct pacing *pacing, struct controls_packet *packet);

// Call this once a frame. Returns true if this end is ahead and should skip the frame. Otherwise
// the caller adds one to `frame`, if it plays the frame. While nothing moves on the screen, the
// waits need not be spread out.
bool pacing_should_wait(struct pacing *pacing, bool spread_out);

// Returns the time that a packet and its answer spend on the network.
int pacing_round_trip_ms(const struct pacing *pacing);
