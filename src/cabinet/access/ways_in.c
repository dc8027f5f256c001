#include "cabinet/access/ways_in.h"

#include "input/service_button.h"

#define KEY_SET_UP "set_up"

bool ways_in_has_pin(const struct configuration *configuration) {
    return pin_lock_digits(&configuration->pin_lock) > 0;
}

static bool permits(const struct cabinet_settings *settings, enum permission permission) {
    return permission == PERMIT_WHILE_FREE
               ? settings->free_play || g_ascii_isdigit(settings->pin[0])
               : permission == PERMIT_ALWAYS;
}

bool ways_in_permits(const struct configuration *configuration, enum permission permission) {
    return permits(&configuration->settings->cabinet, permission);
}

static bool has_chosen_button(const struct configuration *configuration) {
    const struct input_device *device;
    for (int i = 0; (device = mapper_device(configuration->mapper, i)); i++) {
        if (service_button_is_chosen(device, configuration->settings)) {
            return true;
        }
    }
    return false;
}

// A press of a chosen button is not remembered, because that button can be unbound again.
void ways_in_note_service_press(struct configuration *configuration) {
    configuration->default_service_works |= !has_chosen_button(configuration);
}

// Returns true if the owner chose a service button on a connected device, or one has been pressed.
static bool has_working_button(const struct configuration *configuration) {
    return configuration->default_service_works || has_chosen_button(configuration);
}

bool ways_in_has_any_with(const struct configuration *configuration,
                          const struct cabinet_settings *settings) {
    return permits(settings, settings->service_chord) || has_working_button(configuration);
}

bool ways_in_has_any(const struct configuration *configuration) {
    return ways_in_has_any_with(configuration, &configuration->settings->cabinet);
}

bool ways_in_are_all_shut(const struct configuration *configuration) {
    if (ways_in_has_any(configuration)) {
        return false;
    }
    const struct input_device *device;
    for (int i = 0; (device = mapper_device(configuration->mapper, i)); i++) {
        if (service_button_inputs(device, configuration->settings).count > 0) {
            return false;
        }
    }
    return mapper_has_controls(configuration->mapper);
}

// A store of an earlier release lacks KEY_SET_UP, so its plays and learned controls count too.
static bool has_been_used(const struct configuration *configuration) {
    const struct store *store = configuration->store;
    g_auto(GStrv) mappings = store_keys(store, KIND_MAPPING);
    bool used = store_get(store, KIND_ACCESS, KEY_SET_UP) || mappings[0];
    g_auto(GStrv) counts = store_keys(store, KIND_COUNT);
    for (char **key = counts; *key; key++) {
        used |= g_str_has_prefix(*key, "plays.");
    }
    return used;
}

bool ways_in_is_first_setup(const struct configuration *configuration) {
    const struct store *store = configuration->store;
    // A store that has failed or was set aside looks new, though the cabinet is not.
    const struct cabinet_settings *settings = &configuration->settings->cabinet;
    return !settings->free_play && settings->wizard != PERMIT_NEVER &&
           !ways_in_has_any(configuration) && store_status(store) == STORE_OK &&
           !store_is_unread(store) && !has_been_used(configuration);
}

void ways_in_end_first_setup(struct configuration *configuration) {
    store_set(configuration->store, KIND_ACCESS, KEY_SET_UP, "yes");
}

GArray *ways_in_clashes(const struct configuration *configuration) {
    GArray *clashes = g_array_new(FALSE, FALSE, sizeof(struct service_clash));
    const struct settings *settings = configuration->settings;
    bool any_learned = false;
    const struct input_device *device;
    for (int i = 0; (device = mapper_device(configuration->mapper, i)); i++) {
        service_button_add_clashes(clashes, device, settings, configuration->layout);
        any_learned |= device->learned != NULL;
    }
    // What the wizard learned may have mended a clash that the file still has.
    if (!any_learned) {
        service_button_add_clashes_of_settings(clashes, settings, configuration->layout);
    }
    return clashes;
}
