#include "games/tanks/rules/score.h"

static int points_for(const struct tanks_state *state, const struct campaign_points *points,
                      enum award award) {
    if (award == AWARD_HIT) {
        return points->hit * ((int)state->skill + 1);
    }
    // The small awards stop with the time bonus, so that a stage is never worth dragging out.
    if (state->stage_ticks >= points->par_seconds * TICKS_PER_SECOND) {
        return 0;
    }
    return award == AWARD_POWERUP ? points->powerup : points->shell_shot_down;
}

int tanks_award(const struct step_context *context, int player, enum award award) {
    struct tanks_state *state = context->state;
    if (!state->campaign || player != 0) {
        return 0;
    }
    int earned = points_for(state, &context->tuning->points, award);
    state->score += earned;
    return earned;
}

void tanks_award_stage_bonuses(const struct step_context *context) {
    struct tanks_state *state = context->state;
    const struct campaign_points *points = &context->tuning->points;
    int seconds_under_par = max_int(points->par_seconds - state->stage_ticks / TICKS_PER_SECOND, 0);
    state->clear_bonus = points->clear * (state->stage + 1);
    state->time_bonus = points->per_second_under_par * seconds_under_par;
    state->unhurt_bonus = state->tanks[1].hits == 0 ? points->unhurt : 0;
    state->score += state->clear_bonus + state->time_bonus + state->unhurt_bonus;
}
