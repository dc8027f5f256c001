#include "games/rabbit/rules/deluxe/drops.h"

const struct drop_traits rabbit_drop_traits[DROP_KINDS] = {
    [DROP_HAMMER] = {"hammer", 0, 1, true},
    [DROP_SWERVER] = {"swerver", 0, 1, true},
    [DROP_LONG_SWERVER] = {"long swerver", 0, 1, true},
    [DROP_BOUNCER] = {"bouncer", 0, 2, true},
    [DROP_DOUBLE_BOUNCER] = {"double bouncer", 0, 3, true},
    [DROP_FEINT] = {"feint", 1, 1, true},
    [DROP_MALLET] = {"mallet", 0, 1, false},
    [DROP_FLOOD] = {"flood", 0, 8, false},
    [DROP_SPLASH] = {"splash", 0, 2, false},
    [DROP_FIRECRACKER] = {"firecracker", 2, 1, false},
    [DROP_PINWHEEL] = {"pinwheel", 2, 1, false},
    [DROP_SEEKER] = {"seeker", 0, 1, true},
    [DROP_CARROT] = {.name = "carrot"},
    [DROP_PEACH] = {.name = "peach"},
    [DROP_COIN] = {.name = "coin"},
    [DROP_ENVELOPE] = {.name = "envelope"},
    [DROP_INGOT] = {.name = "ingot"},
};

int rabbit_drop_lanes(const struct rabbit_drop *drop, int beats) {
    const struct drop_traits *traits = &rabbit_drop_traits[drop->kind];
    if (beats < traits->wait_beats || beats >= traits->wait_beats + traits->strike_beats) {
        return 0;
    }
    switch (drop->kind) {
    case DROP_SWERVER:
    case DROP_LONG_SWERVER:
        return 1 << (drop->lane + drop->step);
    case DROP_BOUNCER:
    case DROP_DOUBLE_BOUNCER:
        return 1 << (drop->lane + beats * drop->step);
    case DROP_MALLET:
    case DROP_FIRECRACKER:
        return 1 << drop->lane | 1 << (drop->lane + drop->step);
    case DROP_PINWHEEL:
        return ALL_LANES & ~(1 << drop->lane);
    default:
        return 1 << drop->lane;
    }
}

int rabbit_drop_end(const struct rabbit_drop *drop, int beat) {
    const struct drop_traits *traits = &rabbit_drop_traits[drop->kind];
    if (!rabbit_is_hazard(drop->kind)) {
        return drop->lands + CATCH_TICKS + 1;
    }
    return drop->lands + (traits->wait_beats + traits->strike_beats - 1) * beat + STRIKE_TICKS;
}

double rabbit_drop_height(const struct rabbit_drop *drop, const struct rabbit_round *round,
                          int clock) {
    return (double)(drop->lands - clock) / (round->fall_beats * round->beat);
}

double rabbit_drop_across(const struct rabbit_drop *drop, int beat, int clock) {
    if (drop->kind == DROP_SWERVER || drop->kind == DROP_LONG_SWERVER) {
        // The swerve takes two thirds of a beat, and ends a beat before the strike.
        double share = clamp(2.5 - 1.5 * (drop->lands - clock) / beat, 0, 1);
        return drop->lane + drop->step * share * share * (3 - 2 * share);
    }
    bool wide = drop->kind == DROP_MALLET || drop->kind == DROP_FIRECRACKER;
    return drop->lane + (wide ? drop->step / 2.0 : 0);
}

bool rabbit_drop_is_seeking(const struct rabbit_drop *drop, int beat, int clock) {
    return drop->kind == DROP_SEEKER && clock < drop->lands - beat;
}

struct strike rabbit_next_strike(const struct rabbit_board *board, int beat, int clock) {
    struct strike next = {0};
    for (int i = 0; i < board->drop_count; i++) {
        const struct rabbit_drop *drop = &board->drops[i];
        int beats = rabbit_drop_traits[drop->kind].wait_beats;
        while (drop->lands + beats * beat + STRIKE_TICKS <= clock) {
            beats++;
        }
        int time = drop->lands + beats * beat;
        int lanes = rabbit_drop_lanes(drop, beats);
        if (lanes && (next.time == 0 || time < next.time)) {
            next = (struct strike){.time = time};
        }
        if (lanes && time == next.time) {
            next.lanes |= lanes;
            next.kinds |= 1 << drop->kind;
        }
    }
    return next;
}

struct strike rabbit_warned_strike(const struct rabbit_board *board, int beat, int clock) {
    struct strike next = rabbit_next_strike(board, beat, clock);
    int lead = next.kinds & 1 << DROP_SEEKER ? beat : beat * 3 / 2;
    return next.time - clock <= lead ? next : (struct strike){0};
}

void rabbit_remove_drop(struct rabbit_board *board, int index) {
    board->drop_count--;
    for (int i = index; i < board->drop_count; i++) {
        board->drops[i] = board->drops[i + 1];
    }
    board->drops[board->drop_count] = (struct rabbit_drop){0};
}
