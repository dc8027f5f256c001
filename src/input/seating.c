#include "input/seating.h"

#include <string.h>

static int players_on(const struct input_device *input_device) {
    const struct preset *preset =
        input_device->learned ? input_device->learned : input_device->shipped;
    return preset ? preset_players(preset) : input_device->kind == DEVICE_KEYBOARD ? 2 : 1;
}

// A panel takes a seat from the others. Pointers, and keyboards that carry both players, share.
static bool is_panel(const struct input_device *input_device) {
    bool half_a_keyboard = input_device->shipped && preset_players(input_device->shipped) == 1;
    return input_device->kind == DEVICE_JOYSTICK ||
           (input_device->kind == DEVICE_KEYBOARD && half_a_keyboard);
}

static unsigned shared_seats(const struct input_device *input_device,
                             const struct settings *settings) {
    bool first = device_is_called(&input_device->info, settings->players[0].device);
    bool second = device_is_called(&input_device->info, settings->players[1].device);
    if (input_device->kind == DEVICE_OTHER) {
        return SEAT_NONE;
    }
    if (second && !first) {
        return 1 << 1;
    }
    return input_device->kind == DEVICE_KEYBOARD ? SEAT_BOTH : 1 << 0;
}

enum claim {
    CLAIM_NAMED, // by the settings
    CLAIM_REGULAR,
    CLAIM_ANY,
};

// Of two nodes on one port, the one that came first.
static struct input_device *best_claimant(struct input_device **input_devices, int count,
                                          enum claim claim, const char *setting,
                                          const char *regular) {
    struct input_device *first = NULL;
    bool automatic = strcmp(setting, "auto") == 0;
    for (int i = 0; i < count; i++) {
        struct input_device *input_device = input_devices[i];
        bool claims =
            claim == CLAIM_NAMED
                ? !automatic && device_is_called(&input_device->info, setting)
                : automatic && (claim == CLAIM_ANY || strcmp(input_device->address, regular) == 0);
        if (claims && is_panel(input_device) && input_device->seats == SEAT_NONE &&
            (!first || strverscmp(input_device->info.port, first->info.port) < 0)) {
            first = input_device;
        }
    }
    return first;
}

void seating_arrange(struct input_device **input_devices, int count,
                     const struct settings *settings, struct regulars *regulars, bool arrived) {
    bool deal_again = arrived && !regulars->addresses[0][0] && !regulars->addresses[1][0];
    unsigned taken = SEAT_NONE;
    for (int i = 0; i < count; i++) {
        struct input_device *input_device = input_devices[i];
        if (!is_panel(input_device)) {
            input_device->seats = shared_seats(input_device, settings);
            continue;
        }
        // One that has been learned anew may no longer carry two.
        input_device->seats = input_device->seats == SEAT_BOTH && players_on(input_device) == 1
                                  ? 1 << 0
                                  : input_device->seats;
        input_device->seats = deal_again ? SEAT_NONE : input_device->seats;
        taken |= input_device->seats;
    }
    for (enum claim claim = CLAIM_NAMED; claim <= CLAIM_ANY; claim++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            const char *setting = settings->players[player].device;
            struct input_device *input_device =
                best_claimant(input_devices, count, claim, setting, regulars->addresses[player]);
            if (input_device && !(taken & 1U << player)) {
                input_device->seats = 1U << player;
                taken |= input_device->seats;
            }
            // A node with two players' controls takes the second seat before anyone in line.
            for (int i = 0; i < count && taken == 1U << 0; i++) {
                const char *second = settings->players[1].device;
                if (is_panel(input_devices[i]) && input_devices[i]->seats &&
                    players_on(input_devices[i]) == 2 &&
                    (strcmp(second, "auto") == 0 ||
                     device_is_called(&input_devices[i]->info, second))) {
                    input_devices[i]->seats = taken = SEAT_BOTH;
                }
            }
        }
    }
}

void seating_note_use(struct input_device *input_device, struct regulars *regulars) {
    input_device->used = true;
    for (int player = 0; is_panel(input_device) && player < MAX_PLAYERS; player++) {
        if (input_device->seats & 1U << player) {
            g_strlcpy(regulars->addresses[player], input_device->address,
                      sizeof(input_device->address));
        }
    }
}
