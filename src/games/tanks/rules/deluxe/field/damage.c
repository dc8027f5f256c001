#include "games/tanks/rules/deluxe/field/damage.h"

enum {
    PLAYER_HIT_STOP = 8,
    KILL_HIT_STOP = 2,
    BOSS_HIT_STOP = 14,
    ARMOUR_GRACE_TICKS = 60,
    BASE_GRACE_TICKS = 90, // The base cannot be hit again so soon, which leaves time to help it.
    SAPPER_FUSE_TICKS = 10,
    OPEN_CORE_FACTOR = 3,
    BOSS_HIT_POINTS = 10,
    DROP_DRAWS = 40,
};

int battle_award(const struct battle *battle, int player, int points, struct box at) {
    struct player *earner = &battle->state->players[player];
    earner->chain++;
    earner->stage_chain = max_int(earner->stage_chain, earner->chain);
    earner->best_chain = max_int(earner->best_chain, earner->chain);
    points *= battle_multiplier(earner, battle->tuning);
    earner->score += points;
    // Friends keep each other's chains going.
    for (int i = 0; i < MAX_PLAYERS; i++) {
        struct player *tank = &battle->state->players[i];
        tank->chain_left = tank->chain > 0 ? battle->tuning->chain_ticks : 0;
    }
    battle_event(battle, BATTLE_SCORED, player, at, points);
    return points;
}

// A defender respawns beside the flag, so hits cost more as a flag match goes on.
static int respawn_delay(const struct battle *battle) {
    int seconds = min_int(battle->state->stage_ticks / battle->tuning->ticks_per_respawn_delay,
                          battle->tuning->max_respawn_delay_seconds);
    return battle->state->mode == BATTLE_FLAG ? seconds * TICKS_PER_SECOND : 0;
}

void battle_hit_player(const struct battle *battle, int player) {
    struct battle_state *state = battle->state;
    struct player *tank = &state->players[player];
    if (tank->shield_left > 0 || state->phase != PHASE_PLAY) {
        battle_event(battle, BATTLE_SHIELD_HIT, player, tank->box, 0);
        return;
    }
    if (tank->build == BUILD_HEAVY) {
        tank->build = BUILD_NORMAL;
        tank->shield_left = ARMOUR_GRACE_TICKS;
        battle_event(battle, BATTLE_ARMOUR_LOST, player, tank->box, 0);
        return;
    }
    tank->wreck_left = battle->tuning->wreck_ticks + respawn_delay(battle);
    tank->lives_lost++;
    tank->chain = tank->chain_left = tank->mines = tank->frozen_left = 0;
    count_down(&tank->gun);
    count_down(&tank->reload_grade);
    if (state->mode != BATTLE_FLAG) {
        tank->playing = tank->lives > 0;
        count_down(&tank->lives);
    }
    state->players[!player].score += state->mode == BATTLE_DUEL;
    state->hit_stop_left = PLAYER_HIT_STOP;
    battle_event(battle, BATTLE_PLAYER_DESTROYED, player, tank->box, 0);
}

// A power-up lands away from the base, so that fetching it is a risk.
static struct box landing_place(const struct battle *battle, struct box otherwise) {
    struct battle_state *state = battle->state;
    const int places = (GRID - TANK_CELLS) / LANE_CELLS + 1;
    for (int draw = 0; draw < DROP_DRAWS; draw++) {
        int number = rng_below(&state->rng, places * places);
        struct cell place = {number % places * LANE_CELLS, number / places * LANE_CELLS};
        struct box box = {place.x * CELL, place.y * CELL, TANK_SIDE, TANK_SIDE};
        int distance = distance_at(&battle->stage->by_land, place);
        if (distance > 22 && distance < 56 && !grid_overlaps(&state->walls, box)) {
            return box;
        }
    }
    return otherwise;
}

static void credit_kill(const struct battle *battle, const struct enemy *enemy, struct hit hit) {
    struct player *killer = &battle->state->players[hit.owner];

    killer->kills[enemy->kind]++;
    int points = battle->tuning->enemies[enemy->kind].points * (hit.point_blank ? 2 : 1);
    killer->kill_points[enemy->kind] += battle_award(battle, hit.owner, points, enemy->box);
    if (hit.point_blank) {
        battle_event(battle, BATTLE_POINT_BLANK, hit.owner, enemy->box, 0);
    }
    if (!grid_overlaps(&battle->stage->map.water, enemy->box)) {
        battle_add_pickup(battle, PICKUP_MEDAL, enemy->box);
    }
}

void battle_hit_enemy(const struct battle *battle, int slot, struct hit hit) {
    struct battle_state *state = battle->state;
    struct enemy *enemy = &state->enemies[slot];
    enemy->health -= hit.damage;
    enemy->exposed_left = TICKS_PER_SECOND;
    if (enemy->health > 0) {
        battle_event(battle, BATTLE_ENEMY_HIT, 0, enemy->box, slot);
        return;
    }
    enemy->present = false;
    state->hit_stop_left = max_int(state->hit_stop_left, KILL_HIT_STOP);
    battle_event(battle, BATTLE_ENEMY_DESTROYED, hit.owner, enemy->box, (int)enemy->kind);
    if (enemy->cargo != NO_PICKUP) {
        battle_add_pickup(battle, enemy->cargo, landing_place(battle, enemy->box));
    }
    if (is_player(hit.owner)) {
        credit_kill(battle, enemy, hit);
        if (enemy->kind == ENEMY_SAPPER) {
            // Its charge goes off as a player's mine does, and takes its neighbours with it.
            battle_add_blast(battle, BLAST_MINE, enemy->box, SAPPER_FUSE_TICKS, hit.owner);
        }
    }
}

static void set_boss_action(struct boss *boss, enum boss_action action) {
    boss->action = action;
    boss->action_ticks = 0;
    boss->lanes[0] = boss->lanes[1] = (struct box){0};
}

void battle_hit_boss(const struct battle *battle, struct hit hit, struct box at) {
    struct battle_state *state = battle->state;
    struct boss *boss = &state->boss;
    const struct boss_spec *spec = &battle->tuning->bosses[boss->kind];
    bool open = boss->action == BOSS_VENTING;
    int damage = hit.damage * (open ? OPEN_CORE_FACTOR : 1);
    boss->health -=
        damage * (battle_two_are_playing(state) ? battle->tuning->boss_percent_for_two : 100);
    state->players[hit.owner].score += BOSS_HIT_POINTS * damage * (hit.point_blank ? 4 : 1);
    battle_event(battle, BATTLE_BOSS_HIT, hit.owner, at, open);
    if (boss->health <= 0) {
        boss->health = 0;
        set_boss_action(boss, BOSS_DYING);
        state->hit_stop_left = BOSS_HIT_STOP;
        battle_event(battle, BATTLE_BOSS_BEATEN, hit.owner, boss->box, 0);
    } else if (boss->health * spec->phases <=
               100 * spec->health * (spec->phases - boss->phase - 1)) {
        boss->phase++;
        boss->attacks_made = 0;
        state->hit_stop_left = BOSS_HIT_STOP;
        battle_event(battle, BATTLE_BOSS_ENRAGED, hit.owner, boss->box, boss->phase);
    }
}

void battle_hit_base(const struct battle *battle) {
    struct battle_state *state = battle->state;
    if (state->base_grace_left > 0 || state->fortify_left > 0 || state->base_health == 0 ||
        state->phase != PHASE_PLAY) {
        return;
    }
    state->base_health--;
    state->base_grace_left = BASE_GRACE_TICKS;
    state->hit_stop_left = PLAYER_HIT_STOP;
    battle_event(battle, BATTLE_BASE_HIT, 0, battle->stage->base, state->base_health);
    // The beacon flares and wrecks its attackers, so one enemy that slips by cannot end the game.
    struct box flare = box_resized(battle->stage->base, 2 * FLARE_REACH * UNIT);
    for (int i = 0; state->base_health > 0 && i < ENEMY_LIMIT; i++) {
        if (enemy_on_field(&state->enemies[i]) && box_overlaps(flare, state->enemies[i].box)) {
            battle_hit_enemy(battle, i,
                             (struct hit){OWNER_ENEMY, .damage = state->enemies[i].health});
        }
    }
}
