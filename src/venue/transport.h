// Defines what the venue needs of a connection to its broker. platform/net/mqtt.c is the real one.
// Every call may block for a few seconds, so a running cabinet makes them on a thread.
#pragma once

#include <stddef.h>

#include "venue/status.h"

struct broker_message {
    const char *topic, *bytes;
    size_t size;
    bool is_retained; // The broker had stored it, so it may be of any age.
};

// A call that fails closes the connection, sets `state` to the cause, and returns false.
struct broker {
    enum venue_state state;
    // This is called during any of the calls below, and must make none of them itself.
    void (*on_message)(void *data, const struct broker_message *message);
    void *data;

    // The broker publishes the will if the connection breaks. Its topic may be NULL for none.
    bool (*connect)(struct broker *broker, const char *will_topic, const char *will);
    void (*disconnect)(struct broker *broker);
    // Returns once the broker has retained the message. An empty one clears the topic.
    bool (*publish)(struct broker *broker, const char *topic, const char *text);
    // These return once the retained messages have arrived. Only the first goes on listening.
    bool (*subscribe)(struct broker *broker, const char *filter);
    bool (*fetch)(struct broker *broker, const char *filter);
    bool (*unsubscribe)(struct broker *broker, const char *filter);
    // Waits until a message has come, or for at most so long, even without a connection. It returns
    // false only if the program wants to stop.
    bool (*wait)(struct broker *broker, int milliseconds);
};
