#include "input/device_bindings.h"

#include "input/pads/pad_guess.h"

struct binding device_bindings_of_pad(const struct input_device *device, enum control control) {
    return device->pad.origin ? device->pad.bindings[control] : pad_guess(&device->info, control);
}

// A trackball or a spinner may have a joystick's buttons, and those work too.
static struct binding joystick_binding(const struct input_device *device, enum control control) {
    bool is_joystick = device->kind == DEVICE_JOYSTICK;
    if (!is_joystick && (device->kind != DEVICE_POINTER || device->doubt != DOUBT_NO_DIRECTIONS)) {
        return (struct binding){0};
    }
    return device_bindings_of_pad(device, control);
}

static struct binding default_binding(const struct input_device *input_device, int player,
                                      enum control control, enum key_layout layout) {
    struct binding binding = joystick_binding(input_device, control);
    // A keyboard that only one player uses may be wired as either player's half of the layout.
    for (int half = 0; half < MAX_PLAYERS; half++) {
        if (half == player || input_device->seats != SEAT_BOTH) {
            defaults_add_keys(layout, half, control, &binding);
        }
    }
    if (input_device->kind != DEVICE_JOYSTICK &&
        (player == 0 || input_device->seats != SEAT_BOTH)) {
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
