// A transport carries the link's messages. It has one connection at a time, and can also send
// announcements, which need none. platform/net has the real one, and the tests a simulated one.
// No call blocks.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    // A transport drops a message that is longer than this many bytes.
    LINK_MESSAGE_LIMIT = 1200,
};

// This is an IPv4 address, in network byte order, with a UDP port.
struct link_address {
    uint32_t host;
    uint16_t port;
};

struct link_bytes {
    size_t size;
    uint8_t data[LINK_MESSAGE_LIMIT];
};

enum link_event_kind {
    LINK_EVENT_CONNECTED, // Either end may have made the connection.
    LINK_EVENT_DISCONNECTED,
    LINK_EVENT_MESSAGE,
    LINK_EVENT_ANNOUNCEMENT,
};

struct link_event {
    enum link_event_kind kind;
    struct link_address from;
    struct link_bytes bytes;
};

struct link_transport {
    // Returns false if nothing more has arrived.
    bool (*receive)(struct link_transport *transport, struct link_event *event);

    void (*connect)(struct link_transport *transport, struct link_address address);
    // Reliable messages that have been sent are still delivered. No more events come from that
    // connection.
    void (*disconnect)(struct link_transport *transport);
    // Reliable messages arrive once and in order. The others may be lost or overtaken.
    void (*send)(struct link_transport *transport, const struct link_bytes *bytes, bool reliable);

    // With a NULL address, the announcement goes to the local network, or to the owner's `peer`.
    void (*announce)(struct link_transport *transport, const struct link_address *address,
                     const struct link_bytes *bytes);
};
