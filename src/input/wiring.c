#include "input/wiring.h"

static struct binding guess(const struct guest *guest, int player, enum control control,
                            enum key_layout layout) {
    struct binding binding = {0};
    // A keyboard that is one player's alone may be wired as either half of the layout.
    for (int half = 0; half < MAX_PLAYERS; half++) {
        if (half == player || guest->seats != SEAT_BOTH) {
            defaults_add_keys(layout, half, control, &binding);
        }
    }
    if (guest->kind == DEVICE_STICK) {
        defaults_add_stick(&guest->info, control, &binding);
    } else if (player == 0 || guest->seats != SEAT_BOTH) {
        defaults_add_pointer(control, &binding);
    }
    return binding;
}

struct binding wiring_for(const struct guest *guest, int player, enum control control,
                          const struct settings *settings, enum key_layout layout, bool *chosen) {
    *chosen = false;
    if (!(guest->seats & 1U << player)) {
        return (struct binding){0};
    }
    const char *key = control_names[control];
    const struct section *file = settings->players[player];
    int half = guest->seats == SEAT_BOTH ? player : 0;
    struct binding binding = guess(guest, player, control, layout);
    if (guest->shipped) {
        defaults_override(guest->shipped->halves[half], key, &binding);
    }
    *chosen = defaults_override(file, key, &binding);
    if (guest->learned &&
        (!*chosen || section_is(guest->learned->files[player], key, section_text(file, key)))) {
        *chosen |= defaults_override(guest->learned->halves[half], key, &binding);
    }
    return binding;
}
