#include "games/rabbit/rules/scoring.h"

void rabbit_award(const struct step_context *context, enum rabbit_event kind, int player, int lane,
                  int points) {
    struct rabbit *rabbit = &context->state->rabbits[player];
    rabbit->score += points * rabbit_multiplier(rabbit);
    rabbit_report(context, kind, player, lane, points * rabbit_multiplier(rabbit));
}

void rabbit_add_combo(const struct step_context *context, int player, int combo) {
    struct rabbit *rabbit = &context->state->rabbits[player];
    int before = rabbit_multiplier(rabbit);
    int most = context->tuning->top_multiplier * COMBO_PER_MULTIPLIER - 1;
    rabbit->combo = clamp_int(rabbit->combo + combo, 0, most);
    rabbit->rows_without_risk = 0;
    if (rabbit_multiplier(rabbit) > before) {
        rabbit_report(context, RABBIT_MULTIPLIED, player, rabbit->lane, rabbit_multiplier(rabbit));
    }
}

void rabbit_score_passed_row(const struct step_context *context, int player) {
    struct rabbit *rabbit = &context->state->rabbits[player];
    rabbit_award(context, RABBIT_PASSED, player, rabbit->lane, context->tuning->row_points);
    if (++rabbit->rows_without_risk > context->tuning->combo_grace_rows && rabbit->combo > 0) {
        rabbit->combo--;
    }
}
