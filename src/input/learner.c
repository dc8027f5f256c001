#include "input/learner.h"

#include <glib.h>
#include <stdlib.h>

#include "base/controls.h"

enum {
    QUIET_TICKS = 6, // A push has ended when every input has been off for this long.
    STUCK_TICKS = 3 * TICKS_PER_SECOND,
    RETRY_TICKS = TICKS_PER_SECOND / 3,
    FLICKER_LIMIT = 5,               // A bouncing switch makes no more pushes than this.
    TIE_TICKS = 2,                   // Pushes that differ by no more than this are equally long.
    LOW_END = -AXIS_FULL * 98 / 100, // A switch that poses as an axis gets at least this far.
    NEAR_CENTRE = AXIS_FULL / 5,
    CENTRED_TICKS =
        2 * TICKS_PER_SECOND, // Nobody holds a trigger at half its travel for this long.
};

static struct learner_input *axis_end(struct learner *learner, int axis, int sign) {
    return &learner->inputs[KEY_CNT + 2 * axis + (sign > 0)];
}

static void set_on(struct learner_input *input, bool on) {
    input->pushes += on && !input->on;
    input->run = input->on ? input->run : 0;
    input->on = on;
}

static bool could_be_trigger(int axis) {
    return axis > ABS_Y && (axis < ABS_HAT0X || axis > ABS_HAT0Y);
}

// A joystick reaches its low end from the centre, or jumps there. Only a trigger creeps out of it.
static void follow_axis(struct learner *learner, int code, int lean) {
    struct learner_axis *axis = &learner->axes[code];
    axis->lean = lean;
    axis->has_left_low_end |= lean > -AXIS_PRESS;
    axis->is_trigger |= could_be_trigger(code) && !axis->has_left_low_end && lean > LOW_END;
}

void learner_handle(struct learner *learner, const struct device_info *info,
                    const struct device_event *event) {
    if (event->kind == DEVICE_KEY && event->code >= 0 && event->code < KEY_CNT &&
        event->value < 2) {
        set_on(&learner->inputs[event->code], event->value);
    } else if (event->kind == DEVICE_AXIS && event->code >= 0 && event->code < ABS_CNT) {
        struct learner_input *low = axis_end(learner, event->code, -1);
        struct learner_input *high = axis_end(learner, event->code, 1);
        int lean = device_lean(info, event->code, event->value);
        follow_axis(learner, event->code, lean);
        int push = controls_push(lean, high->on - low->on);
        set_on(low, push < 0);
        set_on(high, push > 0);
    }
}

static struct source source_of(int index) {
    int end = index - KEY_CNT;
    return end < 0 ? (struct source){EV_KEY, index, 0}
                   : (struct source){EV_ABS, end / 2, end % 2 ? 1 : -1};
}

static bool is_hat(struct source source) {
    return source.type == EV_ABS && source.code >= ABS_HAT0X && source.code <= ABS_HAT3Y;
}

// Picks the input that was held longest, because a joystick brushes the diagonals on its way. Of
// inputs that moved together, keys and hats are the real ones, and a later axis only mirrors them.
static bool pick_input(const struct learner *learner, struct source *source) {
    int longest = -TIE_TICKS - 1;
    for (int i = 0; i < LEARNER_INPUTS; i++) {
        const struct learner_input *input = &learner->inputs[i];
        bool replaces_mirror = longest >= 0 && source->type == EV_ABS && is_hat(source_of(i)) &&
                               !is_hat(*source) && input->ticks >= longest - TIE_TICKS;
        // A spike on an axis is over within a tick, but a real push is not.
        bool real = input->pushes && !input->ignored && (i < KEY_CNT || input->ticks > 1);
        // A trigger's axis moves for longer than its key is down.
        real &= i < KEY_CNT || longest < 0 || source->type != EV_KEY ||
                !could_be_trigger(source_of(i).code);
        if (real && (input->ticks > longest + TIE_TICKS || replaces_mirror)) {
            longest = input->ticks;
            *source = source_of(i);
        }
    }
    return longest >= 0;
}

bool learner_is_on(const struct learner *learner, struct source source) {
    return learner
        ->inputs[source.type == EV_KEY ? source.code
                                       : KEY_CNT + 2 * source.code + (source.sign > 0)]
        .on;
}

bool learner_is_busy(const struct learner *learner) {
    for (int i = 0; i < LEARNER_INPUTS; i++) {
        if (learner->inputs[i].on && !learner->inputs[i].ignored) {
            return true;
        }
    }
    return false;
}

static void ignore_odd_inputs(struct learner *learner) {
    for (int axis = 0; axis < ABS_CNT; axis++) {
        struct learner_input *low = axis_end(learner, axis, -1);
        struct learner_input *high = axis_end(learner, axis, 1);
        // A joystick that springs back past the centre touches the far end only for a moment.
        bool swings = low->ticks > TIE_TICKS && high->ticks > TIE_TICKS;
        bool flickers = low->pushes + high->pushes > FLICKER_LIMIT;
        struct learner_axis *state = &learner->axes[axis];
        state->centred =
            abs(state->lean) < NEAR_CENTRE ? MIN(state->centred + 1, CENTRED_TICKS) : 0;
        state->is_trigger =
            (state->is_trigger || (could_be_trigger(axis) && low->on && low->ignored)) &&
            state->centred < CENTRED_TICKS;
        low->ignored = high->ignored =
            low->ignored || high->ignored || swings || flickers || state->is_trigger;
    }
    for (int i = 0; i < LEARNER_INPUTS; i++) {
        struct learner_input *input = &learner->inputs[i];
        input->run += input->on;
        input->ticks = input->on && input->run > input->ticks ? input->run : input->ticks;
        input->rested =
            input->on || (i >= KEY_CNT && learner->inputs[i ^ 1].on) ? 0 : input->rested + 1;
        // An input that has come to rest gets another chance, since it may only have been held too
        // long.
        if (input->ignored && input->rested > RETRY_TICKS) {
            *input = (struct learner_input){0};
        }
        input->ignored |= input->ticks > STUCK_TICKS;
    }
}

bool learner_step(struct learner *learner, struct source *source) {
    ignore_odd_inputs(learner);
    learner->quiet_ticks = learner_is_busy(learner) ? 0 : learner->quiet_ticks + 1;
    if (learner->quiet_ticks < QUIET_TICKS) {
        return false;
    }
    bool found = pick_input(learner, source);
    for (int i = 0; i < LEARNER_INPUTS; i++) {
        struct learner_input *input = &learner->inputs[i];
        input->pushes = input->ticks = 0;
    }
    return found;
}
