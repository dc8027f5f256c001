#include "platform/net/link_port.h"

#include <glib.h>
#include <string.h>

#include "platform/loop/worker.h"
#include "platform/net/udp_link.h"

enum {
    RETRY_SECONDS = 5,
    // Cables and addresses come and go.
    LIST_NETWORKS_SECONDS = 1,
    // A name can come to mean another address, as one from a dynamic DNS service does.
    LOOK_AGAIN_SECONDS = 60,
};

struct link_port {
    struct link_transport transport; // This is first, so that its address is the link_port's.
    struct loop *loop;
    struct worker *worker; // This is NULL until the port is first opened.

    // These are the settings in force. A port of 0 means that the network is off.
    int number;
    setting_text peer;

    struct udp_link *udp;
    int64_t next_try; // The port is opened or the audience is looked up at this time.
    enum link_trouble trouble;
    bool is_looking_up;
};

struct lookup {
    struct link_port *port;
    setting_text peer;
    int number;
    struct audience audience;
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
    struct endpoint endpoint = {.port = DEFAULT_LINK_PORT};
    uint32_t host = 0;
    if (setting_is_auto(lookup->peer)) {
        lookup->audience = udp_link_find_networks((uint16_t)lookup->number);
    } else if (endpoint_parse(lookup->peer, &endpoint, NULL) &&
               udp_link_find_host(endpoint.host, &host)) {
        lookup->audience = (struct audience){1, {{host, endpoint.port}}};
    }
}

static void take_answer(void *data) {
    g_autofree struct lookup *lookup = data;
    struct link_port *port = lookup->port;
    port->is_looking_up = false;
    if (!port->udp || lookup->number != port->number || strcmp(lookup->peer, port->peer) != 0) {
        return;
    }
    bool is_local = setting_is_auto(port->peer);
    if (!is_local && lookup->audience.count == 0) {
        port->trouble = LINK_TROUBLE_PEER_UNKNOWN;
        try_again_in(port, RETRY_SECONDS);
        return;
    }
    port->trouble = LINK_TROUBLE_NONE;
    udp_link_announce_to(port->udp, &lookup->audience);
    try_again_in(port, is_local ? LIST_NETWORKS_SECONDS : LOOK_AGAIN_SECONDS);
}

static void open_and_look_up(struct link_port *port) {
    struct link_address everywhere = {.port = (uint16_t)port->number};
    port->udp = port->udp ? port->udp : udp_link_open(everywhere);
    if (!port->udp) {
        port->trouble = LINK_TROUBLE_PORT_TAKEN;
        try_again_in(port, RETRY_SECONDS);
        return;
    }
    struct lookup *lookup = g_new(struct lookup, 1);
    *lookup = (struct lookup){port, .number = port->number};
    g_strlcpy(lookup->peer, port->peer, sizeof(lookup->peer));
    port->worker = port->worker ? port->worker : worker_create(port->loop, "lookup");
    port->is_looking_up = true;
    worker_submit(port->worker, look_up, take_answer, lookup);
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
        open_and_look_up(port);
    }
    return port->trouble;
}
