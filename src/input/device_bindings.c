#include "input/device_bindings.h"

static struct binding default_binding(const struct input_device *input_device, int player,
                                      enum control control, enum key_layout layout) {
    struct binding binding = {0};
    // A keyboard that only one player uses may be wired as either player's half of the layout.
    for (int half = 0; half < MAX_PLAYERS; half++) {
        if (half == player || input_device->seats != SEAT_BOTH) {
            defaults_add_keys(layout, half, control, &binding);
        }
    }
    if (input_device->kind == DEVICE_JOYSTICK) {
        defaults_add_joystick(&input_device->info, control, &binding);
    } else if (player == 0 || input_device->seats != SEAT_BOTH) {
        defaults_add_pointer(control, &binding);
    }
    return binding;
}

static bool is_unchanged(const struct optional_binding *then, const struct optional_binding *now) {
    return then->is_set == now->is_set && binding_equal(&then->binding, &now->binding);
}

struct binding device_bindings_resolve(const struct input_device *input_device, int player,
                                       enum control control, const struct settings *settings,
                                       enum key_layout layout, bool *is_owners_choice) {
    *is_owners_choice = false;
    if (!(input_device->seats & 1U << player)) {
        return (struct binding){0};
    }
    const struct optional_binding *file = &settings->players[player].bindings[control];
    int half = input_device->seats == SEAT_BOTH ? player : 0;
    struct binding binding = default_binding(input_device, player, control, layout);
    if (input_device->shipped) {
        defaults_override(&input_device->shipped->players[half].bindings[control], &binding);
    }
    *is_owners_choice = defaults_override(file, &binding);
    if (input_device->learned &&
        (!*is_owners_choice ||
         is_unchanged(&input_device->learned->ini_bindings[player].bindings[control], file))) {
        *is_owners_choice |=
            defaults_override(&input_device->learned->players[half].bindings[control], &binding);
    }
    return binding;
}
