#include "games/tanks/rules/deluxe/field/shells.h"

#include <stdlib.h>

#include "games/tanks/rules/deluxe/field/damage.h"
#include "games/tanks/rules/deluxe/field/ground.h"

enum {
    TWIN_SHELL_SIDE = 16 * UNIT,
    GRAZE = 4 * UNIT, // An enemy's shell must be this far into a player's tank to count.
};

// Returns the box with which a shell meets tanks and other shells.
static struct box reach_of(const struct battle_shell *shell) {
    return shell->gun >= GUN_TWIN ? box_resized(shell->box, TWIN_SHELL_SIDE) : shell->box;
}

// Returns the cells that a shell breaks: as wide as a tank, from the cell that its nose is in.
static struct box bite_of(const struct battle_shell *shell, int depth) {
    struct box box = shell->box;
    if (shell->heading == NO_HEADING) {
        return box_resized(box, LANE);
    }
    bool vertical = heading_is_vertical(shell->heading);
    int middle = (vertical ? box.x : box.y) + SHELL_SIDE / 2;
    int across = (middle + CELL / 2) / CELL * CELL - TANK_SIDE / 2;
    int start = vertical ? box.y : box.x;
    bool forwards = shell->heading == CONTROL_DOWN || shell->heading == CONTROL_RIGHT;
    int along =
        forwards ? (start + SHELL_SIDE - 1) / CELL * CELL : (start / CELL + 1) * CELL - depth;
    return vertical ? (struct box){across, along, TANK_SIDE, depth}
                    : (struct box){along, across, depth, TANK_SIDE};
}

static bool hits_ground(const struct battle *battle, const struct battle_shell *shell) {
    struct battle_state *state = battle->state;
    bool broke = false;
    if (grid_overlaps(&state->barrels, shell->box)) {
        // The barrels are the players' weapon, so an enemy's shell only bounces off.
        if (is_player(shell->owner)) {
            battle_light_barrels(battle, shell->box, shell->owner);
        } else {
            battle_event(battle, BATTLE_SHELL_STOPPED, shell->owner, shell->box, 0);
        }
        return true;
    }
    if (grid_overlaps(&state->wood, shell->box)) {
        int depth = is_player(shell->owner) ? 2 * CELL : CELL;
        broke = battle_break(battle, &state->wood, bite_of(shell, depth), shell->owner);
    } else if (grid_overlaps(&state->iron, shell->box)) {
        broke = shell->gun >= GUN_PIERCING &&
                battle_break(battle, &state->iron, bite_of(shell, CELL), shell->owner);
    } else if (box_overlaps(battle->stage->base, shell->box)) {
        if (shell->owner == OWNER_ENEMY) {
            battle_hit_base(battle);
        }
    } else if (box_in_field(shell->box)) {
        return false;
    }
    if (!broke) {
        battle_event(battle, BATTLE_SHELL_STOPPED, shell->owner, shell->box, 0);
    }
    return true;
}

static bool hits_tank(const struct battle *battle, const struct battle_shell *shell) {
    struct battle_state *state = battle->state;
    struct box reach = reach_of(shell);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const struct player *player = &state->players[i];
        if (player_on_field(player) && owners_are_opposed(state, shell->owner, i) &&
            box_overlaps(reach, box_resized(player->box, player->box.width - 2 * GRAZE))) {
            battle_hit_player(battle, i);
            return true;
        }
    }
    if (!is_player(shell->owner)) {
        return false;
    }
    struct hit hit = {shell->owner, shell->gun >= GUN_HEAVY ? 2 : 1,
                      shell->flown <= battle->tuning->point_blank * UNIT};
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        if (enemy_on_field(&state->enemies[i]) && box_overlaps(reach, state->enemies[i].box)) {
            battle_hit_enemy(battle, i, hit);
            return true;
        }
    }
    if (boss_is_solid(&state->boss) && box_overlaps(reach, state->boss.box)) {
        battle_hit_boss(battle, hit, shell->box);
        return true;
    }
    return false;
}

// Marks the pairs of opposed shells that meet. A boss's shells are too heavy to be shot down.
static void find_collisions(const struct battle *battle, bool spent[BATTLE_SHELL_LIMIT]) {
    const struct battle_state *state = battle->state;
    for (int i = 0; i < state->shell_count; i++) {
        const struct battle_shell *shell = &state->shells[i];
        // The box is large enough that two fast shells cannot pass through each other in one tick.
        struct box reach = box_resized(shell->box, 2 * SHELL_SIDE);
        for (int j = 0; is_player(shell->owner) && !spent[i] && j < state->shell_count; j++) {
            const struct battle_shell *other = &state->shells[j];
            if (!spent[j] && other->owner != OWNER_BOSS &&
                owners_are_opposed(state, shell->owner, other->owner) &&
                box_overlaps(reach, other->box)) {
                spent[i] = spent[j] = true;
                battle_event(battle, BATTLE_SHELLS_COLLIDED, shell->owner, shell->box, 0);
            }
        }
    }
}

void battle_update_shells(const struct battle *battle) {
    struct battle_state *state = battle->state;
    bool spent[BATTLE_SHELL_LIMIT] = {0};
    for (int i = 0; i < state->shell_count; i++) {
        struct battle_shell *shell = &state->shells[i];
        shell->box.x += shell->velocity.x;
        shell->box.y += shell->velocity.y;
        shell->flown += abs(shell->velocity.x) + abs(shell->velocity.y);
    }
    find_collisions(battle, spent);
    int kept = 0;
    for (int i = 0; i < state->shell_count; i++) {
        struct battle_shell shell = state->shells[i];
        if (!spent[i] && !hits_tank(battle, &shell) && !hits_ground(battle, &shell)) {
            state->shells[kept++] = shell;
        }
    }
    state->shell_count = kept;
}
