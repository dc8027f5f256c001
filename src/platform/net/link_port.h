// Keeps a running cabinet's UDP port as its settings want it. The port is closed while the network
// is off, and its transport then does nothing.
#pragma once

#include "cabinet/machine/health.h"
#include "config/settings.h"
#include "link/transport.h"
#include "platform/loop/loop.h"
#include "platform/net/interfaces.h"

struct link_port;

struct link_port *link_port_create(struct loop *loop);
void link_port_destroy(struct link_port *port);

// Call this in every frame. It opens or closes the port, has the `peer` looked up in the
// background, and tries again whatever has failed. With no `peer`, announcements go to the
// broadcast addresses. Returns what is wrong at present.
enum link_trouble link_port_update(struct link_port *port, const struct settings *settings,
                                   const struct broadcasts *broadcasts);

// The transport lasts as long as the link_port.
struct link_transport *link_port_transport(struct link_port *port);
