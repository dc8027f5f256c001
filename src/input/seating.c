#include "input/seating.h"

#include <string.h>

static int players_on(const struct guest *guest) {
    const struct preset *preset = guest->learned ? guest->learned : guest->shipped;
    return preset ? preset_players(preset) : guest->kind == DEVICE_KEYBOARD ? 2 : 1;
}

// A panel takes a seat from the others. Pointers, and keyboards that carry both players, share.
static bool is_panel(const struct guest *guest) {
    bool half_a_keyboard = guest->shipped && preset_players(guest->shipped) == 1;
    return guest->kind == DEVICE_STICK || (guest->kind == DEVICE_KEYBOARD && half_a_keyboard);
}

static unsigned shared_seats(const struct guest *guest, const struct settings *settings) {
    bool first = device_is_called(&guest->info, section_text(settings->players[0], "device"));
    bool second = device_is_called(&guest->info, section_text(settings->players[1], "device"));
    if (guest->kind == DEVICE_OTHER) {
        return SEAT_NONE;
    }
    if (second && !first) {
        return 1 << 1;
    }
    return guest->kind == DEVICE_KEYBOARD ? SEAT_BOTH : 1 << 0;
}

enum claim {
    CLAIM_NAMED, // by the settings
    CLAIM_REGULAR,
    CLAIM_ANY,
};

// Of two nodes on one port, the one that came first.
static struct guest *best_claimant(struct guest **guests, int count, enum claim claim,
                                   const char *setting, const char *regular) {
    struct guest *first = NULL;
    bool automatic = strcmp(setting, "auto") == 0;
    for (int i = 0; i < count; i++) {
        struct guest *guest = guests[i];
        bool claims = claim == CLAIM_NAMED ? !automatic && device_is_called(&guest->info, setting)
                                           : automatic && (claim == CLAIM_ANY ||
                                                           strcmp(guest->address, regular) == 0);
        if (claims && is_panel(guest) && guest->seats == SEAT_NONE &&
            (!first || strverscmp(guest->info.port, first->info.port) < 0)) {
            first = guest;
        }
    }
    return first;
}

void seating_arrange(struct guest **guests, int count, const struct settings *settings,
                     struct regulars *regulars, bool arrived) {
    bool deal_again = arrived && !regulars->addresses[0][0] && !regulars->addresses[1][0];
    unsigned taken = SEAT_NONE;
    for (int i = 0; i < count; i++) {
        struct guest *guest = guests[i];
        if (!is_panel(guest)) {
            guest->seats = shared_seats(guest, settings);
            continue;
        }
        // One that has been learned anew may no longer carry two.
        guest->seats = guest->seats == SEAT_BOTH && players_on(guest) == 1 ? 1 << 0 : guest->seats;
        guest->seats = deal_again ? SEAT_NONE : guest->seats;
        taken |= guest->seats;
    }
    for (enum claim claim = CLAIM_NAMED; claim <= CLAIM_ANY; claim++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            const char *setting = section_text(settings->players[player], "device");
            struct guest *guest =
                best_claimant(guests, count, claim, setting, regulars->addresses[player]);
            if (guest && !(taken & 1U << player)) {
                guest->seats = 1U << player;
                taken |= guest->seats;
            }
            // A node with two players' controls takes the second seat before anyone in line.
            for (int i = 0; i < count && taken == 1U << 0; i++) {
                const char *second = section_text(settings->players[1], "device");
                if (is_panel(guests[i]) && guests[i]->seats && players_on(guests[i]) == 2 &&
                    (strcmp(second, "auto") == 0 || device_is_called(&guests[i]->info, second))) {
                    guests[i]->seats = taken = SEAT_BOTH;
                }
            }
        }
    }
}

void seating_note_use(struct guest *guest, struct regulars *regulars) {
    guest->used = true;
    for (int player = 0; is_panel(guest) && player < MAX_PLAYERS; player++) {
        if (guest->seats & 1U << player) {
            g_strlcpy(regulars->addresses[player], guest->address, sizeof(guest->address));
        }
    }
}
