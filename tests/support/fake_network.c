#include "support/fake_network.h"

#include <glib.h>
#include <math.h>

struct packet {
    double due_ms;
    int from;
    struct link_event event;
};

struct fake_host {
    struct link_transport transport;
    struct fake_network *network;
    int index;
    int peer; // This is -1 while there is no connection.
    double last_reliable_ms;
    GQueue arriving;
};

static int by_time(const void *a, const void *b, void *unused) {
    (void)unused;
    return ((const struct packet *)a)->due_ms > ((const struct packet *)b)->due_ms ? 1 : -1;
}

static void post(struct fake_host *from, int to, struct link_event event, bool reliable) {
    struct fake_network *network = from->network;
    if (to < 0 || !network->hosts[to] || network->loss >= 1) {
        return;
    }
    double due = network->now_ms + network->round_trip_ms / 2 +
                 network->jitter_ms * rng_between(&network->rng, -1, 1);
    while (rng_chance(&network->rng, network->loss)) {
        if (!reliable) {
            return;
        }
        due += 2 * network->round_trip_ms;
    }
    if (reliable) {
        due = from->last_reliable_ms = fmax(due, from->last_reliable_ms);
    }
    event.from = (struct link_address){.port = (uint16_t)from->index};
    struct packet packet = {due, from->index, event};
    g_queue_insert_sorted(&network->hosts[to]->arriving, g_memdup2(&packet, sizeof(packet)),
                          by_time, NULL);
}

// Returns false if the packet is from a connection that the host does not have.
static bool admit(struct fake_host *host, const struct packet *packet) {
    enum link_event_kind kind = packet->event.kind;
    if (kind == LINK_EVENT_CONNECTED && host->peer != packet->from) {
        bool is_free = host->peer < 0;
        host->peer = is_free ? packet->from : host->peer;
        post(host, packet->from,
             (struct link_event){is_free ? LINK_EVENT_CONNECTED : LINK_EVENT_DISCONNECTED}, true);
        return is_free;
    }
    bool is_current = host->peer == packet->from;
    host->peer = is_current && kind == LINK_EVENT_DISCONNECTED ? -1 : host->peer;
    return is_current || kind == LINK_EVENT_ANNOUNCEMENT;
}

static bool receive(struct link_transport *transport, struct link_event *event) {
    struct fake_host *host = (struct fake_host *)transport;
    for (const struct packet *next;
         (next = g_queue_peek_head(&host->arriving)) && next->due_ms <= host->network->now_ms;) {
        g_autofree struct packet *packet = g_queue_pop_head(&host->arriving);
        if (admit(host, packet)) {
            *event = packet->event;
            return true;
        }
    }
    return false;
}

static void disconnect(struct link_transport *transport) {
    struct fake_host *host = (struct fake_host *)transport;
    post(host, host->peer, (struct link_event){LINK_EVENT_DISCONNECTED}, true);
    host->peer = -1;
}

static void connect_to(struct link_transport *transport, struct link_address address) {
    struct fake_host *host = (struct fake_host *)transport;
    disconnect(transport);
    host->peer = address.port;
    post(host, host->peer, (struct link_event){LINK_EVENT_CONNECTED}, true);
}

static void send_bytes(struct link_transport *transport, const struct link_bytes *bytes,
                       bool reliable) {
    struct fake_host *host = (struct fake_host *)transport;
    post(host, host->peer, (struct link_event){LINK_EVENT_MESSAGE, .bytes = *bytes}, reliable);
}

// A broadcast comes back to its sender too, as a real one does.
static void announce(struct link_transport *transport, const struct link_address *address,
                     const struct link_bytes *bytes) {
    for (int to = 0; to < FAKE_HOST_LIMIT; to++) {
        if (!address || address->port == to) {
            post((struct fake_host *)transport, to,
                 (struct link_event){LINK_EVENT_ANNOUNCEMENT, .bytes = *bytes}, false);
        }
    }
}

struct link_transport *fake_network_host(struct fake_network *network, int index) {
    if (!network->hosts[index]) {
        network->hosts[index] = g_new(struct fake_host, 1);
        *network->hosts[index] = (struct fake_host){
            {receive, connect_to, disconnect, send_bytes, announce}, network, index, .peer = -1};
    }
    return &network->hosts[index]->transport;
}

void fake_network_finish(struct fake_network *network) {
    for (int i = 0; i < FAKE_HOST_LIMIT; i++) {
        if (network->hosts[i]) {
            g_queue_clear_full(&network->hosts[i]->arriving, g_free);
            g_clear_pointer(&network->hosts[i], g_free);
        }
    }
}
