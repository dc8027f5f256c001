// Defines what the parts of a deluxe tick are given, and the events that they report.
#pragma once

#include "engine/rules.h"
#include "games/dodger/rules/deluxe/state.h"

// The comments say what an event's `value` is.
enum deluxe_event {
    DELUXE_WAVE_BEGAN,
    DELUXE_TWIST_BEGAN,
    DELUXE_WAVE_CLEARED,
    DELUXE_ENEMIES_COMING, // Their kind. It is also sent shortly before ghosts turn solid.
    DELUXE_ENEMY_AIMED,    // Its kind.
    DELUXE_ENEMY_ATTACKED, // Its kind.
    DELUXE_ENEMY_BURST,    // Its kind.
    DELUXE_GATE_COMING,
    DELUXE_BLAST,        // Its kind.
    DELUXE_BLAST_HERD,   // The number of enemies that a gate's blast burst in all.
    DELUXE_BLAST_POINTS, // The points that they gave.
    DELUXE_SHARD_TAKEN,  // The new multiplier.
    DELUXE_CLOSE_CALL,
    DELUXE_CHARGED,
    DELUXE_MISFIRED,
    DELUXE_PICKED_UP,   // The power.
    DELUXE_POWER_ENDED, // The power.
    DELUXE_HIT,
    DELUXE_JOINED,
    DELUXE_EXTRA_LIFE,
    DELUXE_BEAM_LIT,
    DELUXE_BEAM_ENDED,
    DELUXE_BOSS_AIMED,    // The kind of attack.
    DELUXE_BOSS_ATTACKED, // The kind of attack.
    DELUXE_RAY_COMING,
    DELUXE_RAY_FIRED,
    DELUXE_BOSS_HURT, // The damage.
    DELUXE_BOSS_ENRAGED,
    DELUXE_BOSS_BEATEN,
};

struct deluxe_tick {
    struct deluxe_state *state;
    const struct deluxe_content *content;
    const struct deluxe_tuning *tuning;
    const struct deluxe_wave *wave;
    struct events *events;
};

static inline void deluxe_report(const struct deluxe_tick *tick, enum deluxe_event kind, int player,
                                 struct vec at, int value) {
    events_add(tick->events, (struct event){(int)kind, player, at, .value = value});
}
