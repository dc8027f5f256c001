// The flag match: each side guards a flag at its base, and carrying the other's home wins.
#include "games/tanks/rules/rules.h"

enum {
    TICKS_PER_DELAY = 20 * TICKS_PER_SECOND,
    TOP_DELAY_SECONDS = 8,
};

// A defender respawns beside the flag, so even sides could hold each other off for ever. Hits
// therefore cost more as the match goes on.
int tanks_respawn_delay(const struct tanks_state *state) {
    int seconds = least(state->stage_ticks / TICKS_PER_DELAY, TOP_DELAY_SECONDS);
    return state->flag_mode ? seconds * TICKS_PER_SECOND : 0;
}

void tanks_flag_home(struct tanks_state *state, int owner) {
    state->flags[owner] = (struct flag){.box = box_resized(tanks_base(owner), FLAG_SIDE)};
}

void tanks_drop_flag(const struct battle *battle, int carrier) {
    struct flag *flag = &battle->state->flags[!carrier];
    if (flag->carried) {
        flag->carried = false;
        flag->return_left = battle->rules->flag_return_ticks;
        battle_report(battle, TANKS_FLAG_DROPPED, !carrier, flag->box, 0);
    }
}

static bool touches(const struct tank *tank, struct box box) {
    return tank_on_field(tank) && box_overlaps(tank->box, box);
}

static void run_flag(const struct battle *battle, int owner) {
    struct tanks_state *state = battle->state;
    struct flag *flag = &state->flags[owner];
    struct tank *raider = &state->tanks[!owner];
    if (flag->carried) {
        flag->box = box_resized(raider->box, FLAG_SIDE);
        if (box_overlaps(flag->box, tanks_base(!owner))) {
            raider->captures++;
            battle_report(battle, TANKS_FLAG_CAPTURED, owner, flag->box, 0);
            if (raider->captures < battle->content->flags_to_win) {
                tanks_flag_home(state, owner);
            }
        }
    } else if (flag->return_left > 0 &&
               (--flag->return_left == 0 || touches(&state->tanks[owner], flag->box))) {
        battle_report(battle, TANKS_FLAG_RETURNED, owner, flag->box, 0);
        tanks_flag_home(state, owner);
    } else if (touches(raider, flag->box)) {
        flag->carried = true;
        flag->return_left = 0;
        battle_report(battle, TANKS_FLAG_TAKEN, owner, flag->box, 0);
    }
}

void tanks_run_flags(const struct battle *battle) {
    for (int owner = 0; owner < MAX_PLAYERS; owner++) {
        run_flag(battle, owner);
    }
}
