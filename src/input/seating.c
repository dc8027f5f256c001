#include "input/seating.h"

#include <string.h>

// This is one round of giving out seats.
struct round {
    struct input_device **devices;
    int count;
    const struct settings *settings;
    unsigned taken;
};

static int players_on(const struct input_device *device) {
    const struct preset *preset = device->learned ? device->learned : device->shipped;
    return preset ? preset_players(preset) : device->kind == DEVICE_KEYBOARD ? 2 : 1;
}

// Panels never share a seat. Pointers, and keyboards that carry both players, share seats.
bool seating_is_panel(const struct input_device *device) {
    bool is_for_one_player = device->shipped && preset_players(device->shipped) == 1;
    return (device->kind == DEVICE_JOYSTICK && device->doubt == DOUBT_NONE) ||
           (device->kind == DEVICE_KEYBOARD && is_for_one_player);
}

bool seating_are_twins(const struct input_device *a, const struct input_device *b) {
    return a != b && a->info.vendor == b->info.vendor && a->info.product == b->info.product &&
           a->looks_like == b->looks_like && strcmp(a->info.name, b->info.name) == 0;
}

static unsigned shared_seats(const struct input_device *device, const struct settings *settings) {
    bool first = device_is_called(&device->info, settings->players[0].device);
    bool second = device_is_called(&device->info, settings->players[1].device);
    bool must_be_played = device->kind == DEVICE_JOYSTICK || device->doubt == DOUBT_REMOTE;
    if (device->kind == DEVICE_OTHER || (must_be_played && !device->played)) {
        return SEAT_NONE;
    }
    if (second && !first) {
        return 1 << 1;
    }
    return device->kind == DEVICE_KEYBOARD ? SEAT_BOTH : 1 << 0;
}

static bool is_waiting(const struct input_device *device) {
    return seating_is_panel(device) && device->seats == SEAT_NONE;
}

// Of two nodes on one port, the one that was added first comes first.
static bool comes_before(const struct round *round, int a, int b) {
    int order = strverscmp(round->devices[a]->info.port, round->devices[b]->info.port);
    return order ? order < 0 : a < b;
}

// This says how sure it is that a panel is one of the two that people play on.
enum rank {
    RANK_SPARE,         // Boards with presets fill both seats from earlier ports.
    RANK_UNKNOWN,       // Nothing speaks for it.
    RANK_LIKELY,        // It has a mapping or a twin, or was played in an earlier run.
    RANK_BESIDE_PLAYED, // It is another node of a board that has been played.
    RANK_PLAYED,        // It has been played, or its twin on another port has.
};

static enum rank rank_of(const struct round *round, int index) {
    const struct input_device *device = round->devices[index];
    bool is_known =
        device->shipped || device->learned || device->pad.origin || device->played_before;
    enum rank rank = device->played ? RANK_PLAYED : is_known ? RANK_LIKELY : RANK_UNKNOWN;
    int players_before = 0;
    for (int i = 0; i < round->count; i++) {
        const struct input_device *other = round->devices[i];
        if (seating_is_panel(other) && (other->shipped || other->learned) &&
            comes_before(round, i, index)) {
            players_before += players_on(other);
        }
        if (seating_are_twins(device, other)) {
            bool is_beside = strcmp(device->info.port, other->info.port) == 0;
            enum rank of_twin = !other->played ? RANK_LIKELY
                                : is_beside    ? RANK_BESIDE_PLAYED
                                               : RANK_PLAYED;
            rank = MAX(rank, of_twin);
        }
    }
    return players_before >= MAX_PLAYERS ? RANK_SPARE : rank;
}

// When more panels wait than there are seats, the ranks decide which get one. The ports then decide
// who gets which.
static bool is_among_best(const struct round *round, int index) {
    int free_seats = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        free_seats += !(round->taken & 1U << player) &&
                      setting_is_auto(round->settings->players[player].device);
    }
    enum rank rank = rank_of(round, index);
    for (int i = 0; i < round->count; i++) {
        if (i != index && is_waiting(round->devices[i])) {
            enum rank other = rank_of(round, i);
            free_seats -= other > rank || (other == rank && comes_before(round, i, index));
        }
    }
    return free_seats > 0;
}

// These are the reasons for a panel to get a seat, from the strongest to the weakest.
enum claim {
    CLAIM_NAMED, // The player's `device` setting names the panel.
    CLAIM_LAST_USED,
    CLAIM_ANY,
};

static bool has_claim(const struct round *round, int index, enum claim claim, int player,
                      const struct last_panels *last_panels) {
    const struct input_device *device = round->devices[index];
    const char *setting = round->settings->players[player].device;
    bool automatic = setting_is_auto(setting);
    if (claim == CLAIM_NAMED) {
        return !automatic && device_is_called(&device->info, setting);
    }
    // A panel that was named by its port keeps its seat when it is moved to another.
    bool was_moved = strcmp(device->address, device->first_address) != 0;
    return claim == CLAIM_ANY
               ? automatic && is_among_best(round, index)
               : (automatic || was_moved) &&
                     strcmp(device->first_address, last_panels->addresses[player]) == 0;
}

// If player 1's panel carries two players, it takes the second seat before any other panel can.
static void extend_to_second_seat(struct round *round) {
    const char *second = round->settings->players[1].device;
    for (int i = 0; i < round->count && round->taken == 1U << 0; i++) {
        struct input_device *device = round->devices[i];
        if (seating_is_panel(device) && device->seats && players_on(device) == 2 &&
            (setting_is_auto(second) || device_is_called(&device->info, second))) {
            round->taken = device->seats = SEAT_BOTH;
        }
    }
}

static void fill_seat(struct round *round, enum claim claim, int player,
                      const struct last_panels *last_panels) {
    int first = -1;
    for (int i = 0; i < round->count && !(round->taken & 1U << player); i++) {
        if (is_waiting(round->devices[i]) && (first < 0 || comes_before(round, i, first)) &&
            has_claim(round, i, claim, player, last_panels)) {
            first = i;
        }
    }
    if (first >= 0) {
        round->devices[first]->seats = 1U << player;
        round->taken |= 1U << player;
    }
    extend_to_second_seat(round);
}

void seating_arrange(struct input_device **devices, int count, const struct settings *settings,
                     struct last_panels *last_panels, enum seating_cause cause) {
    struct round round = {devices, count, settings, SEAT_NONE};
    bool afresh =
        cause == SEATING_ARRIVAL && !last_panels->addresses[0][0] && !last_panels->addresses[1][0];
    for (int i = 0; i < count; i++) {
        // A device that has only now become a panel leaves the seats that it shared.
        if (seating_is_panel(devices[i]) && devices[i]->shares_seats) {
            devices[i]->seats = SEAT_NONE;
            devices[i]->used = false;
        }
        devices[i]->shares_seats = !seating_is_panel(devices[i]);
        afresh |= cause == SEATING_PLAY && is_waiting(devices[i]);
    }
    for (int i = 0; i < count; i++) {
        struct input_device *device = devices[i];
        if (device->shares_seats) {
            device->seats = shared_seats(device, settings);
            continue;
        }
        // A panel that has been learned anew may no longer carry two players.
        if (device->seats == SEAT_BOTH && players_on(device) == 1) {
            device->seats = 1 << 0;
        }
        device->seats = afresh && !device->used ? SEAT_NONE : device->seats;
        round.taken |= device->seats;
    }
    for (enum claim claim = CLAIM_NAMED; claim <= CLAIM_ANY; claim++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            fill_seat(&round, claim, player, last_panels);
        }
    }
}

void seating_note_use(struct input_device *device, struct last_panels *last_panels) {
    device->used = true;
    for (int player = 0; seating_is_panel(device) && player < MAX_PLAYERS; player++) {
        if (device->seats & 1U << player) {
            g_strlcpy(last_panels->addresses[player], device->first_address, ADDRESS_SIZE);
        }
    }
}
