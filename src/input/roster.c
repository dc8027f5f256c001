#include "input/roster.h"

#include <string.h>

#include "input/joystick_check.h"

struct roster {
    const struct settings *settings;
    const char *pad_list;
    GHashTable *shipped;       // These are the shipped presets that a device has needed so far.
    GHashTable *learned;       // These are the wizard's presets, by device address.
    GHashTable *played_before; // This is a set of addresses.
    GPtrArray *devices;
    GPtrArray *gone; // These are copies of the panels that have been unplugged, the oldest first.
    struct last_panels last_panels;
};

struct roster *roster_create(const struct settings *settings) {
    struct roster *roster = g_new0(struct roster, 1);
    roster->settings = settings;
    roster->shipped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, preset_destroy);
    roster->learned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, preset_destroy);
    roster->played_before = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    roster->devices = g_ptr_array_new();
    roster->gone = g_ptr_array_new_with_free_func(g_free);
    return roster;
}

void roster_destroy(struct roster *roster) {
    g_ptr_array_unref(roster->gone);
    g_ptr_array_unref(roster->devices);
    g_hash_table_unref(roster->played_before);
    g_hash_table_unref(roster->learned);
    g_hash_table_unref(roster->shipped);
    g_free(roster);
}

void roster_set_pad_list(struct roster *roster, const char *list) {
    roster->pad_list = list;
}

void roster_set_learned_preset(struct roster *roster, const char *address, const char *preset) {
    struct problems problems = {0};
    g_hash_table_insert(roster->learned, g_strdup(address),
                        preset ? preset_parse(address, preset, &problems) : NULL);
    problems_print(&problems);
    problems_finish(&problems);
}

bool roster_has_learned_preset(const struct roster *roster) {
    GHashTableIter presets;
    g_hash_table_iter_init(&presets, roster->learned);
    for (void *preset; g_hash_table_iter_next(&presets, NULL, &preset);) {
        if (preset) {
            return true;
        }
    }
    return false;
}

void roster_set_played_before(struct roster *roster, const char *address) {
    g_hash_table_add(roster->played_before, g_strdup(address));
}

static void arrange(struct roster *roster, enum seating_cause cause) {
    struct input_device **devices = (struct input_device **)roster->devices->pdata;
    int count = (int)roster->devices->len;
    for (int i = 0; i < count; i++) {
        struct input_device *device = devices[i];
        const struct preset *own = g_hash_table_lookup(roster->learned, device->address);
        device->learned = own ? own : g_hash_table_lookup(roster->learned, device->first_address);
        device->played_before = g_hash_table_contains(roster->played_before, device->address);
    }
    joystick_check_all(devices, count, roster->settings);
    seating_arrange(devices, count, roster->settings, &roster->last_panels, cause);
}

void roster_update(struct roster *roster) {
    arrange(roster, SEATING_CHANGE);
}

static bool is_address_taken(const struct roster *roster, const char *address) {
    for (guint i = 0; i < roster->devices->len; i++) {
        if (strcmp(((struct input_device *)roster->devices->pdata[i])->address, address) == 0) {
            return true;
        }
    }
    return false;
}

// The owner's list overrules a shipped preset only with a line for the very same version, and SDL
// has no way to describe a board for two.
static void find_mapping(struct roster *roster, struct input_device *device) {
    bool ignored;
    device->shipped = preset_find(roster->shipped, &device->info, &ignored);
    device->looks_like = device_kind_of(&device->info);
    if (device->looks_like != DEVICE_JOYSTICK) {
        device->looks_like = ignored ? DEVICE_OTHER : device->looks_like;
        return;
    }
    device->is_spare_node = ignored;
    device->pad = pad_mapping_find(roster->pad_list, &device->info);
    if (device->shipped && device->pad.origin == PAD_FROM_OWNERS_LIST && device->pad.is_exact &&
        preset_players(device->shipped) == 1) {
        device->shipped = NULL;
    } else if (device->shipped) {
        device->pad = (struct pad_mapping){0};
    }
}

// A panel that has gone is looked for on its own port first. Failing that, one of the same make has
// been moved to another port.
static void recognise_return(struct roster *roster, struct input_device *device) {
    int found = -1;
    for (guint i = 0; i < roster->gone->len; i++) {
        const struct input_device *gone = roster->gone->pdata[i];
        bool is_same_node = strcmp(strchr(gone->address, ' '), strchr(device->address, ' ')) == 0;
        if (strcmp(gone->address, device->address) == 0 || (is_same_node && found < 0)) {
            found = (int)i;
        }
    }
    if (found >= 0) {
        const struct input_device *gone = roster->gone->pdata[found];
        g_strlcpy(device->first_address, gone->first_address, sizeof(device->first_address));
        device->played = gone->played;
        g_ptr_array_remove_index(roster->gone, found);
    }
    // A panel that was moved gives up its old address when a twin is plugged in there.
    for (guint i = 0; i < roster->devices->len; i++) {
        struct input_device *other = roster->devices->pdata[i];
        if (strcmp(other->first_address, device->first_address) == 0) {
            g_strlcpy(other->first_address, other->address, sizeof(other->first_address));
        }
    }
}

void roster_add(struct roster *roster, struct input_device *device, int id,
                const struct device_info *info) {
    *device = (struct input_device){.id = id, .info = *info};
    find_mapping(roster, device);
    for (int node = 1; node == 1 || is_address_taken(roster, device->address); node++) {
        g_snprintf(device->address, sizeof(device->address), "%s %04x:%04x %s %d %s", info->port,
                   info->vendor, info->product, device_kind_name(device->looks_like), node,
                   info->name);
    }
    g_strlcpy(device->first_address, device->address, sizeof(device->first_address));
    recognise_return(roster, device);
    g_ptr_array_add(roster->devices, device);
    arrange(roster, device->played ? SEATING_PLAY : SEATING_ARRIVAL);
}

void roster_remove(struct roster *roster, struct input_device *device) {
    if (seating_is_panel(device)) {
        g_ptr_array_add(roster->gone, g_memdup2(device, sizeof(*device)));
    }
    g_ptr_array_remove(roster->devices, device);
    arrange(roster, SEATING_CHANGE);
}

bool roster_note_event(struct roster *roster, struct input_device *device,
                       const struct device_event *event) {
    if (device->played || !joystick_check_is_play(device, event)) {
        return false;
    }
    device->played = true;
    bool can_move_others = device->looks_like == DEVICE_JOYSTICK || seating_is_panel(device);
    arrange(roster, can_move_others ? SEATING_PLAY : SEATING_CHANGE);
    return true;
}

void roster_note_use(struct roster *roster, struct input_device *device) {
    seating_note_use(device, &roster->last_panels);
}
