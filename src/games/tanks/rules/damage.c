#include "games/tanks/rules/damage.h"

#include "games/tanks/rules/flags.h"
#include "games/tanks/rules/placing.h"
#include "games/tanks/rules/score.h"

static void respawn(const struct step_context *context, int player) {
    struct tank *tank = &context->state->tanks[player];
    tanks_send_to_start(context, player);
    tank->shield_left = context->tuning->shield_ticks;
    tanks_add_event(context, TANKS_RESPAWNED, player, tank->box, 0);
}

void tanks_take_hit(const struct step_context *context, int player) {
    struct tanks_state *state = context->state;
    struct tank *tank = &state->tanks[player];
    tanks_add_event(context, TANKS_HIT, player, tank->box,
                    tanks_award(context, !player, AWARD_HIT));
    state->tanks[!player].hits++;
    state->stop_left = context->tuning->hit_stop_ticks;
    tank->moving = false;
    if (state->flag_mode) {
        tanks_drop_flag(context, player);
    } else if (tank->lives == 0) {
        tank->out = true;
        return;
    } else {
        tank->lives--;
    }
    tank->wreck_left = context->tuning->wreck_ticks + tanks_respawn_delay(state, context->tuning);
    if (tank->wreck_left == 0) {
        respawn(context, player);
    }
}

void tanks_update_wreck(const struct step_context *context, int player) {
    struct tank *tank = &context->state->tanks[player];
    if (tank->wreck_left > 0 && --tank->wreck_left == 0) {
        respawn(context, player);
    }
}
