#include "games/tanks/rules/deluxe/actors/enemies.h"

#include <limits.h>

#include "games/tanks/rules/deluxe/field/ground.h"

enum {
    SIGHT = 300 * UNIT,      // A gunner sees right across the field, and the others this far.
    SIEGE_RANGE = 70 * UNIT, // An enemy shoots at the base from this close.
    PATIENCE_TICKS = 24,     // An enemy that is held up for this long turns away.
    DETOUR_TICKS = 45,
    SAPPER_REACH = LANE,      // A sapper sets its charge this close to the base.
    SAPPER_CHARGE_TICKS = 16, // The charge's own fuse follows the sapper's aiming time.
    MORTAR_FLIGHT_TICKS = 66,
    FIRST_SHOT_TICKS = 30,
    ICE_PERCENT = 130,
    CRUSH_PERCENT = 35, // The share of its speed that an enemy keeps while it goes through wood.
};

const struct player *battle_nearest_player(const struct battle *battle, struct box from,
                                           bool in_brush_too) {
    const struct player *nearest = NULL;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct player *player = &battle->state->players[i];
        if (player_on_field(player) &&
            (in_brush_too || !battle_player_is_hidden(player, battle->stage)) &&
            (!nearest || box_distance(from, player->box) < box_distance(from, nearest->box))) {
            nearest = player;
        }
    }
    return nearest;
}

static const struct enemy_spec *spec_of(const struct battle *battle, const struct enemy *enemy) {
    return &battle->tuning->enemies[enemy->kind];
}

static bool is_at_junction(const struct enemy *enemy) {
    return enemy->box.x % LANE == 0 && enemy->box.y % LANE == 0;
}

static bool crushes_wood(const struct enemy *enemy) {
    return enemy->kind == ENEMY_ARMOURED || enemy->kind == ENEMY_SAPPER;
}

static bool can_face(const struct enemy *enemy, int heading) {
    return is_at_junction(enemy) ||
           heading_is_vertical(heading) == heading_is_vertical(enemy->heading);
}

// Returns true if nothing but wood is in the way of the next step.
static bool is_passable(const struct battle *battle, const struct enemy *enemy, int heading) {
    struct box next = box_moved(enemy->box, heading, LANE);
    return box_in_field(next) && !grid_overlaps(&battle->state->iron, next) &&
           !grid_overlaps(&battle->state->barrels, next) &&
           !box_overlaps(battle->stage->base, next) &&
           (enemy->kind == ENEMY_SKIMMER || !grid_overlaps(&battle->stage->map.water, next));
}

// Returns how much an enemy dislikes a heading, in about a tenth of a cell.
static int cost_of(const struct battle *battle, const struct enemy *enemy, int heading) {
    const struct battle_stage *stage = battle->stage;
    struct rng *rng = &battle->state->rng;
    struct box next = box_moved(enemy->box, heading, LANE);
    const struct distances *way = enemy->kind == ENEMY_SKIMMER ? &stage->by_water : &stage->by_land;
    int to_base = distance_at(way, (struct cell){next.x / CELL, next.y / CELL});
    bool straight = heading == enemy->heading;
    bool back = heading == heading_reversed(enemy->heading);
    bool wooded = grid_overlaps(&battle->state->wood, next);
    if (enemy->detour_left > 0 || to_base == UNREACHABLE) {
        return (to_base == UNREACHABLE ? 100000 : 0) + 200 * back + 50 * wooded +
               rng_below(rng, 100);
    }
    if (enemy->age >= spec_of(battle, enemy)->roam_ticks) {
        return 10 * to_base - 5 * straight + 30 * back + rng_below(rng, 8);
    }
    const struct player *prey =
        enemy->kind == ENEMY_GUNNER ? battle_nearest_player(battle, enemy->box, false) : NULL;
    int pull = prey ? 10 * box_distance(next, prey->box) / CELL : 3 * to_base;
    return pull - 45 * straight + 150 * back + 70 * wooded + rng_below(rng, prey ? 50 : 90);
}

static void choose_heading(const struct battle *battle, struct enemy *enemy) {
    int best = enemy->heading;
    int lowest = INT_MAX;
    for (int heading = 0; heading < HEADINGS; heading++) {
        int cost = is_passable(battle, enemy, heading) ? cost_of(battle, enemy, heading) : INT_MAX;
        if (cost < lowest) {
            lowest = cost;
            best = heading;
        }
    }
    enemy->heading = best;
}

// Returns the heading in which an enemy has something worth a shot, or NO_HEADING. A scout notices
// only a player who is ahead of it, and the others look to the sides too.
static int find_target(const struct battle *battle, const struct enemy *enemy) {
    const struct battle_state *state = battle->state;
    int sight = enemy->kind == ENEMY_GUNNER ? FIELD : SIGHT;
    for (int heading = 0; heading < HEADINGS; heading++) {
        if (!can_face(enemy, heading)) {
            continue;
        }
        bool looks = enemy->kind == ENEMY_GUNNER || heading == enemy->heading ||
                     (enemy->kind != ENEMY_SCOUT && heading != heading_reversed(enemy->heading));
        for (int i = 0; looks && i < MAX_PLAYERS; i++) {
            const struct player *player = &state->players[i];
            if (player_on_field(player) && battle_lined_up(enemy->box, player->box, heading) &&
                box_gap(enemy->box, player->box, heading) < sight &&
                !battle_player_is_hidden(player, battle->stage) &&
                battle_line_is_clear(&state->iron, enemy->box, player->box, heading) &&
                battle_line_is_clear(&state->wood, enemy->box, player->box, heading)) {
                return heading;
            }
        }
        struct box base = battle->stage->base;
        if (battle_lined_up(enemy->box, base, heading) &&
            box_gap(enemy->box, base, heading) < SIEGE_RANGE &&
            battle_line_is_clear(&state->iron, enemy->box, base, heading)) {
            return heading;
        }
    }
    return NO_HEADING;
}

static bool sapper_has_arrived(const struct battle *battle, const struct enemy *enemy) {
    return box_overlaps(box_resized(enemy->box, TANK_SIDE + 2 * SAPPER_REACH + 2),
                        battle->stage->base);
}

// Returns true if the enemy has a reason to attack now, and turns it to face that way.
static bool wants_to_attack(const struct battle *battle, struct enemy *enemy) {
    struct battle_state *state = battle->state;
    if (enemy->kind == ENEMY_SAPPER) {
        return sapper_has_arrived(battle, enemy);
    }
    if (enemy->kind == ENEMY_MORTAR &&
        enemy->age + spec_of(battle, enemy)->aim_ticks < spec_of(battle, enemy)->roam_ticks) {
        return battle_nearest_player(battle, enemy->box, false) != NULL;
    }
    int heading = find_target(battle, enemy);
    if (heading != NO_HEADING) {
        enemy->heading = heading;
        return true;
    }
    struct box nose = box_moved(enemy->box, enemy->heading, 1);
    if (!crushes_wood(enemy) && grid_overlaps(&state->wood, nose)) {
        return true;
    }
    return enemy->kind == ENEMY_SCOUT && rng_below(&state->rng, 90) == 0;
}

static void attack(const struct battle *battle, int slot) {
    struct battle_state *state = battle->state;
    struct enemy *enemy = &state->enemies[slot];
    const struct enemy_spec *spec = spec_of(battle, enemy);
    int pace = battle_pace(state, battle->content);
    enemy->reload_left = spec->reload_ticks * 100 / pace;
    if (enemy->kind == ENEMY_SAPPER) {
        enemy->present = false;
        battle_add_blast(battle, BLAST_SAPPER, enemy->box, SAPPER_CHARGE_TICKS, OWNER_ENEMY);
        return;
    }
    battle_event(battle, BATTLE_ENEMY_FIRED, 0, enemy->box, slot);
    if (battle_enemy_lobs(enemy, battle->tuning)) {
        const struct player *prey = battle_nearest_player(battle, enemy->box, false);
        if (prey) {
            battle_add_blast(battle, BLAST_MORTAR, prey->box, MORTAR_FLIGHT_TICKS, OWNER_ENEMY);
        }
        return;
    }
    battle_add_shell(battle, battle_shell_from(enemy->box, enemy->heading,
                                               spec->shell_speed * pace / 100, OWNER_ENEMY));
    // A shell breaks only the wood in front of the gun, so this clears what catches the tracks.
    struct box nose = box_moved(enemy->box, enemy->heading, 1);
    if (!grid_overlaps(&state->wood, box_swept(box_resized(enemy->box, SHELL_SIDE), enemy->heading,
                                               TANK_SIDE / 2))) {
        battle_break(battle, &state->wood, nose, OWNER_ENEMY);
    }
}

static int room_for(const struct battle *battle, const struct enemy *enemy, int limit) {
    const struct battle_state *state = battle->state;
    if (enemy->kind != ENEMY_SKIMMER) {
        return battle_room_ahead(state, &state->walls, enemy->box, enemy->heading, limit);
    }
    struct grid walls;
    for (int y = 0; y < GRID; y++) {
        walls.rows[y] = state->walls.rows[y] & ~battle->stage->map.water.rows[y];
    }
    return battle_room_ahead(state, &walls, enemy->box, enemy->heading, limit);
}

static void drive(const struct battle *battle, struct enemy *enemy) {
    struct battle_state *state = battle->state;
    int speed = distance_per_tick(spec_of(battle, enemy)->speed) *
                battle_pace(state, battle->content) / 100;
    if (battle_stands_on(&battle->stage->map.ice, enemy->box)) {
        speed = speed * ICE_PERCENT / 100;
    }
    if (crushes_wood(enemy) &&
        grid_overlaps(&state->wood, box_moved(enemy->box, enemy->heading, CELL))) {
        speed = speed * CRUSH_PERCENT / 100;
        battle_break(battle, &state->wood, box_moved(enemy->box, enemy->heading, 1), OWNER_ENEMY);
    }
    // It stops exactly on each junction, so that it can turn there.
    int position = heading_is_vertical(enemy->heading) ? enemy->box.y : enemy->box.x;
    bool forwards = enemy->heading == CONTROL_DOWN || enemy->heading == CONTROL_RIGHT;
    int to_junction = forwards ? LANE - position % LANE : (position + LANE - 1) % LANE + 1;
    enemy->moved = room_for(battle, enemy, min_int(speed, to_junction));
    enemy->box = box_moved(enemy->box, enemy->heading, enemy->moved);
    if (enemy->moved > 0) {
        enemy->stuck_ticks = 0;
        if (is_at_junction(enemy)) {
            choose_heading(battle, enemy);
        }
        return;
    }
    bool has_work = grid_overlaps(&state->wood, box_moved(enemy->box, enemy->heading, 1));
    if (!has_work && ++enemy->stuck_ticks >= PATIENCE_TICKS) {
        enemy->stuck_ticks = 0;
        enemy->detour_left = DETOUR_TICKS;
        enemy->heading = is_at_junction(enemy) ? rng_below(&state->rng, HEADINGS)
                                               : heading_reversed(enemy->heading);
    }
}

static void update_enemy(const struct battle *battle, int slot) {
    struct battle_state *state = battle->state;
    struct enemy *enemy = &state->enemies[slot];
    enemy->moved = 0;
    if (enemy->age < 0) {
        if (++enemy->age == 0) {
            enemy->reload_left = FIRST_SHOT_TICKS;
            choose_heading(battle, enemy);
        }
        return;
    }
    if (state->freeze_left > 0) {
        // It must aim afresh when it thaws, so that the shot is announced again.
        enemy->aim_left = 0;
        return;
    }
    enemy->age++;
    count_down(&enemy->reload_left);
    count_down(&enemy->detour_left);
    count_down(&enemy->exposed_left);
    if (enemy->aim_left > 0) {
        if (--enemy->aim_left == 0) {
            attack(battle, slot);
        }
    } else if (enemy->reload_left == 0 && state->truce_left[enemy->kind] == 0 &&
               wants_to_attack(battle, enemy)) {
        enemy->aim_left = spec_of(battle, enemy)->aim_ticks;
        enemy->exposed_left = enemy->aim_left + TICKS_PER_SECOND;
        battle_event(battle, BATTLE_ENEMY_AIMED, 0, enemy->box, slot);
    } else {
        drive(battle, enemy);
    }
}

void battle_update_enemies(const struct battle *battle) {
    struct battle_state *state = battle->state;
    count_down(&state->freeze_left);
    for (int kind = 0; kind < ENEMY_KINDS; kind++) {
        count_down(&state->truce_left[kind]);
    }
    for (int slot = 0; slot < ENEMY_LIMIT; slot++) {
        if (state->enemies[slot].present) {
            update_enemy(battle, slot);
        }
    }
}
