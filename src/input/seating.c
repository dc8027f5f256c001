#include "input/seating.h"

#include <string.h>

static int players_on(const struct input_device *input_device) {
    const struct preset *preset =
        input_device->learned ? input_device->learned : input_device->shipped;
    return preset ? preset_players(preset) : input_device->kind == DEVICE_KEYBOARD ? 2 : 1;
}

// Panels never share a seat. Pointers, and keyboards that carry both players, share seats.
static bool is_panel(const struct input_device *input_device) {
    bool is_for_one_player = input_device->shipped && preset_players(input_device->shipped) == 1;
    return input_device->kind == DEVICE_JOYSTICK ||
           (input_device->kind == DEVICE_KEYBOARD && is_for_one_player);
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

// These are the reasons for a panel to get a seat, from the strongest to the weakest.
enum claim {
    CLAIM_NAMED, // The player's `device` setting names the panel.
    CLAIM_LAST_USED,
    CLAIM_ANY,
};

// Returns the unseated panel on the lowest port that has this claim, or NULL. Of two device nodes
// on one port, it returns the one that was added first.
static struct input_device *best_claimant(struct input_device **input_devices, int count,
                                          enum claim claim, const char *setting,
                                          const char *last_used) {
    struct input_device *first = NULL;
    bool automatic = strcmp(setting, "auto") == 0;
    for (int i = 0; i < count; i++) {
        struct input_device *input_device = input_devices[i];
        bool claims = claim == CLAIM_NAMED
                          ? !automatic && device_is_called(&input_device->info, setting)
                          : automatic && (claim == CLAIM_ANY ||
                                          strcmp(input_device->address, last_used) == 0);
        if (claims && is_panel(input_device) && input_device->seats == SEAT_NONE &&
            (!first || strverscmp(input_device->info.port, first->info.port) < 0)) {
            first = input_device;
        }
    }
    return first;
}

// If player 1's panel carries two players, it takes the second seat before any other panel can.
// Returns true if it did.
static bool extend_to_second_seat(struct input_device **input_devices, int count,
                                  const struct settings *settings) {
    const char *second = settings->players[1].device;
    for (int i = 0; i < count; i++) {
        struct input_device *input_device = input_devices[i];
        if (is_panel(input_device) && input_device->seats && players_on(input_device) == 2 &&
            (strcmp(second, "auto") == 0 || device_is_called(&input_device->info, second))) {
            input_device->seats = SEAT_BOTH;
            return true;
        }
    }
    return false;
}

void seating_arrange(struct input_device **input_devices, int count,
                     const struct settings *settings, struct last_panels *last_panels,
                     bool arrived) {
    bool reassign_all = arrived && !last_panels->addresses[0][0] && !last_panels->addresses[1][0];
    unsigned taken = SEAT_NONE;
    for (int i = 0; i < count; i++) {
        struct input_device *input_device = input_devices[i];
        if (!is_panel(input_device)) {
            input_device->seats = shared_seats(input_device, settings);
            continue;
        }
        // A panel that has been learned anew may no longer carry two players.
        input_device->seats = input_device->seats == SEAT_BOTH && players_on(input_device) == 1
                                  ? 1 << 0
                                  : input_device->seats;
        input_device->seats = reassign_all ? SEAT_NONE : input_device->seats;
        taken |= input_device->seats;
    }
    for (enum claim claim = CLAIM_NAMED; claim <= CLAIM_ANY; claim++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            const char *setting = settings->players[player].device;
            struct input_device *input_device =
                best_claimant(input_devices, count, claim, setting, last_panels->addresses[player]);
            if (input_device && !(taken & 1U << player)) {
                input_device->seats = 1U << player;
                taken |= input_device->seats;
            }
            if (taken == 1U << 0 && extend_to_second_seat(input_devices, count, settings)) {
                taken = SEAT_BOTH;
            }
        }
    }
}

void seating_note_use(struct input_device *input_device, struct last_panels *last_panels) {
    input_device->used = true;
    for (int player = 0; is_panel(input_device) && player < MAX_PLAYERS; player++) {
        if (input_device->seats & 1U << player) {
            g_strlcpy(last_panels->addresses[player], input_device->address,
                      sizeof(input_device->address));
        }
    }
}
