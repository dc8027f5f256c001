#include "games/tanks/ai/deluxe/sight.h"

#include <stdlib.h>

#include "games/tanks/rules/deluxe/actors/boss.h"
#include "games/tanks/rules/deluxe/field/ground.h"

enum {
    ATTENTION = 380 * UNIT, // A shell that is farther away than this is no worry yet.
    FOR_EVER = 600,
    LANE_TICKS = 50,
    BOSS_TO_BASE = 50,
};

static void add_danger(struct sight *sight, struct danger danger) {
    if (sight->danger_count < SEEN_DANGER_LIMIT) {
        sight->dangers[sight->danger_count++] = danger;
    }
}

static void see_shell(struct sight *sight, const struct battle_state *state, struct box me,
                      const struct battle_shell *shell, int from) {
    if (box_distance(me, shell->box) > ATTENTION) {
        return;
    }
    int flight = FOR_EVER;
    if (shell->heading != NO_HEADING) {
        int room = grid_free_distance(&state->iron, shell->box, shell->heading, FIELD);
        room = grid_free_distance(&state->wood, shell->box, shell->heading, room);
        flight = room / abs(shell->velocity.x + shell->velocity.y);
    }
    add_danger(sight,
               (struct danger){shell->box, shell->velocity, from, from + flight, shell->heading});
}

static void see_enemy(struct sight *sight, const struct battle_state *state,
                      const struct battle_content *content, struct box me,
                      const struct enemy *enemy) {
    const struct battle_stage *stage = &content->stages[state->stage];
    const struct enemy_spec *spec = &content->tuning->enemies[enemy->kind];
    if (enemy->age >= 0 && battle_enemy_is_hidden(enemy, stage)) {
        return;
    }
    // In the dark its lamps show where it is and which way it goes, but not what it is.
    enum enemy_kind kind = battle_light_on(state, stage, enemy) > 0 ? enemy->kind : ENEMY_SCOUT;
    const struct distances *way = kind == ENEMY_SKIMMER ? &stage->by_water : &stage->by_land;
    struct cell place = {enemy->box.x / LANE * LANE_CELLS, enemy->box.y / LANE * LANE_CELLS};
    int to_base = min_int(distance_at(way, place), 100);
    sight->targets[sight->target_count++] =
        (struct target){enemy->box, heading_scaled(enemy->heading, enemy->moved), enemy->heading,
                        .to_base = kind == ENEMY_SAPPER ? to_base / 2 : to_base};
    if (enemy->aim_left > 0 && enemy->kind == ENEMY_SAPPER) {
        add_danger(sight, (struct danger){box_resized(enemy->box, 2 * TANK_SIDE),
                                          .from = enemy->aim_left + 10,
                                          .until = enemy->aim_left + 20, .heading = NO_HEADING});
    } else if (enemy->aim_left > 0 && !battle_enemy_lobs(enemy, content->tuning)) {
        struct battle_shell shell =
            battle_shell_from(enemy->box, enemy->heading,
                              spec->shell_speed * battle_pace(state, content) / 100, OWNER_ENEMY);
        see_shell(sight, state, me, &shell, enemy->aim_left);
    }
}

static void see_boss(struct sight *sight, const struct battle_state *state, struct box me) {
    const struct boss *boss = &state->boss;
    if (boss_is_solid(boss)) {
        sight->targets[sight->target_count++] =
            (struct target){boss->box, {0}, CONTROL_DOWN, BOSS_TO_BASE, .is_boss = true};
    }
    int from = battle_boss_aim_left(boss);
    for (int i = 0; i < BOSS_LANES && boss->lanes[i].width > 0; i++) {
        add_danger(sight, (struct danger){boss->lanes[i], .from = from, .until = from + LANE_TICKS,
                                          .heading = NO_HEADING});
    }
    struct battle_shell shots[BOSS_SHOT_LIMIT];
    bool firing = boss->action == BOSS_ATTACKING && !boss_is_submerged(boss);
    int count = battle_boss_is_aiming(boss) || firing ? battle_boss_shots(boss, shots) : 0;
    for (int i = 0; i < count; i++) {
        see_shell(sight, state, me, &shots[i], from);
        // Anyone who has seen a volley expects more than one burst.
        if (boss->attack == ATTACK_VOLLEY) {
            see_shell(sight, state, me, &shots[i], from + BOSS_BURST_TICKS);
            see_shell(sight, state, me, &shots[i], from + 2 * BOSS_BURST_TICKS);
        }
    }
}

static void see_rival(struct sight *sight, const struct battle_state *state,
                      const struct battle_stage *stage, int player) {
    const struct player *rival = &state->players[!player];
    if (player_on_field(rival) && !battle_player_is_hidden(rival, stage)) {
        sight->targets[sight->target_count++] =
            (struct target){rival->box, rival->velocity, .heading = rival->gun_heading};
    }
    for (int i = 0; i < state->mine_count; i++) {
        if (state->mines[i].owner != player) {
            add_danger(sight, (struct danger){state->mines[i].box, .until = FOR_EVER,
                                              .heading = NO_HEADING});
        }
    }
}

void battle_look(struct sight *sight, const struct battle_state *state,
                 const struct battle_content *content, int player) {
    struct box me = state->players[player].box;
    sight->target_count = sight->danger_count = 0;
    for (int i = 0; i < state->blast_count; i++) {
        const struct blast *blast = &state->blasts[i];
        if (blast_hurts_player(state, blast, player)) {
            add_danger(sight, (struct danger){box_resized(blast->box, blast->box.width - CELL),
                                              {0},
                                              blast->fuse_left - 2,
                                              blast->fuse_left + 2,
                                              NO_HEADING});
        }
    }
    for (int i = 0; i < state->shell_count; i++) {
        if (owners_are_opposed(state, state->shells[i].owner, player)) {
            see_shell(sight, state, me, &state->shells[i], 0);
        }
    }
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        if (state->enemies[i].present) {
            see_enemy(sight, state, content, me, &state->enemies[i]);
        }
    }
    if (state->boss.kind != BOSS_NONE) {
        see_boss(sight, state, me);
    }
    if (state->mode != BATTLE_CAMPAIGN) {
        see_rival(sight, state, &content->stages[state->stage], player);
    }
    sight->pickup_count = state->pickup_count;
    for (int i = 0; i < state->pickup_count; i++) {
        sight->pickups[i] = state->pickups[i];
    }
}
