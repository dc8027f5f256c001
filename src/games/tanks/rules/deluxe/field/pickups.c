#include "games/tanks/rules/deluxe/field/pickups.h"

#include <limits.h>
#include <stdlib.h>

#include "games/tanks/rules/deluxe/field/damage.h"
#include "games/tanks/rules/deluxe/field/ground.h"

enum {
    BOMB_DAMAGE = 8,
    BOMB_FUSE_TICKS = 50,
    BOMB_SPACING = 56 * UNIT,
    ARENA_DRAWS = 12,
    TAKE_DELAY = 12, // A pickup cannot be taken before it has been seen.
};

static void upgrade(int *grade) {
    *grade = min_int(*grade + 1, GRADE_LIMIT);
}

static void bomb_enemies(const struct battle *battle, int player) {
    struct battle_state *state = battle->state;
    struct hit hit = {player, .damage = BOMB_DAMAGE};
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        if (enemy_on_field(&state->enemies[i])) {
            battle_hit_enemy(battle, i, hit);
        }
    }
    if (boss_is_solid(&state->boss)) {
        battle_hit_boss(battle, hit, state->boss.box);
    }
}

// Bombs fall on the rival, and ahead of them and behind, so the way out is to the side.
static void bomb_rival(const struct battle *battle, int player) {
    const struct player *rival = &battle->state->players[!player];
    for (int i = -1; i <= 1; i++) {
        battle_add_blast(battle, BLAST_BOMB,
                         box_moved(rival->box, rival->heading, i * BOMB_SPACING),
                         BOMB_FUSE_TICKS + 4 * i, player);
    }
}

static void use_in_campaign(const struct battle *battle, int player, int kind) {
    struct battle_state *state = battle->state;
    if (kind == PICKUP_FREEZE) {
        state->freeze_left = battle->tuning->freeze_ticks;
    } else if (kind == PICKUP_BOMB) {
        bomb_enemies(battle, player);
    } else {
        state->fortify_left = battle->tuning->fortify_ticks;
        state->base_health = min_int(state->base_health + 1, battle->tuning->base_health);
        battle_rebuild_fort(battle, true);
    }
}

static void use_on_rival(const struct battle *battle, int player, int kind) {
    struct player *players = battle->state->players;
    if (kind == PICKUP_FREEZE) {
        players[!player].frozen_left = battle->tuning->duel_freeze_ticks;
    } else if (kind == PICKUP_BOMB) {
        bomb_rival(battle, player);
    } else {
        players[player].shield_left = battle->tuning->duel_fortify_ticks;
    }
}

void battle_give(const struct battle *battle, int player, int kind) {
    struct player *tank = &battle->state->players[player];
    switch (kind) {
    case POWER_GROW:
        tank->build = BUILD_HEAVY;
        break;
    case POWER_SHRINK:
        // A heavy tank keeps its armour, which is worth more.
        tank->build = tank->build == BUILD_HEAVY ? BUILD_HEAVY : BUILD_SMALL;
        break;
    case POWER_LIFE:
        tank->lives = min_int(tank->lives + 1, battle->tuning->max_lives);
        break;
    case POWER_SPEED:
        upgrade(&tank->speed_grade);
        break;
    case POWER_SHELL:
        upgrade(&tank->shell_grade);
        break;
    case POWER_RELOAD:
        upgrade(&tank->reload_grade);
        break;
    case PICKUP_GUN:
        upgrade(&tank->gun);
        break;
    case PICKUP_MINES:
        tank->mines = battle->tuning->mines;
        break;
    case PICKUP_MEDAL:
        break;
    default:
        (battle->state->mode == BATTLE_CAMPAIGN ? use_in_campaign : use_on_rival)(battle, player,
                                                                                  kind);
        break;
    }
}

// Drops a power-up on the fairest of several places that both tanks can reach.
static void drop_in_arena(const struct battle *battle) {
    struct battle_state *state = battle->state;
    const struct tanks_map *map = &battle->stage->map;
    int span = min_int(map->dry_span, TANK_CELLS);
    struct grid dry = tanks_map_dry_places(map, span);
    struct box best = {0};
    int fairest = INT_MAX;
    for (int draw = 0, found = 0; draw < 10 * ARENA_DRAWS && found < ARENA_DRAWS; draw++) {
        int number = rng_below(&state->rng, GRID * GRID);
        struct box box = {number % GRID * CELL, number / GRID * CELL, span * CELL, span * CELL};
        if (!grid_has(&dry, number % GRID, number / GRID) || grid_overlaps(&state->walls, box)) {
            continue;
        }
        int bias = abs(box_distance(box, state->players[0].box) -
                       box_distance(box, state->players[1].box));
        found++;
        if (bias < fairest) {
            fairest = bias;
            best = box;
        }
    }
    int kind;
    // A flag match does not count lives.
    do {
        kind = rng_below(&state->rng, PICKUP_MEDAL + 2);
        kind = kind >= PICKUP_MEDAL ? PICKUP_GUN : kind;
    } while (state->mode == BATTLE_FLAG && kind == POWER_LIFE);
    if (best.width > 0) {
        battle_add_pickup(battle, kind, best);
    }
}

static bool touches(const struct player *player, const struct pickup *pickup) {
    return player_on_field(player) && pickup->age >= TAKE_DELAY &&
           box_overlaps(player->box, pickup->box);
}

// Two tanks that reach it on the same tick both get it.
static void hand_out(const struct battle *battle, const struct pickup *pickup) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (!touches(&battle->state->players[player], pickup)) {
            continue;
        }
        battle_event(battle, BATTLE_PICKUP_TAKEN, player, pickup->box, pickup->kind);
        if (pickup->kind == PICKUP_MEDAL) {
            battle_award(battle, player, battle->tuning->medal_points, pickup->box);
        } else if (battle->state->mode == BATTLE_CAMPAIGN) {
            battle->state->players[player].score += battle->tuning->power_points;
        }
        battle_give(battle, player, pickup->kind);
    }
}

void battle_update_pickups(const struct battle *battle) {
    struct battle_state *state = battle->state;
    // A bomb's victims drop more pickups, so those that are taken leave the list before any acts.
    struct pickup taken[PICKUP_LIMIT];
    int taken_count = 0;
    int kept = 0;
    for (int i = 0; i < state->pickup_count; i++) {
        struct pickup pickup = state->pickups[i];
        pickup.age++;
        if (touches(&state->players[0], &pickup) || touches(&state->players[1], &pickup)) {
            taken[taken_count++] = pickup;
        } else if (--pickup.ticks_left > 0) {
            state->pickups[kept++] = pickup;
        }
    }
    state->pickup_count = kept;
    for (int i = 0; i < taken_count; i++) {
        hand_out(battle, &taken[i]);
    }
    if (state->mode != BATTLE_CAMPAIGN && --state->drop_left <= 0) {
        state->drop_left = battle->tuning->duel_drop_ticks;
        drop_in_arena(battle);
    }
}
