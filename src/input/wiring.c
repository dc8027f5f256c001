#include "input/wiring.h"

static struct binding guess(const struct input_device *input_device, int player,
                            enum control control, enum key_layout layout) {
    struct binding binding = {0};
    // A keyboard that is one player's alone may be wired as either half of the layout.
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

struct binding wiring_for(const struct input_device *input_device, int player, enum control control,
                          const struct settings *settings, enum key_layout layout, bool *chosen) {
    *chosen = false;
    if (!(input_device->seats & 1U << player)) {
        return (struct binding){0};
    }
    const struct optional_binding *file = &settings->players[player].bindings[control];
    int half = input_device->seats == SEAT_BOTH ? player : 0;
    struct binding binding = guess(input_device, player, control, layout);
    if (input_device->shipped) {
        defaults_override(&input_device->shipped->halves[half].bindings[control], &binding);
    }
    *chosen = defaults_override(file, &binding);
    if (input_device->learned &&
        (!*chosen || is_unchanged(&input_device->learned->files[player].bindings[control], file))) {
        *chosen |=
            defaults_override(&input_device->learned->halves[half].bindings[control], &binding);
    }
    return binding;
}
