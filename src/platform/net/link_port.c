#include "platform/net/link_port.h"

#include <glib.h>
#include <string.h>

#include "platform/loop/worker.h"
#include "platform/net/udp_link.h"

enum {
    RETRY_SECONDS = 5,
    // A name can come to mean another address, as one from a dynamic DNS service does.
    LOOK_AGAIN_SECONDS = 60,
};

struct link_port {
    struct link_transport transport; // This is first, so that its address is the link_port's.
    struct loop *loop;
    struct worker *worker; // This is NULL until a peer is first looked up.

    // These are the settings in force. A port of 0 means that the network is off.
    int number;
    setting_text peer;

    struct udp_link *udp;
    int64_t next_try; // The port is opened or the peer is looked up at this time.
    enum link_trouble trouble;
    bool is_looking_up;
};

struct lookup {
    struct link_port *port;
    setting_text peer;
    struct endpoint endpoint;
    uint32_t host;
    bool is_found;
};

static struct link_transport *open_transport(struct link_transport *transport) {
    struct udp_link *udp = ((struct link_port *)transport)->udp;
    return udp ? udp_link_transport(udp) : NULL;
}

static bool receive(struct link_transport *transport, struct link_event *event) {
    struct link_transport *open = open_transport(transport);
    return open && open->receive(open, event);
}

static void connect_to(struct link_transport *transport, struct link_address address) {
    struct link_transport *open = open_transport(transport);
    if (open) {
        open->connect(open, address);
    }
}

static void disconnect(struct link_transport *transport) {
    struct link_transport *open = open_transport(transport);
    if (open) {
        open->disconnect(open);
    }
}

static void send_bytes(struct link_transport *transport, const struct link_bytes *bytes,
                       bool reliable) {
    struct link_transport *open = open_transport(transport);
    if (open) {
        open->send(open, bytes, reliable);
    }
}

static void announce(struct link_transport *transport, const struct link_address *address,
                     const struct link_bytes *bytes) {
    struct link_transport *open = open_transport(transport);
    if (open) {
        open->announce(open, address, bytes);
    }
}

struct link_port *link_port_create(struct loop *loop) {
    struct link_port *port = g_new(struct link_port, 1);
    *port =
        (struct link_port){{receive, connect_to, disconnect, send_bytes, announce}, .loop = loop};
    return port;
}

void link_port_destroy(struct link_port *port) {
    g_clear_pointer(&port->worker, worker_destroy);
    udp_link_close(port->udp);
    g_free(port);
}

struct link_transport *link_port_transport(struct link_port *port) {
    return &port->transport;
}

static void try_again_in(struct link_port *port, int seconds) {
    port->next_try = g_get_monotonic_time() + (int64_t)seconds * G_USEC_PER_SEC;
}

static void look_up(void *data) {
    struct lookup *lookup = data;
    lookup->is_found = udp_link_find_host(lookup->endpoint.host, &lookup->host);
}

static void take_answer(void *data) {
    g_autofree struct lookup *lookup = data;
    struct link_port *port = lookup->port;
    port->is_looking_up = false;
    if (!port->udp || strcmp(lookup->peer, port->peer) != 0) {
        return;
    }
    port->trouble = lookup->is_found ? LINK_TROUBLE_NONE : LINK_TROUBLE_PEER_UNKNOWN;
    try_again_in(port, lookup->is_found ? LOOK_AGAIN_SECONDS : RETRY_SECONDS);
    if (lookup->is_found) {
        udp_link_announce_to(port->udp, (struct link_address){lookup->host, lookup->endpoint.port});
    }
}

static void start_lookup(struct link_port *port) {
    struct lookup *lookup = g_new(struct lookup, 1);
    *lookup = (struct lookup){port, .endpoint = {.port = DEFAULT_LINK_PORT}};
    g_strlcpy(lookup->peer, port->peer, sizeof(lookup->peer));
    endpoint_parse(port->peer, &lookup->endpoint, NULL);
    port->worker = port->worker ? port->worker : worker_create(port->loop, "lookup");
    port->is_looking_up = true;
    worker_submit(port->worker, look_up, take_answer, lookup);
}

static void try_to_open(struct link_port *port) {
    struct link_address everywhere = {.port = (uint16_t)port->number};
    port->udp = port->udp ? port->udp : udp_link_open(everywhere);
    if (!port->udp) {
        port->trouble = LINK_TROUBLE_PORT_TAKEN;
        try_again_in(port, RETRY_SECONDS);
    } else if (setting_is_auto(port->peer)) {
        udp_link_announce_to(port->udp, everywhere);
        port->trouble = LINK_TROUBLE_NONE;
        port->next_try = LOOP_NEVER;
    } else {
        start_lookup(port);
    }
}

enum link_trouble link_port_update(struct link_port *port, const struct settings *settings) {
    int number = settings->network.enabled ? settings->link.port : 0;
    if (number != port->number || strcmp(settings->link.peer, port->peer) != 0) {
        g_clear_pointer(&port->udp, udp_link_close);
        port->number = number;
        g_strlcpy(port->peer, settings->link.peer, sizeof(port->peer));
        port->trouble = LINK_TROUBLE_NONE;
        port->next_try = 0;
    }
    if (number && !port->is_looking_up && g_get_monotonic_time() >= port->next_try) {
        try_to_open(port);
    }
    return port->trouble;
}
