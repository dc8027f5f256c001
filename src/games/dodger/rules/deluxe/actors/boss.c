#include "games/dodger/rules/deluxe/actors/boss.h"

#include <string.h>

#include "games/dodger/rules/deluxe/actors/blasts.h"
#include "games/dodger/rules/deluxe/actors/strikes.h"
#include "games/dodger/rules/deluxe/geometry.h"
#include "games/dodger/rules/deluxe/spawns.h"

enum {
    BOLT_GAP_TICKS = 30,
    BOLT_TICKS = 14,
    RING_GAP_TICKS = 50,
    RING_SHOTS = 16,
    SPIRAL_TICKS = 150,
    SPIRAL_GAP_TICKS = 12,
    SWEEP_TICKS = 170,
    CHARGE_TICKS = 100,
    ENRAGE_TICKS = 110,
    GRACE_TICKS = 80,
    BOSS_MARGIN = BOSS_RADIUS + 14,
};

static const double sweep_spin = 0.0062;
static const struct vec boss_home = {0.24 * DODGER_WIDTH, 0.3 * DODGER_HEIGHT};

void dodger_place_boss(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    bool two = deluxe_two_in_play(state);
    int health = (int)ceil(tick->wave->boss_health * tick->content->crowd *
                           (two ? tick->tuning->crowd_for_two : 1));
    state->boss = (struct boss){.at = {-2 * BOSS_RADIUS, boss_home.y},
                                .heading = {1, 0},
                                .health = health,
                                .full_health = health,
                                .rest = TICKS_PER_SECOND};
    memset(state->strikes, 0, sizeof(state->strikes));
}

static void add_ray(const struct deluxe_tick *tick, struct ray ray) {
    struct deluxe_state *state = tick->state;
    for (int i = 0; i < RAY_LIMIT; i++) {
        if (state->rays[i].ticks_left == 0) {
            ray.warning = RAY_WARNING_TICKS;
            ray.harmless = state->boss.harmless;
            state->rays[i] = ray;
            deluxe_report(tick, DELUXE_RAY_COMING, 0, ray.at, 0);
            return;
        }
    }
}

static void move_rays(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    for (struct ray *ray = state->rays; ray < state->rays + RAY_LIMIT; ray++) {
        if (ray->ticks_left == 0) {
            continue;
        }
        if (ray->warning == 0) {
            ray->ticks_left--;
            ray->heading = vec_unit(dodger_rotated(ray->heading, ray->spin * state->time_scale));
        } else if (--ray->warning == 0) {
            deluxe_report(tick, DELUXE_RAY_FIRED, 0, ray->at, 0);
            // Lightning bursts the boss's own swarm, so a player can lead the swarm under it.
            if (ray->spin == 0) {
                dodger_burst_along(tick, ray->at, deluxe_ahead(ray->at, ray->heading, RAY_LENGTH),
                                   2 * RAY_REACH, deluxe_nearest_player(state, ray->at));
            }
        }
    }
}

// Whoever is touching a boss as it turns harmful is given time to get clear.
static void turn_harmful(struct deluxe_state *state) {
    for (struct spark *spark = state->sparks; spark < state->sparks + MAX_PLAYERS; spark++) {
        if (state->boss.harmless && spark->invulnerable < GRACE_TICKS &&
            deluxe_within(spark->at, state->boss.at, 2 * BOSS_RADIUS)) {
            spark->invulnerable = GRACE_TICKS;
        }
    }
    state->boss.harmless = false;
}

static void inhale(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    double pull = deluxe_boss_pull(&state->boss, tick->wave) * state->time_scale;
    for (struct spark *spark = state->sparks; spark < state->sparks + MAX_PLAYERS; spark++) {
        if (spark->lives > 0 && spark->invulnerable == 0) {
            struct vec in = vec_scale(deluxe_towards(spark->at, state->boss.at), pull);
            spark->at = vec_add(spark->at, in);
            spark->target = vec_add(spark->target, in);
        }
    }
}

// Does one tick of an attack, `age` ticks after its wind-up. Returns false once it is over.
static bool run_attack(const struct deluxe_tick *tick, const struct attack *attack, int age) {
    struct boss *boss = &tick->state->boss;
    switch (attack->kind) {
    case ATTACK_LIGHTNING:
        if (age % BOLT_GAP_TICKS == 0 && age < attack->count * BOLT_GAP_TICKS) {
            struct vec aim = deluxe_towards(boss->at, dodger_pick_spark(tick)->at);
            add_ray(tick, (struct ray){boss->at, aim, .ticks_left = BOLT_TICKS});
        }
        return age < (attack->count - 1) * BOLT_GAP_TICKS + RAY_WARNING_TICKS + BOLT_TICKS;
    case ATTACK_SWEEP:
        for (int arm = 0; age == 0 && arm < attack->count; arm++) {
            // The player starts halfway between two arms.
            struct vec aim = deluxe_turned(boss->heading, (arm + 0.5) / attack->count);
            double spin = boss->attack % 2 ? sweep_spin : -sweep_spin;
            add_ray(tick, (struct ray){boss->at, aim, spin, .ticks_left = SWEEP_TICKS});
        }
        return age < RAY_WARNING_TICKS + SWEEP_TICKS;
    case ATTACK_CHARGE:
        boss->speed = vec_scale(boss->heading, BOSS_CHARGE_SPEED);
        return age < CHARGE_TICKS && deluxe_is_inside(vec_add(boss->at, boss->speed),
                                                      BOSS_MARGIN - BOSS_CHARGE_SPEED / 2.0);
    case ATTACK_RINGS:
        if (age % RING_GAP_TICKS == 0) {
            boss->heading = deluxe_turned(boss->heading, 0.5 / RING_SHOTS);
            dodger_send_burst(tick, ENEMY_SHOT, boss->at, 30, boss->heading, RING_SHOTS);
        }
        return age < (attack->count - 1) * RING_GAP_TICKS;
    case ATTACK_SPIRAL:
        if (age % SPIRAL_GAP_TICKS == 0) {
            boss->heading = deluxe_turned(boss->heading, 0.04);
            dodger_send_burst(tick, ENEMY_SHOT, boss->at, 30, boss->heading, attack->count);
        }
        return age < SPIRAL_TICKS;
    case ATTACK_INHALE:
        inhale(tick);
        return age < attack->count * TICKS_PER_SECOND;
    case ATTACK_HAIL:
        dodger_send_burst(tick, ENEMY_HAIL, boss->at, 30, boss->heading, attack->count);
        return false;
    case ATTACK_HUNTERS:
        dodger_send_burst(tick, ENEMY_HUNTER, boss->at, 50, boss->heading, attack->count);
        return false;
    default:
        dodger_send_group(tick, ENEMY_METEOR, PATTERN_UPWIND, attack->count);
        return false;
    }
}

static void attack(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    struct boss *boss = &state->boss;
    const struct attack *chosen = deluxe_boss_attack(boss, tick->wave);
    int age = boss->attack_age++ - BOSS_AIM_TICKS;
    if (age == -BOSS_AIM_TICKS) {
        bool uses_enemies = chosen->kind != ATTACK_LIGHTNING && chosen->kind != ATTACK_SWEEP &&
                            chosen->kind != ATTACK_CHARGE && chosen->kind != ATTACK_INHALE;
        // An attack is harmless the first time, unless it sends enemies, which start as ghosts.
        boss->harmless = !uses_enemies && !(state->attacks_shown >> chosen->kind & 1);
        boss->heading = deluxe_towards(boss->at, dodger_pick_spark(tick)->at);
        deluxe_report(tick, DELUXE_BOSS_AIMED, 0, boss->at, (int)chosen->kind);
    } else if (age == 0) {
        deluxe_report(tick, DELUXE_BOSS_ATTACKED, 0, boss->at, (int)chosen->kind);
    }
    boss->speed = vec_scale(boss->speed, 0.85);
    if (age >= 0 && !run_attack(tick, chosen, age)) {
        state->attacks_shown |= 1U << chosen->kind;
        turn_harmful(state);
        boss->rest = chosen->rest;
        boss->attack_age = 0;
        boss->attack = (boss->attack + 1) % tick->wave->phases[boss->phase].attack_count;
    }
}

static void enrage_if_due(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    struct boss *boss = &state->boss;
    int phases = tick->wave->phase_count;
    if (boss->phase + 1 < phases &&
        boss->health * phases <= boss->full_health * (phases - 1 - boss->phase)) {
        boss->phase++;
        boss->attack = boss->attack_age = 0;
        boss->rest = ENRAGE_TICKS;
        turn_harmful(state);
        memset(state->rays, 0, sizeof(state->rays));
        deluxe_report(tick, DELUXE_BOSS_ENRAGED, 0, boss->at, 0);
    }
}

void dodger_move_boss(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    struct boss *boss = &state->boss;
    if (state->stage == STAGE_INTRO) {
        boss->at = vec_lerp(boss->at, boss_home, 0.035);
        return;
    }
    if (state->stage != STAGE_FIGHT || state->over) {
        memset(state->rays, 0, sizeof(state->rays));
        return;
    }
    enrage_if_due(tick);
    if (state->fight_ticks == 0) {
        // The boss was harmless as it entered, so a player may be touching it.
        boss->harmless = true;
        turn_harmful(state);
    }
    if (boss->rest > 0) {
        // It follows a player between attacks, so it can be led to a gate.
        struct vec prey = state->sparks[deluxe_nearest_player(state, boss->at)].at;
        struct vec wanted = vec_scale(deluxe_towards(boss->at, prey), 1 + 0.25 * boss->phase);
        boss->speed = vec_lerp(boss->speed, wanted, 0.1);
        boss->rest--;
    } else {
        attack(tick);
    }
    boss->at = deluxe_inside(deluxe_ahead(boss->at, boss->speed, state->time_scale), BOSS_MARGIN);
    move_rays(tick);
}
