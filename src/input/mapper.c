#include "input/mapper.h"

#include <glib.h>
#include <stdlib.h>

enum {
    DEAD_ZONE = AXIS_FULL * 15 / 100,
    // Lower than the press, so that a stick held at the edge does not chatter.
    AXIS_RELEASE = AXIS_FULL * 35 / 100,
};

struct device {
    int id;
    struct guest guest;
    struct binding bindings[MAX_PLAYERS][CONTROL_COUNT];
    struct binding service;
    bool key_down[KEY_CNT];
    // An axis is at rest until its first event: some boards report 0, a corner, until they move.
    int lean[ABS_CNT];   // of AXIS_FULL
    int pushed[ABS_CNT]; // -1, 0 or 1
    bool touching;
};

struct mapper {
    const struct settings *settings;
    enum key_layout layout;
    GPtrArray *devices;
    struct panel pressed; // all that was held at some moment since the last tick
    struct panel held;
    struct vec motion[MAX_PLAYERS], finger[MAX_PLAYERS];
};

struct mapper *mapper_create(const struct settings *settings, enum key_layout layout) {
    struct mapper *mapper = g_new0(struct mapper, 1);
    mapper->settings = settings;
    mapper->layout = layout;
    mapper->devices = g_ptr_array_new_with_free_func(g_free);
    return mapper;
}

void mapper_destroy(struct mapper *mapper) {
    if (mapper) {
        g_ptr_array_unref(mapper->devices);
        g_free(mapper);
    }
}

static struct binding binding_for(const struct mapper *mapper, const struct guest *guest,
                                  int player, enum control control) {
    struct binding binding = {0};
    if (!(guest->seats & (1U << player))) {
        return binding;
    }
    // A keyboard that is one player's alone may be wired as either half of the layout.
    for (int half = 0; half < MAX_PLAYERS; half++) {
        if (half == player || guest->seats != SEAT_BOTH) {
            presets_add_keys(mapper->layout, half, control, &binding);
        }
    }
    if (guest->kind == DEVICE_STICK) {
        presets_add_stick(&guest->info, control, &binding);
    } else if (player == 0 || guest->seats != SEAT_BOTH) {
        presets_add_pointer(control, &binding);
    }
    presets_override(mapper->settings->players[player], control_names[control], &binding);
    return binding;
}

static void arrange(struct mapper *mapper, bool arrived) {
    int count = (int)mapper->devices->len;
    struct device **devices = (struct device **)mapper->devices->pdata;
    g_autofree struct guest **guests = g_new(struct guest *, count);
    for (int i = 0; i < count; i++) {
        guests[i] = &devices[i]->guest;
    }
    seating_arrange(guests, count, mapper->settings, arrived);
    for (int i = 0; i < count; i++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            for (enum control control = 0; control < CONTROL_COUNT; control++) {
                devices[i]->bindings[player][control] =
                    binding_for(mapper, guests[i], player, control);
            }
        }
    }
}

static void add_device(struct mapper *mapper, const struct device_event *event) {
    struct device *device = g_new0(struct device, 1);
    device->id = event->device;
    device->guest = (struct guest){.info = *event->info, .kind = device_kind_of(event->info)};
    binding_add(&device->service, (struct source){EV_KEY, KEY_F2, 0});
    presets_override(mapper->settings->cabinet, "service", &device->service);
    g_ptr_array_add(mapper->devices, device);
    arrange(mapper, true);
}

static void move_axis(struct device *device, int code, int value) {
    struct axis_range range = device->guest.info.axes[code];
    if (range.max <= range.min) {
        return;
    }
    double share = ((double)value - range.min) / ((double)range.max - range.min);
    int lean = (int)lround(clamp(2 * share - 1, -1, 1) * AXIS_FULL);
    device->lean[code] = lean;
    if (abs(lean) >= AXIS_PRESS) {
        device->pushed[code] = lean > 0 ? 1 : -1;
    } else if (lean * device->pushed[code] < AXIS_RELEASE) {
        device->pushed[code] = 0;
    }
}

static bool is_held(const struct device *device, const struct binding *binding) {
    for (int i = 0; i < binding->count; i++) {
        struct source source = binding->sources[i];
        if (source.type == EV_KEY ? device->key_down[source.code]
                                  : device->pushed[source.code] == source.sign) {
            return true;
        }
    }
    return false;
}

// How far a stick leans towards the control: from 0 at the dead zone's edge to AXIS_FULL.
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

static int pointing_player(const struct device *device) {
    return device->guest.seats == 1U << 1;
}

static void add_held(const struct device *device, struct panel *panel) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct controls *controls = &panel->players[player];
        const struct binding *bindings = device->bindings[player];
        for (int control = 0; control < CONTROL_COUNT; control++) {
            controls->held |= (unsigned)is_held(device, &bindings[control]) << control;
        }
        // One stick feeds a player, so the sums stay within AXIS_FULL.
        controls->axis_x += analogue_lean(device, &bindings[CONTROL_RIGHT]) -
                            analogue_lean(device, &bindings[CONTROL_LEFT]);
        controls->axis_y += analogue_lean(device, &bindings[CONTROL_DOWN]) -
                            analogue_lean(device, &bindings[CONTROL_UP]);
    }
    panel->players[pointing_player(device)].touching |= device->touching;
    panel->service |= is_held(device, &device->service);
}

struct panel mapper_peek(const struct mapper *mapper) {
    return mapper->held;
}

// Only fresh presses are remembered: a release must show on the very next tick.
static void refresh(struct mapper *mapper, struct device *cause) {
    struct panel before = mapper->held;
    mapper->held = (struct panel){0};
    for (guint i = 0; i < mapper->devices->len; i++) {
        add_held(mapper->devices->pdata[i], &mapper->held);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct controls *now = &mapper->held.players[player];
        unsigned fresh = now->held & ~before.players[player].held;
        mapper->pressed.players[player].held |= fresh;
        mapper->pressed.players[player].touching |=
            now->touching && !before.players[player].touching;
        if (fresh && cause) {
            cause->guest.used = true;
        }
    }
    mapper->pressed.service |= mapper->held.service && !before.service;
}

static void apply(struct mapper *mapper, struct device *device, const struct device_event *event) {
    int player = pointing_player(device);
    struct vec point = {event->x, event->y};
    if (event->kind == DEVICE_KEY && event->code >= 0 && event->code < KEY_CNT) {
        device->key_down[event->code] = event->value != 0;
    } else if (event->kind == DEVICE_AXIS && event->code >= 0 && event->code < ABS_CNT) {
        if (device->guest.kind == DEVICE_STICK) {
            move_axis(device, event->code, event->value);
        }
    } else if (event->kind == DEVICE_MOTION) {
        mapper->motion[player] = vec_add(mapper->motion[player], point);
    } else if (event->kind == DEVICE_FINGER) {
        device->touching = event->value != 0;
        mapper->finger[player] = device->touching ? point : mapper->finger[player];
    }
}

void mapper_handle(void *data, const struct device_event *event) {
    struct mapper *mapper = data;
    struct device *device = NULL;
    for (guint i = 0; i < mapper->devices->len; i++) {
        struct device *candidate = mapper->devices->pdata[i];
        device = candidate->id == event->device ? candidate : device;
    }
    if (event->kind == DEVICE_ADDED) {
        add_device(mapper, event);
    } else if (device && event->kind == DEVICE_REMOVED) {
        g_ptr_array_remove(mapper->devices, device);
        device = NULL;
        arrange(mapper, false);
    } else if (device) {
        apply(mapper, device, event);
    }
    refresh(mapper, device);
}

// The fraction stays for the next tick, so that slow motion is not lost.
static int take_motion(double *motion) {
    double whole = trunc(*motion);
    *motion -= whole;
    return (int)clamp(whole, -MOVE_LIMIT, MOVE_LIMIT);
}

struct panel mapper_take(struct mapper *mapper) {
    struct panel panel = mapper->held;
    panel.service |= mapper->pressed.service;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct controls *controls = &panel.players[player];
        controls->held |= mapper->pressed.players[player].held;
        controls->touching |= mapper->pressed.players[player].touching;
        controls->move_x = take_motion(&mapper->motion[player].x);
        controls->move_y = take_motion(&mapper->motion[player].y);
        if (controls->touching) {
            controls->touch_x = (int)clamp(mapper->finger[player].x, 0, TOUCH_FULL);
            controls->touch_y = (int)clamp(mapper->finger[player].y, 0, TOUCH_FULL);
        }
    }
    mapper->pressed = (struct panel){0};
    return panel;
}

const struct guest *mapper_device(const struct mapper *mapper, int index) {
    if (index >= (int)mapper->devices->len) {
        return NULL;
    }
    return &((const struct device *)mapper->devices->pdata[index])->guest;
}
