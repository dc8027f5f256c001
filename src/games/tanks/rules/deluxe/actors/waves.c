#include "games/tanks/rules/deluxe/actors/waves.h"

#include "games/tanks/rules/deluxe/field/blasts.h"
#include "games/tanks/rules/deluxe/field/ground.h"

enum {
    LULL_TICKS = 100, // The longest wait for a wave while the field is empty.
    PLATING = 2,      // Plates add this much health.
    RAID_TICKS = 7 * TICKS_PER_SECOND,
    ESCORT_LIMIT = 1,
    AMBUSH_RANGE = 170 * UNIT, // Enemies avoid a gate that has a player this near.
};

static bool is_waiting_for_boss(const struct battle *battle) {
    const struct battle_state *state = battle->state;
    return battle->stage->boss != BOSS_NONE && state->sent == battle->stage->boss_after &&
           state->boss.kind == BOSS_NONE && !state->boss_beaten;
}

bool battle_boss_is_due(const struct battle *battle) {
    return is_waiting_for_boss(battle) && battle_enemies_present(battle->state) == 0;
}

static bool is_free(const struct battle_state *state, struct box gate) {
    for (int i = 0; i < ENEMY_LIMIT; i++) {
        if (state->enemies[i].present && box_overlaps(state->enemies[i].box, gate)) {
            return false;
        }
    }
    return true;
}

static bool is_watched(const struct battle_state *state, struct box gate) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (player_on_field(&state->players[i]) &&
            box_distance(state->players[i].box, gate) < AMBUSH_RANGE) {
            return true;
        }
    }
    return false;
}

static bool has_unwatched_gate(const struct battle *battle) {
    for (int i = 0; i < battle->stage->gate_count; i++) {
        if (!is_watched(battle->state, battle->stage->gates[i])) {
            return true;
        }
    }
    return false;
}

static void send(const struct battle *battle, struct box gate) {
    struct battle_state *state = battle->state;
    const struct recruit *recruit = &battle->stage->recruits[state->sent++];
    // The plated ones are spread evenly through the stage.
    int percent = battle->tuning->plated_step * state->stage +
                  (battle_two_are_playing(state) ? battle->tuning->plated_for_two : 0);
    bool plated = state->sent * percent / 100 > (state->sent - 1) * percent / 100;
    int slot = 0;
    while (state->enemies[slot].present) {
        slot++;
    }
    state->enemies[slot] = (struct enemy){
        .present = true,
        .kind = recruit->kind,
        .box = gate,
        .heading = gate.y < FIELD / 2 ? CONTROL_DOWN : CONTROL_UP,
        .health = battle->tuning->enemies[recruit->kind].health + plated * PLATING,
        .cargo = recruit->cargo,

        .age = -ARRIVAL_TICKS,
    };
    battle_event(battle, BATTLE_GATE_OPENED, 0, gate, slot);
    if (!(state->met & 1U << recruit->kind)) {
        state->met |= 1U << recruit->kind;
        state->truce_left[recruit->kind] = ARRIVAL_TICKS + TRUCE_TICKS;
        battle_event(battle, BATTLE_ENEMY_MET, 0, gate, (int)recruit->kind);
    }
}

static void send_next(const struct battle *battle) {
    struct battle_state *state = battle->state;
    const struct battle_stage *stage = battle->stage;
    bool escorting = state->boss.kind != BOSS_NONE;
    int present = battle_enemies_present(state);
    int room = (escorting ? ESCORT_LIMIT : stage->at_once) +
               (battle_two_are_playing(state) ? battle->tuning->extra_enemies_for_two : 0);
    if (present == 0 && !escorting) {
        state->wave_left = min_int(state->wave_left, LULL_TICKS);
    }
    bool leads = stage->recruits[state->sent].leads_wave;
    if (present >= min_int(room, ENEMY_LIMIT) || (leads && state->wave_left > 0)) {
        return;
    }
    state->gate = (state->gate + 1) % stage->gate_count;
    struct box gate = stage->gates[state->gate];
    if (!is_free(state, gate) || (is_watched(state, gate) && has_unwatched_gate(battle))) {
        return;
    }
    send(battle, gate);
    if (leads && stage->restocks) {
        battle_restock_barrels(battle);
    }
    if (leads) {
        state->wave_left = stage->wave_ticks * 100 / battle_pace(state, battle->content);
    }
}

// Returns the middle of the row that is farthest from every player.
static int safest_row(const struct battle_state *state) {
    int best = 0;
    int widest = -1;
    for (int y = TANK_SIDE; y < FIELD; y += TANK_SIDE) {
        int gap = FIELD;
        for (int i = 0; i < MAX_PLAYERS; i++) {
            int lead = box_lead(box_square(0, y, 0), state->players[i].box, CONTROL_DOWN);
            gap = state->players[i].playing ? min_int(gap, max_int(lead, -lead)) : gap;
        }
        best = gap > widest ? y : best;
        widest = max_int(widest, gap);
    }
    return best;
}

// The first raid falls far from the players, to show what a raid is.
static void call_air_raid(const struct battle *battle) {
    struct battle_state *state = battle->state;
    int victim = state->players[state->raids % 2].playing ? state->raids % 2 : !(state->raids % 2);
    struct box tank = state->players[victim].box;
    int y = state->raids == 0 ? safest_row(state) : tank.y + tank.height / 2;
    bool from_left = state->raids++ % 2 == 0;
    battle_bomb_row(battle, y, from_left);
    battle_event(battle, BATTLE_AIR_RAID, 0, box_square(from_left ? 0 : FIELD, y, 0), from_left);
}

void battle_update_waves(const struct battle *battle) {
    struct battle_state *state = battle->state;
    count_down(&state->wave_left);
    if (state->sent < battle->stage->recruit_count && !is_waiting_for_boss(battle)) {
        send_next(battle);
    }
    bool raided = state->mode == BATTLE_CAMPAIGN
                      ? battle->stage->air_raids
                      : state->stage_ticks > battle->tuning->duel_raid_ticks;
    if (raided && state->stage_ticks % RAID_TICKS == RAID_TICKS / 2) {
        call_air_raid(battle);
    }
}
