#include "games/rabbit/rules/steering.h"

#include "games/rabbit/rules/rows.h"

// Returns the lane that the controls ask for. Only a new press or touch counts, so a resting finger
// or a held button never undoes a push of the joystick.
static int read_lane(struct rabbit *rabbit, const struct controls *controls) {
    unsigned pressed = controls->held & ~rabbit->was_held;
    int touched = clamp_int(controls->touch_x * RABBIT_LANES / TOUCH_FULL, 0, RABBIT_LANES - 1);
    bool new_touch = controls->touching && touched != rabbit->touched_lane;
    rabbit->was_held = controls->held;
    rabbit->touched_lane = controls->touching ? touched : -1;
    if (new_touch) {
        return touched;
    }
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        if (pressed & HELD_BUTTON1 << lane) {
            return lane;
        }
    }
    int push = !!(pressed & HELD_RIGHT) - !!(pressed & HELD_LEFT);
    return clamp_int(rabbit->lane + push, 0, RABBIT_LANES - 1);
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
