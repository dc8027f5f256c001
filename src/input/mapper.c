#include "input/mapper.h"

#include <stdlib.h>

#include "input/debounce.h"
#include "input/device_bindings.h"
#include "input/roster.h"
#include "input/service_button.h"

enum {
    DEAD_ZONE = AXIS_FULL * 15 / 100,
    // Switches are numbered through player 1's controls, then player 2's, then the service button.
    SERVICE_SWITCH = MAX_PLAYERS * CONTROL_COUNT,
    SWITCH_COUNT,
    // No coin mechanism closes its switch for this many microseconds.
    LONGEST_COIN = 500 * 1000,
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
    // A coin key that may be the board's shifted chord went down at this time, or else it is 0.
    int64_t shifted_since[MAX_PLAYERS];
};

struct mapper {
    const struct settings *settings;
    enum key_layout layout;
    struct roster *roster;
    GPtrArray *devices;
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
    mapper->settings = settings;
    mapper->layout = layout;
    mapper->roster = roster_create(settings);
    mapper->devices = g_ptr_array_new_with_free_func(g_free);
    return mapper;
}

void mapper_destroy(struct mapper *mapper) {
    if (mapper) {
        roster_destroy(mapper->roster);
        g_ptr_array_unref(mapper->devices);
        g_free(mapper);
    }
}

void mapper_set_pad_list(struct mapper *mapper, const char *list) {
    roster_set_pad_list(mapper->roster, list);
}

void mapper_set_played_before(struct mapper *mapper, const char *address) {
    roster_set_played_before(mapper->roster, address);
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
    // Until a device is found, this goes by whether the owner has chosen any coin switch.
    bool found = mapper->devices->len == 0 && !roster_has_learned_preset(mapper->roster) &&
                 !mapper->settings->players[0].bindings[CONTROL_COIN].is_set;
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

// A keyboard counts if it has a button for a player. The key nodes of remote controls have none.
static bool can_be_played(const struct device *device) {
    const struct input_device *input_device = &device->input_device;
    bool found = input_device->used && input_device->doubt != DOUBT_REMOTE;
    for (int index = 0; index < SERVICE_SWITCH; index++) {
        found |= index % CONTROL_COUNT >= CONTROL_BUTTON1 &&
                 has_any_key(device, &device->bindings[index]);
    }
    return found || input_device->kind == DEVICE_JOYSTICK || input_device->kind == DEVICE_TOUCH ||
           input_device->info.is_owners_wiring;
}

bool mapper_has_controls(const struct mapper *mapper) {
    bool found = false;
    for (guint i = 0; i < mapper->devices->len; i++) {
        found |= can_be_played(device_at(mapper, i));
    }
    return found;
}

// Returns the key that the board sends when its shift key, start, is held with button 1.
static struct binding shifted_key(const struct mapper *mapper, const struct device *device) {
    const struct preset *preset = device->input_device.shipped;
    return preset && mapper->settings->cabinet.shift_key ? preset->match.shifted.binding
                                                         : (struct binding){0};
}

static bool is_shifted_coin(const struct mapper *mapper, const struct device *device, int index) {
    struct binding key = shifted_key(mapper, device);
    return index % CONTROL_COUNT == CONTROL_COIN && key.count > 0 &&
           binding_has(&device->bindings[index], key.sources[0]);
}

bool mapper_has_shifted_coin(const struct mapper *mapper) {
    bool found = false;
    for (guint i = 0; i < mapper->devices->len; i++) {
        for (int index = 0; index < SERVICE_SWITCH; index++) {
            found |= is_shifted_coin(mapper, device_at(mapper, i), index);
        }
    }
    return found;
}

bool mapper_holds_shifted_chord(const struct mapper *mapper) {
    bool found = false;
    for (guint i = 0; i < mapper->devices->len; i++) {
        struct binding key = shifted_key(mapper, device_at(mapper, i));
        found |= is_closed(device_at(mapper, i), &key);
    }
    return found;
}

// An input that is held while its binding changes does not count as a new press.
static void set_binding(struct device *device, int index, struct binding binding) {
    if (!binding_equal(&device->bindings[index], &binding)) {
        device->bindings[index] = binding;
        device->switches[index].raw = device->switches[index].stable = is_closed(device, &binding);
    }
}

static void bind_device(const struct mapper *mapper, struct device *device) {
    device->has_preset_coin = false;
    for (int index = 0; index < SERVICE_SWITCH; index++) {
        bool is_owners_choice;
        set_binding(device, index,
                    device_bindings_resolve(&device->input_device, index / CONTROL_COUNT,
                                            index % CONTROL_COUNT, mapper->settings, mapper->layout,
                                            &is_owners_choice));
        device->has_preset_coin |= index % CONTROL_COUNT == CONTROL_COIN && !is_owners_choice &&
                                   !device->input_device.info.is_owners_wiring &&
                                   has_any_key(device, &device->bindings[index]);
    }
    set_binding(device, SERVICE_SWITCH,
                service_button_binding(&device->input_device, mapper->settings));
}

static void bind_devices(struct mapper *mapper) {
    for (guint i = 0; i < mapper->devices->len; i++) {
        bind_device(mapper, device_at(mapper, i));
    }
}

static void add_device(struct mapper *mapper, const struct device_event *event) {
    struct device *device = g_new0(struct device, 1);
    g_ptr_array_add(mapper->devices, device);
    roster_add(mapper->roster, &device->input_device, event->device, event->info);
    bind_devices(mapper);
}

static void remove_device(struct mapper *mapper, struct device *device) {
    roster_remove(mapper->roster, &device->input_device);
    g_ptr_array_remove(mapper->devices, device);
    bind_devices(mapper);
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

// On a board with a shift key, the coin key is also the service chord. So it counts when it comes
// up again, and only if it was as short as a coin.
static bool completes_coin(const struct mapper *mapper, struct device *device, int index,
                           int64_t now) {
    int64_t *since = &device->shifted_since[index / CONTROL_COUNT];
    struct binding key = shifted_key(mapper, device);
    if (!device->switches[index].stable) {
        bool was_short = *since && now - *since < LONGEST_COIN;
        *since = 0;
        return was_short;
    }
    bool may_be_chord = is_shifted_coin(mapper, device, index) && is_closed(device, &key);
    *since = may_be_chord ? MAX(now, 1) : 0;
    return !may_be_chord;
}

static void settle_switches(struct mapper *mapper, struct device *device, int64_t now) {
    for (int index = 0; index < SWITCH_COUNT; index++) {
        if (!debounce_settle(&device->switches[index], now)) {
            continue;
        }
        bool pressed = device->switches[index].stable;
        if (pressed) {
            roster_note_use(mapper->roster, &device->input_device);
        }
        if (index % CONTROL_COUNT == CONTROL_COIN) {
            mapper->presses[index] += completes_coin(mapper, device, index, now);
        } else if (pressed) {
            mapper->presses[index] = mapper->presses[index] || !holds(&mapper->held, index);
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
    roster_set_learned_preset(mapper->roster, address, preset);
    mapper_update_bindings(mapper);
}

void mapper_update_bindings(struct mapper *mapper) {
    roster_update(mapper->roster);
    bind_devices(mapper);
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
    } else if (event->kind == DEVICE_MOTION && device->input_device.seats) {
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
        remove_device(mapper, device);
    } else if (device && device->input_device.kind != DEVICE_OTHER) {
        if (roster_note_event(mapper->roster, &device->input_device, event)) {
            bind_devices(mapper);
        }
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
