// Has the supervisor set the network up as the settings say, and watches the interfaces.
#pragma once

#include "base/request.h"
#include "platform/loop/loop.h"
#include "platform/net/interfaces.h"

struct network_monitor;

struct network_monitor *network_monitor_create(struct loop *loop);
void network_monitor_destroy(struct network_monitor *monitor);

// Call this in every frame. It passes changed settings on, and while the network is on it has the
// interfaces read once a second, in the background. Returns what was last found.
const struct interfaces *network_monitor_update(struct network_monitor *monitor,
                                                const struct network_settings *settings);

// Returns what the supervisor is asked for under these settings.
struct network_request network_monitor_request(const struct network_settings *settings);
