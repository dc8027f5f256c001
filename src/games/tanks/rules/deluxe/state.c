#include "games/tanks/rules/deluxe/state.h"

const char *const battle_enemy_names[] = {"scout",   "gunner", "armoured", "sapper",
                                          "skimmer", "mortar", NULL};
const char *const battle_pickup_names[] = {"grow",   "shrink", "life",   "speed", "shell",
                                           "reload", "gun",    "freeze", "bomb",  "fortify",
                                           "mines",  "medal",  NULL};
const char *const battle_landscape_names[] = {"desert", "marsh", "glacier", NULL};
const char *const battle_boss_names[] = {"none", "crawler", "snapper", "colossus", NULL};

void battle_event(const struct battle *battle, enum battle_event kind, int player, struct box at,
                  int value) {
    events_add(battle->events, (struct event){(int)kind, player, box_centre(at), .value = value});
}

bool battle_two_are_playing(const struct battle_state *state) {
    return state->players[0].playing && state->players[1].playing;
}

int battle_pace(const struct battle_state *state, const struct battle_content *content) {
    const struct battle_tuning *tuning = content->tuning;
    return tuning->pace[content->difficulty] + tuning->pace_step * state->stage +
           (battle_two_are_playing(state) ? tuning->pace_for_two : 0);
}

int battle_enemies_present(const struct battle_state *state) {
    int count = 0;
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        count += state->enemies[i].present;
    }
    return count;
}

int battle_enemies_left(const struct battle_state *state, const struct battle_stage *stage) {
    return stage->recruit_count - state->sent + battle_enemies_present(state);
}

bool battle_stage_sends(const struct battle_stage *stage, enum enemy_kind kind) {
    for (int i = 0; i < stage->recruit_count; i++) {
        if (stage->recruits[i].kind == kind) {
            return true;
        }
    }
    return false;
}

int battle_multiplier(const struct player *player, const struct battle_tuning *tuning) {
    return min_int(1 + player->chain / 2, tuning->max_multiplier);
}

struct battle_shell battle_shell_from(struct box tank, int heading, int speed, int owner) {
    // It starts inside the tank, so that it cannot skip a wall that the tank is touching.
    struct box box = box_moved(box_resized(tank, SHELL_SIDE), heading, tank.width / 2 - CELL);
    return (struct battle_shell){box, heading_scaled(heading, distance_per_tick(speed)), heading,
                                 .owner = owner};
}

void battle_add_shell(const struct battle *battle, struct battle_shell shell) {
    struct battle_state *state = battle->state;
    if (state->shell_count < BATTLE_SHELL_LIMIT) {
        state->shells[state->shell_count++] = shell;
    }
}

void battle_add_pickup(const struct battle *battle, int kind, struct box at) {
    struct battle_state *state = battle->state;
    bool is_medal = kind == PICKUP_MEDAL;
    // Medals leave room for power-ups.
    if (state->pickup_count < PICKUP_LIMIT - (is_medal ? 4 : 0)) {
        state->pickups[state->pickup_count++] = (struct pickup){
            kind, box_resized(at, PICKUP_SIDE),
            .ticks_left = is_medal ? battle->tuning->medal_ticks : battle->tuning->power_ticks};
        battle_event(battle, BATTLE_PICKUP_DROPPED, 0, at, kind);
    }
}

int battle_blast_diameter(enum blast_kind kind) {
    static const int diameters[] = {[BLAST_BARREL] = 104,
                                    [BLAST_MORTAR] = 64,
                                    [BLAST_BOMB] = 64,
                                    [BLAST_SAPPER] = 104,
                                    [BLAST_MINE] = 80};
    return diameters[kind];
}

bool battle_add_blast(const struct battle *battle, enum blast_kind kind, struct box at, int fuse,
                      int owner) {
    struct battle_state *state = battle->state;
    if (state->blast_count == BLAST_LIMIT) {
        return false;
    }
    state->blasts[state->blast_count++] = (struct blast){
        kind, box_resized(at, battle_blast_diameter(kind) * UNIT), fuse, .owner = owner};
    battle_event(battle, BATTLE_FUSE_LIT, 0, at, (int)kind);
    return true;
}

bool battle_enemy_lobs(const struct enemy *enemy, const struct battle_tuning *tuning) {
    // The kind of attack is settled when the enemy starts to aim.
    const struct enemy_spec *spec = &tuning->enemies[enemy->kind];
    return enemy->kind == ENEMY_MORTAR && enemy->age + enemy->aim_left < spec->roam_ticks;
}
