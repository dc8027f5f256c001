#include "games/tanks/rules/campaign.h"

#include "games/tanks/rules/placing.h"
#include "games/tanks/rules/powerups.h"
#include "games/tanks/rules/score.h"

void tanks_begin_stage(const struct step_context *context, int stage) {
    struct tanks_state *state = context->state;
    const struct stage *plan = &context->content->stages[stage];
    int shift = (int)context->content->difficulty - SKILL_GOOD;
    struct tank *computer = &state->tanks[1];
    state->stage = state->map = stage;
    state->stage_ticks = 0;
    state->skill = (enum skill)clamp_int((int)plan->skill + shift, SKILL_BEGINNER, SKILL_BEST);
    *computer = tanks_new_tank(context->tuning);
    computer->lives = plan->lives;
    for (int power = 0; power < POWER_KINDS; power++) {
        for (int i = 0; i < plan->powers[power]; i++) {
            tanks_give_power(computer, context->tuning, (enum power)power);
        }
    }
    tanks_reset_field(context);
    tanks_add_event(context, TANKS_STAGE_BEGAN, 0, state->tanks[0].box, 0);
}

void tanks_clear_stage(const struct step_context *context) {
    struct tanks_state *state = context->state;
    tanks_award_stage_bonuses(context);
    tanks_add_event(context, TANKS_STAGE_CLEARED, 0, state->tanks[0].box, 0);
    if (state->stage + 1 == context->content->map_count) {
        state->winner = 1;
    } else {
        tanks_give_power(&state->tanks[0], context->tuning, POWER_LIFE);
        state->break_left = STAGE_BREAK_TICKS + STAGE_READY_TICKS;
    }
}

void tanks_update_break(const struct step_context *context, bool skip_pressed) {
    struct tanks_state *state = context->state;
    // Fire skips the tally, but not in the first moments, when the player is still firing.
    bool seen = state->break_left < STAGE_READY_TICKS + STAGE_BREAK_TICKS - 2 * TICKS_PER_SECOND;
    if (skip_pressed && seen && state->break_left > STAGE_READY_TICKS) {
        state->break_left = STAGE_READY_TICKS + 1;
    }
    if (--state->break_left == STAGE_READY_TICKS) {
        tanks_begin_stage(context, state->stage + 1);
    }
}
