#include "games/tanks/rules/deluxe/field/flags.h"

enum {
    BATTLE_FLAG_SIDE = 24 * UNIT
};

void battle_return_flag(struct battle_state *state, int owner) {
    state->flags[owner] =
        (struct battle_flag){.box = box_resized(tanks_base(owner), BATTLE_FLAG_SIDE)};
}

static bool touches(const struct player *player, struct box box) {
    return player_on_field(player) && box_overlaps(player->box, box);
}

static void carry(const struct battle *battle, int owner) {
    struct battle_flag *flag = &battle->state->flags[owner];
    struct player *carrier = &battle->state->players[!owner];
    flag->box = box_resized(carrier->box, BATTLE_FLAG_SIDE);
    if (!player_on_field(carrier)) {
        flag->carried = false;
        flag->return_left = battle->tuning->flag_return_ticks;
        battle_event(battle, BATTLE_FLAG_DROPPED, owner, flag->box, 0);
    } else if (box_overlaps(flag->box, tanks_base(!owner))) {
        carrier->score = ++carrier->captures;
        battle_event(battle, BATTLE_FLAG_CAPTURED, owner, flag->box, 0);
        battle_return_flag(battle->state, owner);
    }
}

void battle_update_flags(const struct battle *battle) {
    struct battle_state *state = battle->state;
    for (int owner = 0; owner < MAX_PLAYERS; owner++) {
        struct battle_flag *flag = &state->flags[owner];
        if (flag->carried) {
            carry(battle, owner);
        } else if (flag->return_left > 0 &&
                   (--flag->return_left == 0 || touches(&state->players[owner], flag->box))) {
            battle_event(battle, BATTLE_FLAG_RETURNED, owner, flag->box, 0);
            battle_return_flag(state, owner);
        } else if (touches(&state->players[!owner], flag->box)) {
            flag->carried = true;
            flag->return_left = 0;
            battle_event(battle, BATTLE_FLAG_TAKEN, owner, flag->box, 0);
        }
    }
}
