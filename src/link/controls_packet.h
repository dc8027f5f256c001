// This is the message that each side sends in every tick of a match. It repeats all the controls
// that the other side has not acknowledged, so a lost packet needs no reply.
#pragma once

#include "base/controls.h"
#include "link/transport.h"

enum {
    PACKET_TICK_LIMIT = 32,
};

// A checkpoint is the hash of a match at a tick for which both players' controls are known.
struct checkpoint {
    int tick;
    uint64_t hash;
    bool is_last; // The match ends at this tick.
};

struct controls_packet {
    int frame, lead;  // These keep the two clocks together. See pacing.h.
    int acknowledged; // The sender has this many ticks of the receiver's controls.
    struct checkpoint checkpoint;
    int first_tick, count;
    struct controls controls[PACKET_TICK_LIMIT];
};

// Returns true if the bytes are meant as such a packet, and not as one of message.h's.
bool controls_packet_is_in(const struct link_bytes *bytes);

void controls_packet_write(const struct controls_packet *packet, struct link_bytes *bytes);

// Returns false unless the bytes are a whole packet whose every field is in its range.
bool controls_packet_read(struct controls_packet *packet, const struct link_bytes *bytes);
