#include "input/mapper.h"

#include <stdlib.h>
#include <string.h>

#include "input/debounce.h"
#include "input/device_bindings.h"
#include "input/service_button.h"

enum {
    DEAD_ZONE = AXIS_FULL * 15 / 100,
    // Switches are numbered through player 1's controls, then player 2's, then the service button.
    SERVICE_SWITCH = MAX_PLAYERS * CONTROL_COUNT,
    SWITCH_COUNT,
};

struct device {
    struct input_device input_device;
    struct binding bindings[SWITCH_COUNT];
    struct debounce switches[SWITCH_COUNT];
    bool has_preset_coin;
    bool key_down[KEY_CNT];
    // An axis is at rest until its first event: some boards report 0, a corner, until they move.
    int lean[ABS_CNT];    // Each is from -AXIS_FULL to AXIS_FULL.
    int pushed[ABS_CNT];  // Each is -1, 0 or 1.
    bool jammed[ABS_CNT]; // The axis has been pushed ever since it was plugged in.
    bool touching;
};

struct mapper {
    const struct settings *settings;
    enum key_layout layout;
    GPtrArray *shipped;  // These are the presets inside the program.
    GHashTable *learned; // These are the wizard's presets, by device address.
    GPtrArray *devices;
    struct last_panels last_panels;
    mapper_watcher *watcher;
    void *watcher_data;

    struct panel held;
    int presses[SWITCH_COUNT]; // No tick has shown these presses yet.
    bool shown[SWITCH_COUNT];  // These were held in the last tick.
    bool tapped[MAX_PLAYERS];
    struct vec motion[MAX_PLAYERS], finger[MAX_PLAYERS];
};

struct mapper *mapper_create(const struct settings *settings, enum key_layout layout) {
    struct mapper *mapper = g_new0(struct mapper, 1);
    struct problems problems = {0};
    mapper->settings = settings;
    mapper->layout = layout;
    mapper->shipped = preset_read_shipped(&problems);
    mapper->learned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, preset_destroy);
    mapper->devices = g_ptr_array_new_with_free_func(g_free);
    problems_print(&problems);
    problems_finish(&problems);
    return mapper;
}

void mapper_destroy(struct mapper *mapper) {
    if (mapper) {
        g_ptr_array_unref(mapper->devices);
        g_hash_table_unref(mapper->learned);
        g_ptr_array_unref(mapper->shipped);
        g_free(mapper);
    }
}

void mapper_watch(struct mapper *mapper, mapper_watcher *watcher, void *data) {
    mapper->watcher = watcher;
    mapper->watcher_data = data;
}

static struct device *device_at(const struct mapper *mapper, guint index) {
    return index < mapper->devices->len ? mapper->devices->pdata[index] : NULL;
}

static struct device *device_with_id(const struct mapper *mapper, int id) {
    struct device *device;
    for (guint i = 0; (device = device_at(mapper, i)) && device->input_device.id != id; i++) {
    }
    return device;
}

const struct input_device *mapper_device(const struct mapper *mapper, int index) {
    return (const struct input_device *)device_at(mapper, index);
}

const struct input_device *mapper_find(const struct mapper *mapper, int id) {
    return (const struct input_device *)device_with_id(mapper, id);
}

bool mapper_has_preset_coin(const struct mapper *mapper) {
    bool found =
        mapper->devices->len == 0 && !mapper->settings->players[0].bindings[CONTROL_COIN].is_set;
    for (guint i = 0; i < mapper->devices->len; i++) {
        found |= device_at(mapper, i)->has_preset_coin;
    }
    return found;
}

static bool is_closed(const struct device *device, const struct binding *binding) {
    for (int i = 0; i < binding->count; i++) {
        struct source source = binding->sources[i];
        if (source.type == EV_KEY ? device->key_down[source.code]
                                  : device->pushed[source.code] == source.sign) {
            return true;
        }
    }
    return false;
}

static bool has_any_key(const struct device *device, const struct binding *binding) {
    for (int i = 0; i < binding->count; i++) {
        if (binding->sources[i].type == EV_KEY &&
            device->input_device.info.has_key[binding->sources[i].code]) {
            return true;
        }
    }
    return false;
}

// An input that is held while its binding changes does not count as a new press.
static void bind_device(const struct mapper *mapper, struct device *device) {
    device->has_preset_coin = false;
    for (int index = 0; index < SERVICE_SWITCH; index++) {
        bool is_owners_choice;
        struct binding *binding = &device->bindings[index];
        *binding = device_bindings_resolve(&device->input_device, index / CONTROL_COUNT,
                                           index % CONTROL_COUNT, mapper->settings, mapper->layout,
                                           &is_owners_choice);
        device->has_preset_coin |= index % CONTROL_COUNT == CONTROL_COIN && !is_owners_choice &&
                                   !device->input_device.info.is_owners_wiring &&
                                   has_any_key(device, binding);
        device->switches[index].raw = device->switches[index].stable = is_closed(device, binding);
    }
    device->bindings[SERVICE_SWITCH] =
        service_button_binding(&device->input_device, mapper->settings);
    device->switches[SERVICE_SWITCH].raw = device->switches[SERVICE_SWITCH].stable =
        is_closed(device, &device->bindings[SERVICE_SWITCH]);
}

static void assign_devices(struct mapper *mapper, bool arrived) {
    for (guint i = 0; i < mapper->devices->len; i++) {
        struct input_device *input_device = &device_at(mapper, i)->input_device;
        input_device->learned = g_hash_table_lookup(mapper->learned, input_device->address);
    }
    seating_arrange((struct input_device **)mapper->devices->pdata, (int)mapper->devices->len,
                    mapper->settings, &mapper->last_panels, arrived);
    for (guint i = 0; i < mapper->devices->len; i++) {
        bind_device(mapper, device_at(mapper, i));
    }
}

static bool is_address_taken(const struct mapper *mapper, const char *address) {
    const struct input_device *input_device;
    for (int i = 0; (input_device = mapper_device(mapper, i)); i++) {
        if (strcmp(input_device->address, address) == 0) {
            return true;
        }
    }
    return false;
}

static void add_device(struct mapper *mapper, const struct device_event *event) {
    struct device *device = g_new0(struct device, 1);
    struct input_device *input_device = &device->input_device;
    const struct device_info *info = event->info;
    bool ignored;
    *input_device = (struct input_device){.id = event->device, .info = *info};
    input_device->shipped = preset_find(mapper->shipped, info, &ignored);
    input_device->kind = ignored ? DEVICE_OTHER : device_kind_of(info);
    for (int node = 1; node == 1 || is_address_taken(mapper, input_device->address); node++) {
        g_snprintf(input_device->address, sizeof(input_device->address), "%s %04x:%04x %s %d %s",
                   info->port, info->vendor, info->product, device_kind_name(input_device->kind),
                   node, info->name);
    }
    g_ptr_array_add(mapper->devices, device);
    assign_devices(mapper, true);
}

// Returns how far a joystick leans towards a control, from 0 at the dead zone's edge to AXIS_FULL.
static int analogue_lean(const struct device *device, const struct binding *binding) {
    int most = DEAD_ZONE;
    for (int i = 0; i < binding->count; i++) {
        struct source source = binding->sources[i];
        if (source.type == EV_ABS) {
            most = MAX(most, device->lean[source.code] * source.sign);
        }
    }
    return (most - DEAD_ZONE) * AXIS_FULL / (AXIS_FULL - DEAD_ZONE);
}

// Returns the player who gets a device's motion and touches.
static int pointing_player(const struct device *device) {
    return device->input_device.seats == 1U << 1;
}

static bool holds(const struct panel *panel, int index) {
    return index == SERVICE_SWITCH
               ? panel->service
               : panel->players[index / CONTROL_COUNT].held >> index % CONTROL_COUNT & 1;
}

static void set_held(struct panel *panel, int index, bool held) {
    if (index == SERVICE_SWITCH) {
        panel->service = held;
    } else {
        unsigned *bits = &panel->players[index / CONTROL_COUNT].held;
        unsigned bit = 1U << index % CONTROL_COUNT;
        *bits = held ? *bits | bit : *bits & ~bit;
    }
}

static void add_held(const struct device *device, struct panel *panel) {
    for (int index = 0; index < SWITCH_COUNT; index++) {
        set_held(panel, index, holds(panel, index) || device->switches[index].stable);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct controls *controls = &panel->players[player];
        const struct binding *bindings = &device->bindings[player * CONTROL_COUNT];
        // Each player has at most one joystick, so the sums stay within AXIS_FULL.
        controls->axis_x += analogue_lean(device, &bindings[CONTROL_RIGHT]) -
                            analogue_lean(device, &bindings[CONTROL_LEFT]);
        controls->axis_y += analogue_lean(device, &bindings[CONTROL_DOWN]) -
                            analogue_lean(device, &bindings[CONTROL_UP]);
    }
    panel->players[pointing_player(device)].touching |= device->touching;
}

static void settle_switches(struct mapper *mapper, struct device *device, int64_t now) {
    for (int index = 0; index < SWITCH_COUNT; index++) {
        if (debounce_settle(&device->switches[index], now) && device->switches[index].stable) {
            seating_note_use(&device->input_device, &mapper->last_panels);
            bool is_coin = index % CONTROL_COUNT == CONTROL_COIN;
            mapper->presses[index] = is_coin
                                         ? mapper->presses[index] + 1
                                         : mapper->presses[index] || !holds(&mapper->held, index);
        }
    }
}

static void refresh(struct mapper *mapper, int64_t now) {
    struct panel held = {0};
    for (guint i = 0; i < mapper->devices->len; i++) {
        settle_switches(mapper, device_at(mapper, i), now);
        add_held(device_at(mapper, i), &held);
    }
    if (mapper->watcher) {
        mapper->watcher(mapper->watcher_data, now, &mapper->held, &held);
    }
    mapper->held = held;
}

void mapper_settle(struct mapper *mapper, int64_t microseconds) {
    for (;;) {
        int64_t due = INT64_MAX;
        for (guint i = 0; i < mapper->devices->len; i++) {
            for (int index = 0; index < SWITCH_COUNT; index++) {
                due = MIN(due, debounce_due(&device_at(mapper, i)->switches[index]));
            }
        }
        if (due > microseconds || due == INT64_MAX) {
            return;
        }
        refresh(mapper, due);
    }
}

void mapper_set_learned_preset(struct mapper *mapper, const char *address, const char *preset) {
    struct problems problems = {0};
    g_hash_table_insert(mapper->learned, g_strdup(address),
                        preset ? preset_parse(address, preset, &problems) : NULL);
    problems_print(&problems);
    problems_finish(&problems);
    mapper_update_bindings(mapper);
}

void mapper_update_bindings(struct mapper *mapper) {
    assign_devices(mapper, false);
    refresh(mapper, 0);
}

static void move_axis(struct device *device, const struct device_event *event) {
    int axis = event->code;
    int lean = device_lean(&device->input_device.info, axis, event->value);
    device->jammed[axis] =
        abs(lean) >= AXIS_RELEASE &&
        (device->jammed[axis] || event->microseconds < device->input_device.info.settles_at) &&
        !device->pushed[axis];
    device->lean[axis] = device->jammed[axis] ? 0 : lean;
    device->pushed[axis] = controls_push(device->lean[axis], device->pushed[axis]);
}

static void apply_event(struct mapper *mapper, struct device *device,
                        const struct device_event *event) {
    int player = pointing_player(device);
    struct vec point = {event->x, event->y};
    if (event->kind == DEVICE_KEY && event->code >= 0 && event->code < KEY_CNT) {
        // A key that repeats without having been pressed is jammed too.
        bool pressed =
            event->value == 1 && event->microseconds >= device->input_device.info.settles_at;
        device->key_down[event->code] = pressed || (event->value && device->key_down[event->code]);
    } else if (event->kind == DEVICE_AXIS && event->code >= 0 && event->code < ABS_CNT) {
        if (device->input_device.kind == DEVICE_JOYSTICK) {
            move_axis(device, event);
        }
    } else if (event->kind == DEVICE_MOTION) {
        mapper->motion[player] = vec_add(mapper->motion[player], point);
    } else if (event->kind == DEVICE_FINGER) {
        mapper->tapped[player] |= event->value && !device->touching;
        device->touching = event->value != 0;
        mapper->finger[player] = device->touching ? point : mapper->finger[player];
    }
    for (int index = 0; index < SWITCH_COUNT; index++) {
        device->switches[index].raw = is_closed(device, &device->bindings[index]);
    }
}

void mapper_handle(void *data, const struct device_event *event) {
    struct mapper *mapper = data;
    mapper_settle(mapper, event->microseconds);
    struct device *device = device_with_id(mapper, event->device);
    if (event->kind == DEVICE_ADDED) {
        add_device(mapper, event);
    } else if (device && event->kind == DEVICE_REMOVED) {
        g_ptr_array_remove(mapper->devices, device);
        assign_devices(mapper, false);
    } else if (device && device->input_device.kind != DEVICE_OTHER) {
        apply_event(mapper, device, event);
    }
    refresh(mapper, event->microseconds);
}

// The fraction stays for the next tick, so that slow motion is not lost.
static int take_motion(double *motion) {
    double whole = trunc(*motion);
    *motion -= whole;
    return (int)clamp(whole, -MOVE_LIMIT, MOVE_LIMIT);
}

struct panel mapper_take(struct mapper *mapper) {
    struct panel panel = mapper->held;
    for (int index = 0; index < SWITCH_COUNT; index++) {
        // A press that follows a shown one needs a tick of release before it, or it would not be
        // seen.
        bool show = mapper->presses[index] ? !mapper->shown[index] : holds(&panel, index);
        if (!mapper->presses[index] && index % CONTROL_COUNT == CONTROL_COIN) {
            // A coin switch is shown as held only after a press that was counted.
            show = show && mapper->shown[index];
        }
        mapper->presses[index] -= mapper->presses[index] && show;
        mapper->shown[index] = show;
        set_held(&panel, index, show);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct controls *controls = &panel.players[player];
        controls->touching |= mapper->tapped[player];
        mapper->tapped[player] = false;
        controls->move_x = take_motion(&mapper->motion[player].x);
        controls->move_y = take_motion(&mapper->motion[player].y);
        if (controls->touching) {
            controls->touch_x = (int)clamp(mapper->finger[player].x, 0, TOUCH_FULL);
            controls->touch_y = (int)clamp(mapper->finger[player].y, 0, TOUCH_FULL);
        }
    }
    return panel;
}
