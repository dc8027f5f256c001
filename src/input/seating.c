#include "input/seating.h"

#include <string.h>

// Of two nodes on one port, the one that came first.
static struct guest *first_standing_stick(struct guest **guests, int count, const char *called) {
    struct guest *first = NULL;
    for (int i = 0; i < count; i++) {
        struct guest *guest = guests[i];
        if (guest->kind == DEVICE_STICK && guest->seats == SEAT_NONE &&
            (!called || device_is_called(&guest->info, called)) &&
            (!first || strverscmp(guest->info.port, first->info.port) < 0)) {
            first = guest;
        }
    }
    return first;
}

// A keyboard encoder carries both players, unless the owner gives it to player 2 alone.
static unsigned fixed_seats(const struct guest *guest, const struct settings *settings) {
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

void seating_arrange(struct guest **guests, int count, const struct settings *settings,
                     bool arrived) {
    bool deal_again = arrived;
    for (int i = 0; i < count; i++) {
        deal_again = deal_again && !(guests[i]->kind == DEVICE_STICK && guests[i]->used);
    }
    unsigned taken = SEAT_NONE;
    for (int i = 0; i < count; i++) {
        if (guests[i]->kind != DEVICE_STICK) {
            guests[i]->seats = fixed_seats(guests[i], settings);
        } else if (deal_again) {
            guests[i]->seats = SEAT_NONE;
        } else {
            taken |= guests[i]->seats;
        }
    }
    // Players who name their stick choose first.
    for (int automatic = 0; automatic <= 1; automatic++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            const struct section *section = settings->players[player];
            if (section_is(section, "device", "auto") != automatic || taken & (1U << player)) {
                continue;
            }
            const char *called = automatic ? NULL : section_text(section, "device");
            struct guest *stick = first_standing_stick(guests, count, called);
            if (stick) {
                stick->seats = 1U << player;
            }
        }
    }
}
