// Connects to the venue's broker with libmosquitto, over MQTT 5 and optionally TLS.
#pragma once

#include "config/settings.h"
#include "venue/transport.h"

// This opens nothing yet. `settings_path` is that of marquee.ini, or NULL.
struct broker *mqtt_create(const struct venue_settings *settings, const char *settings_path);
void mqtt_destroy(struct broker *broker);

// Makes every call on the broker give up within a second from now. Any thread may call it.
void mqtt_stop(struct broker *broker);

// Returns the state that the settings give by themselves: VENUE_CONNECTING if a connection is
// wanted and allowed, and otherwise the reason why there is none.
enum venue_state mqtt_state_of_settings(const struct settings *settings);

// Connects and logs in if the settings allow that, publishes nothing, and returns how it went. It
// takes at most five seconds.
enum venue_state mqtt_probe(const struct settings *settings, const char *settings_path);
