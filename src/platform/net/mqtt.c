#include "platform/net/mqtt.h"

#include <errno.h>
#include <mosquitto.h>
#include <mqtt_protocol.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdatomic.h>
#include <string.h>

#include "platform/net/tls.h"
#include "venue/message.h"

enum {
    CONNECT_SECONDS = 5,
    ANSWER_SECONDS = 20,
    // The broker publishes the will after one and a half times this much silence.
    KEEP_ALIVE_SECONDS = 30,
    POLL_MS = 50,
    MESSAGES_PER_WAIT = 100,
    PACKET_SIZE_LIMIT = REPLAY_SIZE_LIMIT + 1024,
    FIRST_ERROR_CODE = 0x80, // MQTT's reason codes from here on are refusals.
};

// Looking up a name and connecting cannot be interrupted, so a thread does both, and is left to
// finish alone if it takes too long. Whichever side is done last frees the connection.
struct connection {
    struct mosquitto *client;
    struct endpoint endpoint;
    struct tls *tls;
    atomic_bool has_dialled;
    enum venue_state dial_state;
};

struct mqtt {
    struct broker broker;
    struct venue_settings settings;
    char *ca_path;
    struct connection *connection;
    _Atomic int64_t stop_at; // This is 0 until mqtt_stop.

    // The callbacks set these.
    int answered_id; // This is the id of the last request that was acknowledged.
    bool has_logged_in;
    enum venue_state refusal; // This is VENUE_OFF if there has been none.
    unsigned message_count;
};

static void finish_connection(void *data) {
    struct connection *connection = data;
    mosquitto_destroy(connection->client);
    tls_destroy(connection->tls);
}

static void release(struct connection *connection) {
    g_atomic_rc_box_release_full(connection, finish_connection);
}

// Closes the connection, records the cause, and returns false.
static bool fail(struct mqtt *mqtt, enum venue_state cause) {
    g_clear_pointer(&mqtt->connection, release);
    mqtt->broker.state = cause;
    return false;
}

static enum venue_state cause_of(const struct connection *connection, int result, int error) {
    if (connection->tls && tls_fault(connection->tls) != VENUE_OFF) {
        return tls_fault(connection->tls);
    }
    if (result == MOSQ_ERR_EAI) {
        return VENUE_UNKNOWN_HOST;
    }
    switch (result == MOSQ_ERR_ERRNO ? error : 0) {
    case ECONNREFUSED:
        return VENUE_PORT_CLOSED;
    case ENETUNREACH:
    case EHOSTUNREACH:
    case ENETDOWN:
    case EADDRNOTAVAIL:
        return VENUE_NO_ROUTE;
    case ETIMEDOUT:
        return VENUE_NO_ANSWER;
    default:
        return connection->tls ? VENUE_TLS_FAILED : VENUE_HUNG_UP;
    }
}

static void on_connect(struct mosquitto *client G_GNUC_UNUSED, void *data, int reason) {
    struct mqtt *mqtt = data;
    mqtt->has_logged_in = reason == MQTT_RC_SUCCESS;
    if (reason == MQTT_RC_BAD_USERNAME_OR_PASSWORD || reason == MQTT_RC_NOT_AUTHORIZED) {
        mqtt->refusal = VENUE_LOGIN_REFUSED;
    } else if (!mqtt->has_logged_in) {
        mqtt->refusal = VENUE_TURNED_AWAY;
    }
}

static void note_answer(struct mqtt *mqtt, int id, int reason) {
    mqtt->answered_id = id;
    if (reason >= FIRST_ERROR_CODE) {
        mqtt->refusal = VENUE_TOPICS_REFUSED;
    }
}

static void on_publish(struct mosquitto *client G_GNUC_UNUSED, void *data, int id, int reason,
                       const mosquitto_property *properties G_GNUC_UNUSED) {
    note_answer(data, id, reason);
}

static void on_subscribe(struct mosquitto *client G_GNUC_UNUSED, void *data, int id, int count,
                         const int *granted) {
    note_answer(data, id, count > 0 ? granted[0] : FIRST_ERROR_CODE);
}

static void on_unsubscribe(struct mosquitto *client G_GNUC_UNUSED, void *data, int id) {
    note_answer(data, id, 0);
}

static void on_message(struct mosquitto *client G_GNUC_UNUSED, void *data,
                       const struct mosquitto_message *message) {
    struct mqtt *mqtt = data;
    mqtt->message_count++;
    if (mqtt->broker.on_message && message->topic) {
        mqtt->broker.on_message(
            mqtt->broker.data,
            &(struct broker_message){message->topic, message->payload ? message->payload : "",
                                     (size_t)message->payloadlen, message->retain});
    }
}

static bool has_timed_out(const struct mqtt *mqtt, int64_t deadline) {
    int64_t stop_at = mqtt->stop_at;
    return g_get_monotonic_time() >= (stop_at ? MIN(stop_at, deadline) : deadline);
}

// Runs libmosquitto's loop once, which waits up to so long. Returns false if the connection ends.
static bool poll_connection(struct mqtt *mqtt, int milliseconds) {
    struct connection *connection = mqtt->connection;
    // The broker holds a small packet back until its previous one is acknowledged (Nagle's
    // algorithm), and Linux would delay that acknowledgement by 40 ms.
    setsockopt(mosquitto_socket(connection->client), IPPROTO_TCP, TCP_QUICKACK, &(int){1},
               sizeof(int));
    int result = mosquitto_loop(connection->client, milliseconds, 1);
    int error = errno;
    if (mqtt->refusal != VENUE_OFF) {
        return fail(mqtt, mqtt->refusal);
    }
    return result == MOSQ_ERR_SUCCESS ||
           fail(mqtt,
                mqtt->has_logged_in ? VENUE_CONNECTION_LOST : cause_of(connection, result, error));
}

// Takes the result and the id of a request that has just been made, and waits for its answer.
static bool await_answer(struct mqtt *mqtt, int result, int id) {
    if (result != MOSQ_ERR_SUCCESS) {
        bool is_refused =
            result == MOSQ_ERR_OVERSIZE_PACKET || result == MOSQ_ERR_QOS_NOT_SUPPORTED;
        return fail(mqtt, is_refused ? VENUE_TOPICS_REFUSED : VENUE_CONNECTION_LOST);
    }
    int64_t deadline = g_get_monotonic_time() + ANSWER_SECONDS * G_TIME_SPAN_SECOND;
    for (mqtt->answered_id = -1; mqtt->answered_id != id;) {
        if (has_timed_out(mqtt, deadline)) {
            return fail(mqtt, VENUE_NO_ANSWER);
        }
        if (!poll_connection(mqtt, POLL_MS)) {
            return false;
        }
    }
    return true;
}

static void *dial(void *data) {
    struct connection *connection = data;
    mosquitto_property *properties = NULL;
    mosquitto_property_add_int32(&properties, MQTT_PROP_MAXIMUM_PACKET_SIZE, PACKET_SIZE_LIMIT);
    int result =
        mosquitto_connect_bind_v5(connection->client, connection->endpoint.host,
                                  connection->endpoint.port, KEEP_ALIVE_SECONDS, NULL, properties);
    connection->dial_state =
        result == MOSQ_ERR_SUCCESS ? VENUE_CONNECTED : cause_of(connection, result, errno);
    mosquitto_property_free_all(&properties);
    connection->has_dialled = true;
    release(connection);
    return NULL;
}

static bool prepare_connection(struct mqtt *mqtt) {
    const struct venue_settings *settings = &mqtt->settings;
    struct connection *connection = mqtt->connection = g_atomic_rc_box_new0(struct connection);
    connection->endpoint = venue_settings_broker(settings);
    // A client id that could be guessed would let anyone throw this cabinet off the broker.
    g_autofree char *uuid = g_uuid_string_random();
    g_autofree char *client_id = g_strconcat("marquee-", uuid, NULL);
    struct mosquitto *client = connection->client = mosquitto_new(client_id, true, mqtt);
    if (!client) {
        return fail(mqtt, VENUE_NO_ROUTE);
    }
    mosquitto_int_option(client, MOSQ_OPT_PROTOCOL_VERSION, MQTT_PROTOCOL_V5);
    mosquitto_int_option(client, MOSQ_OPT_TCP_NODELAY, 1);
    if (mosquitto_username_pw_set(client, settings->user[0] ? settings->user : NULL,
                                  settings->password[0] ? settings->password : NULL) != 0) {
        return fail(mqtt, VENUE_LOGIN_REFUSED);
    }
    if (mqtt->ca_path) {
        connection->tls = tls_create(mqtt->ca_path, connection->endpoint.host);
        if (!connection->tls) {
            return fail(mqtt, VENUE_CA_UNREADABLE);
        }
        if (mosquitto_int_option(client, MOSQ_OPT_SSL_CTX_WITH_DEFAULTS, 0) != 0 ||
            mosquitto_void_option(client, MOSQ_OPT_SSL_CTX, tls_context(connection->tls)) != 0) {
            return fail(mqtt, VENUE_TLS_FAILED);
        }
    }
    return true;
}

// The callbacks are set only after connecting, since an abandoned thread must not use `mqtt`.
static bool log_in(struct mqtt *mqtt, int64_t deadline) {
    struct mosquitto *client = mqtt->connection->client;
    mosquitto_connect_callback_set(client, on_connect);
    mosquitto_publish_v5_callback_set(client, on_publish);
    mosquitto_subscribe_callback_set(client, on_subscribe);
    mosquitto_unsubscribe_callback_set(client, on_unsubscribe);
    mosquitto_message_callback_set(client, on_message);
    while (!mqtt->has_logged_in) {
        if (has_timed_out(mqtt, deadline)) {
            return fail(mqtt, VENUE_NO_ANSWER);
        }
        if (!poll_connection(mqtt, POLL_MS)) {
            return false;
        }
    }
    mqtt->broker.state = VENUE_CONNECTED;
    return true;
}

static void disconnect(struct broker *broker) {
    struct mqtt *mqtt = (struct mqtt *)broker;
    if (mqtt->connection) {
        mosquitto_disconnect(mqtt->connection->client);
        fail(mqtt, VENUE_CONNECTING);
    }
}

static bool connect_broker(struct broker *broker, const char *will_topic, const char *will) {
    struct mqtt *mqtt = (struct mqtt *)broker;
    disconnect(broker);
    mqtt->has_logged_in = false;
    mqtt->refusal = VENUE_OFF;
    if (!prepare_connection(mqtt)) {
        return false;
    }
    struct connection *connection = mqtt->connection;
    if (will_topic) {
        mosquitto_will_set(connection->client, will_topic, (int)strlen(will), will, 1, true);
    }
    int64_t deadline = g_get_monotonic_time() + CONNECT_SECONDS * G_TIME_SPAN_SECOND;
    GThread *thread = g_thread_new("dial", dial, g_atomic_rc_box_acquire(connection));
    while (!connection->has_dialled && !mqtt->stop_at && !has_timed_out(mqtt, deadline)) {
        g_usleep(2 * G_TIME_SPAN_MILLISECOND);
    }
    if (!connection->has_dialled) {
        g_thread_unref(thread);
        return fail(mqtt, VENUE_NO_ANSWER);
    }
    g_thread_join(thread);
    return connection->dial_state == VENUE_CONNECTED ? log_in(mqtt, deadline)
                                                     : fail(mqtt, connection->dial_state);
}

static bool publish(struct broker *broker, const char *topic, const char *text) {
    struct mqtt *mqtt = (struct mqtt *)broker;
    if (!mqtt->connection) {
        return false;
    }
    int id = 0;
    int result =
        mosquitto_publish(mqtt->connection->client, &id, topic, (int)strlen(text), text, 1, true);
    return await_answer(mqtt, result, id);
}

static bool unsubscribe(struct broker *broker, const char *filter) {
    struct mqtt *mqtt = (struct mqtt *)broker;
    if (!mqtt->connection) {
        return false;
    }
    int id = 0;
    int result = mosquitto_unsubscribe(mqtt->connection->client, &id, filter);
    return await_answer(mqtt, result, id);
}

// MQTT does not mark the last retained message. But at QoS 0 the broker sends them all straight
// after the subscription, so they are there before the answer to the next request.
static bool listen_to(struct broker *broker, const char *filter, const char *filter_to_drop) {
    struct mqtt *mqtt = (struct mqtt *)broker;
    if (!mqtt->connection) {
        return false;
    }
    int id = 0;
    int result = mosquitto_subscribe(mqtt->connection->client, &id, filter, 0);
    return await_answer(mqtt, result, id) && unsubscribe(broker, filter_to_drop);
}

// The next request only marks the end, so it drops a filter that is never subscribed to.
static bool subscribe(struct broker *broker, const char *filter) {
    return listen_to(broker, filter, "marquee");
}

static bool fetch(struct broker *broker, const char *filter) {
    return listen_to(broker, filter, filter);
}

static bool wait_for_messages(struct broker *broker, int milliseconds) {
    struct mqtt *mqtt = (struct mqtt *)broker;
    milliseconds = MIN(milliseconds, POLL_MS);
    if (!mqtt->connection) {
        g_usleep(milliseconds * G_TIME_SPAN_MILLISECOND);
    }
    for (int i = 0; mqtt->connection && i < MESSAGES_PER_WAIT; i++) {
        unsigned before = mqtt->message_count;
        poll_connection(mqtt, i == 0 ? milliseconds : 0);
        if (mqtt->message_count == before) {
            break;
        }
    }
    return !mqtt->stop_at;
}

static void *start_library(void *unused G_GNUC_UNUSED) {
    mosquitto_lib_init();
    return NULL;
}

struct broker *mqtt_create(const struct venue_settings *settings, const char *settings_path) {
    static GOnce once = G_ONCE_INIT;
    g_once(&once, start_library, NULL);
    struct mqtt *mqtt = g_new0(struct mqtt, 1);
    mqtt->broker = (struct broker){
        .state = VENUE_CONNECTING,
        .connect = connect_broker,
        .disconnect = disconnect,
        .publish = publish,
        .subscribe = subscribe,
        .fetch = fetch,
        .unsubscribe = unsubscribe,
        .wait = wait_for_messages,
    };
    mqtt->settings = *settings;
    mqtt->ca_path = venue_settings_ca_path(settings, settings_path);
    return &mqtt->broker;
}

void mqtt_destroy(struct broker *broker) {
    if (broker) {
        disconnect(broker);
        g_free(((struct mqtt *)broker)->ca_path);
        g_free(broker);
    }
}

void mqtt_stop(struct broker *broker) {
    struct mqtt *mqtt = (struct mqtt *)broker;
    if (!mqtt->stop_at) {
        mqtt->stop_at = g_get_monotonic_time() + G_TIME_SPAN_SECOND;
    }
}

enum venue_state mqtt_state_of_settings(const struct settings *settings) {
    return !settings->venue.broker[0]  ? VENUE_OFF
           : settings->network.enabled ? VENUE_CONNECTING
                                       : VENUE_NETWORK_OFF;
}

enum venue_state mqtt_probe(const struct settings *settings, const char *settings_path) {
    enum venue_state state = mqtt_state_of_settings(settings);
    if (state == VENUE_CONNECTING) {
        struct broker *broker = mqtt_create(&settings->venue, settings_path);
        broker->connect(broker, NULL, NULL);
        state = broker->state;
        mqtt_destroy(broker);
    }
    return state;
}
