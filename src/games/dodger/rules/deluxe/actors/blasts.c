#include "games/dodger/rules/deluxe/actors/blasts.h"

#include "games/dodger/rules/deluxe/actors/shards.h"
#include "games/dodger/rules/deluxe/actors/strikes.h"
#include "games/dodger/rules/deluxe/geometry.h"
#include "games/dodger/rules/deluxe/spawns.h"

enum {
    POD_SPORES = 4,
    LOAD_PER_SHARD = 40,
    FINAL_REACH = DODGER_WIDTH + DODGER_HEIGHT,
    // Bursts beyond this many events in a tick go unreported, to leave room for other events.
    BURST_EVENT_LIMIT = EVENT_LIMIT - 24,
    BIG_HERD_STOP_TICKS = 4,
};

int dodger_multiplied(const struct spark *spark, int points) {
    int64_t product = (int64_t)points * spark->multiplier;
    return product < SCORE_LIMIT ? (int)product : SCORE_LIMIT;
}

int dodger_add_points(int score, int points) {
    return points < SCORE_LIMIT - score ? score + points : SCORE_LIMIT;
}

struct blast *dodger_add_blast(const struct deluxe_tick *tick, enum blast_kind kind, int player,
                               struct vec at) {
    const struct deluxe_tuning *tuning = tick->tuning;
    const double reaches[] = {tuning->blast_reach, tuning->gold_reach, tuning->nova_reach,
                              tuning->hit_reach, FINAL_REACH};
    struct deluxe_state *state = tick->state;
    state->blast_count -= state->blast_count == BLAST_LIMIT;
    state->blasts[state->blast_count++] =
        (struct blast){kind, player, at, .radius = BLAST_SPEED, .reach = reaches[kind]};
    deluxe_report(tick, DELUXE_BLAST, player, at, (int)kind);
    return &state->blasts[state->blast_count - 1];
}

static void burst(const struct deluxe_tick *tick, struct enemy *enemy, int player) {
    enemy->gone = true;
    if (tick->events->count < BURST_EVENT_LIMIT) {
        deluxe_report(tick, DELUXE_ENEMY_BURST, player, enemy->at, (int)enemy->kind);
    }
}

// Bursts an enemy for its rewards, and returns the points.
static int burst_for_points(const struct deluxe_tick *tick, struct enemy *enemy, int player,
                            int times) {
    const struct enemy_tuning *kind = &tick->tuning->enemies[enemy->kind];
    struct spark *spark = &tick->state->sparks[player];
    burst(tick, enemy, player);
    if (enemy->kind == ENEMY_POD) {
        dodger_send_burst(tick, ENEMY_SPORE, enemy->at, 24, enemy->heading, POD_SPORES);
    }
    if (kind->shards > 0) {
        dodger_add_strike(tick, enemy->at, player);
    }
    // Enemies pay nothing once a boss's time has run out, or a score would have no end.
    if (tick->state->fight_ticks > tick->wave->ticks || spark->lives == 0) {
        return 0;
    }
    dodger_drop_shards(tick, enemy->at, kind->shards + enemy->load / LOAD_PER_SHARD);
    int points = dodger_multiplied(spark, kind->points * times);
    spark->score = dodger_add_points(spark->score, points);
    return points;
}

void dodger_burst_along(const struct deluxe_tick *tick, struct vec from, struct vec to,
                        double reach, int player) {
    struct deluxe_state *state = tick->state;
    for (int i = 0; i < state->enemy_count; i++) {
        struct enemy *enemy = &state->enemies[i];
        if (!enemy->gone && enemy->still == 0 && enemy->kind != ENEMY_METEOR &&
            deluxe_near_line(enemy->at, from, to,
                             reach + tick->tuning->enemies[enemy->kind].radius)) {
            burst_for_points(tick, enemy, player, 1);
        }
    }
}

static void burst_enemies(const struct deluxe_tick *tick, struct blast *blast) {
    struct deluxe_state *state = tick->state;
    for (int i = 0; i < state->enemy_count; i++) {
        struct enemy *enemy = &state->enemies[i];
        double reach = blast->radius + tick->tuning->enemies[enemy->kind].radius;
        if (enemy->gone || (enemy->still > 0 && blast->kind != BLAST_FINAL) ||
            !deluxe_within(enemy->at, blast->at, reach)) {
            continue;
        }
        if (blast->kind > BLAST_GOLD) {
            burst(tick, enemy, blast->player);
            continue;
        }
        blast->herd += enemy->kind != ENEMY_SHOT;
        int times = (1 + blast->herd / tick->tuning->herd_step) *
                    (1 + (blast->kind == BLAST_GOLD)) * (1 + blast->close_call);
        blast->points =
            dodger_add_points(blast->points, burst_for_points(tick, enemy, blast->player, times));
    }
}

// A gate's blast sets off the other gates that it reaches.
static void set_off_gates(const struct deluxe_tick *tick, const struct blast *blast) {
    struct deluxe_state *state = tick->state;
    for (int i = state->gate_count - 1; i >= 0 && state->blast_count < BLAST_LIMIT; i--) {
        struct gate gate = state->gates[i];
        if (gate.fading == 0 && deluxe_within(gate.at, blast->at, blast->radius)) {
            state->gates[i] = state->gates[--state->gate_count];
            dodger_add_blast(tick, gate.gold ? BLAST_GOLD : BLAST_GATE, blast->player, gate.at);
        }
    }
}

static void finish_gate_blast(const struct deluxe_tick *tick, const struct blast *blast) {
    struct deluxe_state *state = tick->state;
    struct wave_record *record = &state->sparks[blast->player].record;
    record->best_herd = blast->herd > record->best_herd ? blast->herd : record->best_herd;
    state->best_herd = blast->herd > state->best_herd ? blast->herd : state->best_herd;
    deluxe_report(tick, DELUXE_BLAST_HERD, blast->player, blast->at, blast->herd);
    deluxe_report(tick, DELUXE_BLAST_POINTS, blast->player, blast->at, blast->points);
    if (blast->herd >= tick->tuning->pickup_herd) {
        state->hit_stop = BIG_HERD_STOP_TICKS;
        dodger_drop_pickup(tick, blast->at);
    }
}

void dodger_spread_blasts(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    for (int i = state->blast_count - 1; i >= 0; i--) {
        struct blast *blast = &state->blasts[i];
        bool from_gate = blast->kind <= BLAST_GOLD;
        blast->radius = clamp(blast->radius + BLAST_SPEED, 0, blast->reach);
        burst_enemies(tick, blast);
        if (from_gate) {
            set_off_gates(tick, blast);
        }
        if (from_gate && !blast->hit_boss &&
            deluxe_within(state->boss.at, blast->at, blast->radius + BOSS_RADIUS)) {
            blast->hit_boss = true;
            dodger_hurt_boss(tick, blast->player, tick->tuning->blast_damage);
        }
        if (blast->radius == blast->reach) {
            if (from_gate) {
                finish_gate_blast(tick, blast);
            }
            *blast = state->blasts[--state->blast_count];
        }
    }
}
