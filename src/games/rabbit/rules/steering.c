#include "games/rabbit/rules/steering.h"

#include "games/rabbit/rules/lane_choice.h"
#include "games/rabbit/rules/rows.h"

// Returns the lane that the controls ask for. Only a new press or touch counts, so a resting finger
// or a held button never undoes a push of the joystick.
static int read_lane(struct rabbit *rabbit, const struct controls *controls) {
    unsigned pressed = controls->held & ~rabbit->was_held;
    rabbit->was_held = controls->held;
    int named = rabbit_named_lane(controls, pressed, &rabbit->touched_lane);
    return named >= 0 ? named : rabbit_pushed_lane(pressed, rabbit->lane);
}

void rabbit_steer(const struct step_context *context, int player, const struct controls *controls) {
    struct rabbit *rabbit = &context->state->rabbits[player];
    int from = rabbit->lane;
    rabbit->lane = read_lane(rabbit, controls);
    if (rabbit->lane == from) {
        return;
    }
    rabbit_report(context, RABBIT_MOVED, player, rabbit->lane, from);
    const struct row *row = rabbit_next_row(context->state, context->tuning);
    double close =
        context->tuning->close_ticks * rabbit_stage(context->tuning, context->state->stage)->speed;
    if (row && pattern_has(row->pattern, from) && row->y > STRIKE_Y - close &&
        rabbit->invulnerable_left == 0) {
        rabbit->dodged_row = row->number;
        rabbit->dodged_lane = from;
    }
}
