#include "platform/outputs/output_driver.h"

#include "platform/loop/worker.h"
#include "platform/outputs/output_line.h"
#include "platform/outputs/pad_motor.h"

enum {
    // A missing output is tried ever less often, because each try at a busy pin is logged.
    LONGEST_RETRY_SECONDS = 600,
    // Keyboards come up in any order, and a PC may report one that is not there. A meter on an LED
    // waits until none has come for this long, so that its pulses reach the right one.
    SETTLE_MICROSECONDS = 3 * G_USEC_PER_SEC,
};

// A channel is one output. It has one job at a time, and is brought up to date after that.
struct channel {
    bool is_working, is_connected, is_missing;
    bool needs_connecting;
    int64_t retry_at;
    int retry_seconds;

    // The rest belongs to the worker while it has a job.
    struct output_line line;
    struct wire wire;
    char **keyboards; // If this is set, the job connects the line first.
    bool is_on;
    int pulse_milliseconds; // If this is not 0, the job sends a pulse.
    int pulses;             // The pulses that have reached the line.
};

struct pad {
    bool is_working;
    int count;     // This is the count of the last rumble that was started.
    bool is_stale; // A device has come or gone, so its id may now be another's.

    // The rest belongs to the worker while it has a job.
    struct pad_rumble rumble;
    char *path;
    int open_device;
    struct pad_motor *motor;
};

struct output_driver {
    struct loop *loop;
    const struct settings *settings;
    bool in_cabinet;
    GHashTable *devices; // This holds a struct device_info for each id.
    int64_t settles_at;
    // The workers are started when they are first needed, since most cabinets need few of them.
    struct worker *switcher, *pulser, *shaker;
    struct channel channels[OUTPUT_COUNT];
    struct pad pads[MAX_PLAYERS];
    int meter_pulses; // This many have been asked for.
};

static struct worker *worker_of(struct output_driver *driver, struct worker **worker,
                                const char *name) {
    *worker = *worker ? *worker : worker_create(driver->loop, name);
    return *worker;
}

// This runs on a worker.
static void drive_channel(void *data) {
    struct channel *channel = data;
    if (channel->keyboards) {
        output_line_connect(&channel->line, channel->wire, channel->keyboards, channel->is_on);
    } else if (!channel->pulse_milliseconds) {
        output_line_set(&channel->line, channel->is_on);
    }
    if (channel->pulse_milliseconds && output_line_set(&channel->line, true)) {
        channel->pulses++;
        g_usleep(channel->pulse_milliseconds * 1000UL);
        output_line_set(&channel->line, false);
        g_usleep(channel->pulse_milliseconds * 1000UL);
    }
}

static void on_channel_driven(void *data) {
    struct channel *channel = data;
    channel->is_working = false;
    channel->is_connected = output_line_is_connected(&channel->line);
    channel->is_missing = channel->wire.kind != WIRE_NONE && !channel->is_connected;
    g_clear_pointer(&channel->keyboards, g_strfreev);
}

static char **list_keyboards(const struct output_driver *driver) {
    const char *wanted = driver->settings->outputs.keyboard;
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    GHashTableIter devices;
    g_hash_table_iter_init(&devices, driver->devices);
    for (void *value; g_hash_table_iter_next(&devices, NULL, &value);) {
        const struct device_info *info = value;
        if (setting_is_auto(wanted) || device_is_called(info, wanted)) {
            g_strv_builder_add(paths, info->node);
        }
    }
    return g_strv_builder_end(paths);
}

static void update_channel(struct output_driver *driver, enum output_id output, struct wire wire,
                           bool is_on) {
    struct channel *channel = &driver->channels[output];
    if (channel->is_working) {
        return;
    }
    int64_t now = g_get_monotonic_time();
    bool connects = wire.kind != channel->wire.kind || wire.number != channel->wire.number ||
                    wire.is_inverted != channel->wire.is_inverted ||
                    (wire.kind == WIRE_LED && channel->needs_connecting) ||
                    (channel->is_missing && now >= channel->retry_at);
    bool pulses = output == OUTPUT_METER && channel->pulses < driver->meter_pulses;
    if (!connects && !(channel->is_connected && (pulses || is_on != channel->is_on))) {
        return;
    }
    if (connects) {
        channel->keyboards = list_keyboards(driver);
        channel->needs_connecting = false;
        channel->retry_seconds =
            channel->is_missing ? MIN(2 * channel->retry_seconds, LONGEST_RETRY_SECONDS) : 1;
        channel->retry_at = now + (int64_t)channel->retry_seconds * G_USEC_PER_SEC;
    }
    channel->wire = wire;
    channel->is_on = is_on;
    channel->pulse_milliseconds = pulses ? driver->settings->outputs.meter_pulse : 0;
    channel->is_working = true;
    worker_submit(output == OUTPUT_METER ? worker_of(driver, &driver->pulser, "coin meter")
                                         : worker_of(driver, &driver->switcher, "lamps"),
                  drive_channel, on_channel_driven, channel);
}

// This runs on a worker.
static void shake_pad(void *data) {
    struct pad *pad = data;
    if (pad->open_device != pad->rumble.device) {
        pad_motor_close(pad->motor);
        pad->motor = pad_motor_open(pad->path);
        pad->open_device = pad->rumble.device;
    }
    if (pad->motor) {
        pad_motor_play(pad->motor, pad->rumble.strength, pad->rumble.milliseconds);
    }
}

static void on_pad_shaken(void *data) {
    struct pad *pad = data;
    pad->is_working = false;
    g_clear_pointer(&pad->path, g_free);
}

static void update_pad(struct output_driver *driver, struct pad *pad, struct pad_rumble rumble) {
    if (pad->is_working || pad->count == rumble.count) {
        return;
    }
    pad->count = rumble.count;
    const struct device_info *info =
        g_hash_table_lookup(driver->devices, GINT_TO_POINTER(rumble.device));
    if (info) {
        pad->rumble = rumble;
        pad->open_device = pad->is_stale ? -1 : pad->open_device;
        pad->is_stale = false;
        pad->path = g_strdup(info->node);
        pad->is_working = true;
        worker_submit(worker_of(driver, &driver->shaker, "rumble"), shake_pad, on_pad_shaken, pad);
    }
}

void output_driver_update(struct output_driver *driver, const struct output_state *state) {
    struct wire wires[OUTPUT_COUNT];
    wiring_read(&driver->settings->outputs, &driver->settings->gpio, wires, NULL, NULL);
    const bool levels[OUTPUT_COUNT] = {[OUTPUT_LAMP1] = state->lamps[0],
                                       [OUTPUT_LAMP2] = state->lamps[1],
                                       [OUTPUT_LOCKOUT] = !state->refuses_coins};
    driver->meter_pulses = state->meter_pulses;
    for (enum output_id output = 0; output < OUTPUT_COUNT; output++) {
        if (driver->in_cabinet) {
            update_channel(driver, output, wires[output], levels[output]);
        } else {
            driver->channels[output].is_missing = wires[output].kind != WIRE_NONE;
        }
    }
    for (int panel = 0; panel < MAX_PLAYERS; panel++) {
        update_pad(driver, &driver->pads[panel], state->rumbles[panel]);
    }
}

struct output_feedback output_driver_feedback(const struct output_driver *driver) {
    const struct channel *meter = &driver->channels[OUTPUT_METER];
    bool is_ready = !meter->is_working && meter->is_connected &&
                    meter->pulses == driver->meter_pulses &&
                    (meter->wire.kind != WIRE_LED ||
                     (!meter->needs_connecting && g_get_monotonic_time() >= driver->settles_at));
    struct output_feedback feedback = {.drives_meter = true, .meter_is_busy = !is_ready};
    for (int output = 0; output < OUTPUT_COUNT; output++) {
        feedback.is_missing[output] = driver->channels[output].is_missing;
    }
    return feedback;
}

void output_driver_handle_event(struct output_driver *driver, const struct device_event *event) {
    if (event->kind == DEVICE_ADDED && event->info->node[0]) {
        g_hash_table_insert(driver->devices, GINT_TO_POINTER(event->device),
                            g_memdup2(event->info, sizeof(*event->info)));
        driver->settles_at = g_get_monotonic_time() + SETTLE_MICROSECONDS;
    } else if (event->kind != DEVICE_REMOVED ||
               !g_hash_table_remove(driver->devices, GINT_TO_POINTER(event->device))) {
        return;
    }
    for (int output = 0; output < OUTPUT_COUNT; output++) {
        driver->channels[output].needs_connecting = true;
    }
    for (int panel = 0; panel < MAX_PLAYERS; panel++) {
        driver->pads[panel].is_stale = true;
    }
}

struct output_driver *output_driver_create(struct loop *loop, const struct settings *settings,
                                           bool in_cabinet) {
    struct output_driver *driver = g_new0(struct output_driver, 1);
    *driver = (struct output_driver){.loop = loop,
                                     .settings = settings,
                                     .in_cabinet = in_cabinet,
                                     .devices = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    return driver;
}

void output_driver_destroy(struct output_driver *driver) {
    g_clear_pointer(&driver->switcher, worker_destroy);
    g_clear_pointer(&driver->pulser, worker_destroy);
    g_clear_pointer(&driver->shaker, worker_destroy);
    for (int output = 0; output < OUTPUT_COUNT; output++) {
        output_line_close(&driver->channels[output].line);
    }
    for (int panel = 0; panel < MAX_PLAYERS; panel++) {
        pad_motor_close(driver->pads[panel].motor);
    }
    g_hash_table_unref(driver->devices);
    g_free(driver);
}
