#include "games/tanks/rules/flags.h"

// A defender respawns beside the flag, so even sides could hold each other off for ever. Hits
// therefore cost more as the match goes on.
int tanks_respawn_delay(const struct tanks_state *state, const struct tanks_tuning *tuning) {
    if (!state->flag_mode) {
        return 0;
    }
    int seconds = state->stage_ticks / tuning->ticks_per_respawn_delay;
    return min_int(seconds, tuning->max_respawn_delay_seconds) * TICKS_PER_SECOND;
}

void tanks_return_flag(struct tanks_state *state, int owner) {
    state->flags[owner] = (struct flag){.box = box_resized(tanks_base(owner), FLAG_SIDE)};
}

void tanks_drop_flag(const struct step_context *context, int carrier) {
    struct flag *flag = &context->state->flags[!carrier];
    if (flag->carried) {
        flag->carried = false;
        flag->return_left = context->tuning->flag_return_ticks;
        tanks_add_event(context, TANKS_FLAG_DROPPED, !carrier, flag->box, 0);
    }
}

static bool touches(const struct tank *tank, struct box box) {
    return tank_on_field(tank) && box_overlaps(tank->box, box);
}

static void update_flag(const struct step_context *context, int owner) {
    struct tanks_state *state = context->state;
    struct flag *flag = &state->flags[owner];
    struct tank *attacker = &state->tanks[!owner];
    if (flag->carried) {
        flag->box = box_resized(attacker->box, FLAG_SIDE);
        if (box_overlaps(flag->box, tanks_base(!owner))) {
            attacker->captures++;
            tanks_add_event(context, TANKS_FLAG_CAPTURED, owner, flag->box, 0);
            if (attacker->captures < context->content->flags_to_win) {
                tanks_return_flag(state, owner);
            }
        }
    } else if (flag->return_left > 0 &&
               (--flag->return_left == 0 || touches(&state->tanks[owner], flag->box))) {
        tanks_add_event(context, TANKS_FLAG_RETURNED, owner, flag->box, 0);
        tanks_return_flag(state, owner);
    } else if (touches(attacker, flag->box)) {
        flag->carried = true;
        flag->return_left = 0;
        tanks_add_event(context, TANKS_FLAG_TAKEN, owner, flag->box, 0);
    }
}

void tanks_update_flags(const struct step_context *context) {
    for (int owner = 0; owner < MAX_PLAYERS; owner++) {
        update_flag(context, owner);
    }
}
