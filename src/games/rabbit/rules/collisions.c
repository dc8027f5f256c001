#include "games/rabbit/rules/collisions.h"

#include "games/rabbit/rules/rows.h"
#include "games/rabbit/rules/scoring.h"

static void eat_treat(const struct step_context *context, int player, struct row *row) {
    struct rabbit *rabbit = &context->state->rabbits[player];
    if (row->treat == TREAT_NONE || row->eaten[player] || row->treat_lane != rabbit->lane ||
        fabs(row->y + TREAT_LEAD - BURROW_Y) >= TREAT_REACH) {
        return;
    }
    row->eaten[player] = true;
    if (row->treat == TREAT_PEACH && rabbit->lives < context->tuning->lives) {
        rabbit->lives++;
        rabbit_report(context, RABBIT_GAINED_LIFE, player, rabbit->lane, 0);
    } else {
        rabbit_award(context, RABBIT_ATE, player, rabbit->lane,
                     row->treat == TREAT_PEACH ? context->tuning->peach_points
                                               : context->tuning->carrot_points);
    }
    rabbit_add_combo(context, player, context->tuning->treat_combo);
}

static void take_hit(const struct step_context *context, int player, const struct row *row) {
    struct rabbit *rabbit = &context->state->rabbits[player];
    // The rows do not stop while a rival is playing, because that would spoil the rival's timing.
    if (rabbit_players_left(context->state) == 1) {
        context->state->hit_stop_left = context->tuning->hit_stop_ticks;
    }
    rabbit->lives--;
    rabbit->combo = 0;
    rabbit->invulnerable_left = context->tuning->invulnerable_ticks;
    rabbit->hit_row = row->number;
    rabbit->hit_stage = context->state->stage;
    rabbit->since_hit = 0;
    rabbit_report(context, context->tuning->impact_tick > 0 ? RABBIT_SWING_BEGAN : RABBIT_STRUCK,
                  player, rabbit->lane, 0);
}

void rabbit_collide(const struct step_context *context, int player, struct row *row,
                    double previous_y) {
    const struct rabbit_tuning *tuning = context->tuning;
    struct rabbit *rabbit = &context->state->rabbits[player];
    eat_treat(context, player, row);
    if (row->y <= STRIKE_Y || previous_y >= tuning->harmless_y || rabbit->hit_row == row->number) {
        return;
    }
    if (row->y >= tuning->harmless_y) {
        rabbit_score_passed_row(context, player);
    } else if (pattern_has(row->pattern, rabbit->lane)) {
        if (rabbit->invulnerable_left == 0) {
            take_hit(context, player, row);
        }
    } else if (rabbit->dodged_row == row->number && previous_y <= STRIKE_Y) {
        rabbit_award(context, RABBIT_DODGED, player, rabbit->dodged_lane, tuning->close_points);
        rabbit_add_combo(context, player, tuning->close_combo);
    }
}

void rabbit_step_invulnerability(const struct step_context *context) {
    const struct row *row = rabbit_next_row(context->state, context->tuning);
    // The count waits at 1 while a row is striking.
    int least = row && row->y > STRIKE_Y;
    for (int player = 0; player < context->state->players; player++) {
        struct rabbit *rabbit = &context->state->rabbits[player];
        rabbit->invulnerable_left -= rabbit->invulnerable_left > least;
    }
}
