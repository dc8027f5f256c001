#include "games/dodger/ai/deluxe/sight.h"

#include "games/dodger/rules/deluxe/actors/boss.h"
#include "games/dodger/rules/deluxe/actors/enemies.h"
#include "games/dodger/rules/deluxe/actors/gates.h"
#include "games/dodger/rules/deluxe/actors/strikes.h"
#include "games/dodger/rules/deluxe/geometry.h"

enum {
    SIGHT_REACH = 330,
    MOVER_REACH = 170, // A slow mover that is further off than this does not matter yet.
};

// A mark that has not moved yet is taken to be about this fast.
static const double guessed_speed = 2;

// Returns where a bot expects an enemy to be after `ticks`, if it will be at `at` itself.
static struct vec foresee(const struct enemy *enemy, struct vec at, int ticks, double time_scale) {
    struct vec straight = deluxe_ahead(enemy->at, enemy->speed, ticks * time_scale);
    if (!deluxe_chases(enemy->kind) || enemy->still > 0) {
        return straight;
    }
    double distance = vec_length(enemy->speed) * ticks * time_scale;
    return vec_lerp(straight, deluxe_ahead(enemy->at, deluxe_towards(enemy->at, at), distance),
                    0.4);
}

static int sector_of(struct vec gap) {
    double across = fabs(gap.x);
    double down = fabs(gap.y);
    int part = (down > 0.41 * across) + (down > across) + (0.41 * down > across);
    return 8 * (gap.x < 0) + 4 * (gap.y < 0) + part;
}

static void add_mover(struct sight *sight, struct mover mover) {
    double reach = MOVER_REACH + mover.reach + 26 * (fabs(mover.speed.x) + fabs(mover.speed.y));
    if (sight->mover_count < MOVER_LIMIT && deluxe_within(mover.at, sight->at, reach)) {
        sight->movers[sight->mover_count++] = mover;
    }
}

static void add_chaser(struct sight *sight, struct chaser chaser) {
    struct vec gap = vec_sub(chaser.at, sight->at);
    double distance = vec_length(gap);
    struct chaser *kept = &sight->chasers[sector_of(gap)];
    if (kept->reach == 0 || !deluxe_within(kept->at, sight->at, distance)) {
        *kept = chaser;
    }
    sight->nearest_chaser = distance < sight->nearest_chaser ? distance : sight->nearest_chaser;
}

// A dart's aim and a meteor's lane are drawn with a mark that shows when they will fly.
static void see_enemy(struct sight *sight, const struct enemy *enemy, int reaction,
                      const struct deluxe_state *state, const struct deluxe_tuning *tuning) {
    const struct enemy_tuning *kind = &tuning->enemies[enemy->kind];
    double reach = kind->radius + tuning->radius;
    struct vec at = foresee(enemy, sight->at, reaction, state->time_scale);
    int cycle = enemy->age % DART_CYCLE;
    bool aiming = enemy->kind == ENEMY_DART && cycle > DART_AIMS && cycle <= DART_DASHES;
    bool straight = enemy->kind == ENEMY_METEOR || enemy->kind == ENEMY_DROP;
    if (aiming || (straight && enemy->still > 0)) {
        double wait = (aiming ? DART_DASHES - cycle : enemy->still) - reaction;
        struct vec speed = vec_scale(enemy->heading, aiming ? DART_DASH_SPEED : kind->speed);
        add_mover(sight, (struct mover){deluxe_ahead(enemy->at, speed, -wait), speed, reach,
                                        wait > 0 ? wait : 0, false});
        add_mover(sight, (struct mover){enemy->at, .reach = reach, .bursts = true});
    } else if ((deluxe_chases(enemy->kind) || enemy->kind == ENEMY_SERPENT) &&
               enemy->still < reaction + 12) {
        double speed = enemy->age < 20 ? guessed_speed : vec_length(enemy->speed);
        add_chaser(sight, (struct chaser){at, speed * state->time_scale, reach});
    } else {
        add_mover(sight, (struct mover){at, vec_scale(enemy->speed, state->time_scale), reach,
                                        .bursts = enemy->still == 0});
    }
}

static void see_boss(struct sight *sight, int reaction, const struct deluxe_state *state,
                     const struct deluxe_content *content) {
    const struct boss *boss = &state->boss;
    add_mover(sight, (struct mover){deluxe_ahead(boss->at, boss->speed, reaction), boss->speed,
                                    .reach = BOSS_RADIUS + 16});
    if (boss->attack_age > 0 &&
        deluxe_boss_attack(boss, deluxe_wave_of(state, content))->kind == ATTACK_CHARGE) {
        sight->lanes[sight->lane_count++] =
            (struct lane){boss->at, boss->heading, .reach = BOSS_RADIUS + 6, .until = 100};
    }
    for (const struct ray *ray = state->rays; ray < state->rays + RAY_LIMIT; ray++) {
        if (ray->ticks_left > 0) {
            sight->lanes[sight->lane_count++] =
                (struct lane){ray->at,
                              ray->heading,
                              ray->spin,
                              RAY_REACH + content->tuning.radius,
                              ray->warning - reaction,
                              ray->warning + ray->ticks_left - reaction};
        }
    }
}

void dodger_look(struct sight *sight, struct bot *bot, const struct temperament *temperament,
                 const struct deluxe_state *state, const struct deluxe_content *content,
                 struct vec at) {
    const struct deluxe_tuning *tuning = &content->tuning;
    int reaction = temperament->reaction;
    sight->at = at;
    sight->mover_count = sight->lane_count = sight->enemies = 0;
    sight->nearest_chaser = DODGER_WIDTH;
    for (int sector = 0; sector < SECTORS; sector++) {
        sight->chasers[sector].reach = 0;
    }
    if (state->boss.health > 0) {
        see_boss(sight, reaction, state, content);
    }
    for (const struct gate *gate = state->gates; gate < state->gates + state->gate_count; gate++) {
        for (int end = -1; end <= 1 && gate->fading == 0; end += 2) {
            struct vec arm = vec_scale(gate->axis, end * deluxe_gate_arm(gate, tuning));
            double spin = deluxe_gate_spin(state, gate);
            struct vec speed = deluxe_ahead(gate->speed, dodger_perpendicular(arm), spin);
            add_mover(sight,
                      (struct mover){deluxe_ahead(vec_add(gate->at, arm), speed, reaction), speed,
                                     .reach = tuning->gate_end_radius + tuning->radius});
        }
    }
    for (const struct enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count;
         enemy++) {
        sight->enemies += enemy->still == 0 && enemy->kind != ENEMY_SHOT;
        bool far_reaching = enemy->kind == ENEMY_METEOR || enemy->kind == ENEMY_DART;
        if ((far_reaching || deluxe_within(enemy->at, at, SIGHT_REACH)) &&
            !rng_chance(&bot->rng, temperament->overlooks)) {
            see_enemy(sight, enemy, reaction, state, tuning);
        }
    }
}
