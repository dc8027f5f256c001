#include "games/rabbit/rules/scoring.h"

void rabbit_award(const struct rabbit_tick *tick, enum rabbit_event kind, int player, int lane,
                  int points) {
    struct rabbit *rabbit = &tick->state->rabbits[player];
    rabbit->score += points * rabbit_multiplier(rabbit);
    rabbit_report(tick, kind, player, lane, points * rabbit_multiplier(rabbit));
}

void rabbit_add_combo(const struct rabbit_tick *tick, int player, int combo) {
    struct rabbit *rabbit = &tick->state->rabbits[player];
    int before = rabbit_multiplier(rabbit);
    int most = tick->tuning->top_multiplier * COMBO_PER_MULTIPLIER - 1;
    rabbit->combo = clamp_int(rabbit->combo + combo, 0, most);
    rabbit->rows_without_risk = 0;
    if (rabbit_multiplier(rabbit) > before) {
        rabbit_report(tick, RABBIT_MULTIPLIED, player, rabbit->lane, rabbit_multiplier(rabbit));
    }
}

void rabbit_score_passed_row(const struct rabbit_tick *tick, int player) {
    struct rabbit *rabbit = &tick->state->rabbits[player];
    rabbit_award(tick, RABBIT_PASSED, player, rabbit->lane, tick->tuning->row_points);
    if (++rabbit->rows_without_risk > tick->tuning->combo_grace_rows && rabbit->combo > 0) {
        rabbit->combo--;
    }
}
