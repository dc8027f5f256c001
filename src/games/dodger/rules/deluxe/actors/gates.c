#include "games/dodger/rules/deluxe/actors/gates.h"

#include "games/dodger/rules/deluxe/actors/blasts.h"
#include "games/dodger/rules/deluxe/geometry.h"

enum {
    GATE_GAP_TICKS = 75,
    EDGE_MARGIN = 44, // A gate fades when its middle comes this near the edge.
    PLACE_TRIES = 10,
    RELAY_GATES = 3,
    RELAY_SPACING = 128,
};

static const double gold_share = 0.22;
// Gates drift at this share of the wind's speed.
static const double drift_share = 0.3;

// Returns the distance from a place to the nearest thing that a new gate should keep clear of.
static double room_at(const struct deluxe_state *state, struct vec at) {
    double room = 1.5 * vec_length(vec_sub(state->sparks[deluxe_nearest_player(state, at)].at, at));
    for (int i = 0; i < state->gate_count; i++) {
        room = fmin(room, vec_length(vec_sub(state->gates[i].at, at)));
    }
    return state->boss.health > 0 ? fmin(room, 1.5 * vec_length(vec_sub(state->boss.at, at)))
                                  : room;
}

// Picks the roomiest of a few places, which lean upwind so that a gate lasts.
static struct vec pick_place(struct deluxe_state *state) {
    struct vec best = {0};
    double most = -1;
    struct vec lean = vec_scale(vec_unit(state->wind), -36);
    for (int tries = 0; tries < PLACE_TRIES && most < 200; tries++) {
        struct vec at;
        at.x = lean.x + rng_between(&state->rng, 120, DODGER_WIDTH - 120);
        at.y = lean.y + rng_between(&state->rng, 110, DODGER_HEIGHT - 110);
        double room = room_at(state, at);
        if (room > most) {
            most = room;
            best = at;
        }
    }
    return best;
}

// The wave that brings in gold gates always has one, so that everyone sees what its hint means.
static bool is_gold_due(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    bool missing = tick->wave->twist_at > 0 && tick->wave->twist == TWIST_GOLD;
    for (int i = 0; i < state->gate_count; i++) {
        missing &= !state->gates[i].gold;
    }
    return deluxe_has_twist(state, TWIST_GOLD) && (missing || rng_chance(&state->rng, gold_share));
}

static void add_gates(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    struct gate gate = {pick_place(state), .warning = GATE_WARNING_TICKS};
    gate.axis = deluxe_direction(rng_between(&state->rng, 0, 1));
    gate.spin = rng_between(&state->rng, -0.004, 0.004);
    gate.gold = is_gold_due(tick);
    // The gates of a wave's opening stay harmless until well after its name has gone.
    gate.warning += state->stage == STAGE_INTRO ? INTRO_TICKS : 0;
    struct vec row = deluxe_towards(gate.at, dodger_middle);
    int count = deluxe_has_twist(state, TWIST_RELAY) ? RELAY_GATES : 1;
    if (count > 1) {
        gate.axis = dodger_perpendicular(row);
        gate.spin = 0;
    }
    deluxe_report(tick, DELUXE_GATE_COMING, 0, gate.at, 0);
    for (int i = 0; i < count && state->gate_count < GATE_LIMIT; i++) {
        state->gates[state->gate_count++] = gate;
        gate.at = deluxe_ahead(gate.at, row, RELAY_SPACING);
    }
}

void dodger_move_gates(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    bool in_play = state->stage <= STAGE_FIGHT;
    int wanted = tick->wave->gates;
    if (in_play && !state->over && state->gate_count < wanted) {
        // They come faster when there are few, so that nobody waits long with a swarm behind them.
        state->gate_due -= state->gate_count < 2 ? 3 : 1;
        if (state->gate_due <= 0) {
            state->gate_due = GATE_GAP_TICKS;
            add_gates(tick);
        }
    }
    struct vec drift = vec_scale(state->wind, drift_share * state->time_scale);
    for (int i = state->gate_count - 1; i >= 0; i--) {
        struct gate *gate = &state->gates[i];
        double spin = deluxe_gate_spin(state, gate);
        gate->speed = vec_lerp(gate->speed, drift, 0.05);
        gate->at = vec_add(gate->at, gate->speed);
        gate->axis = vec_unit(dodger_rotated(gate->axis, spin * state->time_scale));
        count_down(&gate->warning);
        gate->age++;
        gate->fading += gate->fading > 0 || !in_play || !deluxe_is_inside(gate->at, EDGE_MARGIN);
        if (gate->fading == GATE_FADE_TICKS) {
            *gate = state->gates[--state->gate_count];
        }
    }
}

// Only a player who could have been hit has had a close call.
static bool is_close_call(const struct deluxe_tick *tick, const struct spark *spark) {
    const struct deluxe_state *state = tick->state;
    for (int i = 0; spark->invulnerable + spark->shield == 0 && i < state->enemy_count; i++) {
        const struct enemy *enemy = &state->enemies[i];
        if (enemy->warning == 0 && !enemy->gone &&
            deluxe_within(enemy->at, spark->at, tick->tuning->close_reach)) {
            return true;
        }
    }
    return false;
}

void dodger_pass_gates(const struct deluxe_tick *tick, int player) {
    struct deluxe_state *state = tick->state;
    struct spark *spark = &state->sparks[player];
    for (int i = state->gate_count - 1; i >= 0; i--) {
        struct gate gate = state->gates[i];
        double arm = deluxe_gate_arm(&gate, tick->tuning);
        struct vec now = vec_sub(spark->at, gate.at);
        struct vec before = vec_sub(now, vec_sub(spark->moved, gate.speed));
        // Touching the bar is enough, so a bar that turns into a resting player goes off too.
        bool touches =
            fabs(dodger_dot_product(now, gate.axis)) < arm &&
            fabs(dodger_dot_product(now, dodger_perpendicular(gate.axis))) < tick->tuning->radius;
        if (deluxe_gate_is_open(&gate) &&
            (touches || deluxe_crossing(before, now, gate.axis, arm) >= 0)) {
            state->gates[i] = state->gates[--state->gate_count];
            spark->record.gates++;
            struct blast *blast =
                dodger_add_blast(tick, gate.gold ? BLAST_GOLD : BLAST_GATE, player, gate.at);
            blast->close_call = is_close_call(tick, spark);
            if (blast->close_call) {
                deluxe_report(tick, DELUXE_CLOSE_CALL, player, gate.at, 0);
            }
        }
    }
}
