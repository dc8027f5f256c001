// Works out which one input of a device a person has just pushed and let go, for the wizard.
//
// Whatever behaves unlike a switch is ignored from then on: an input that stays on, an axis that
// swings from end to end as a trigger does, and one that flickers.
#pragma once

#include "config/binding.h"
#include "input/device.h"

enum {
    // Each key, then each end of each axis.
    LEARNER_INPUTS = KEY_CNT + 2 * ABS_CNT,
};

struct learner_input {
    bool on, ignored;
    int pushes, ticks; // during this gesture: how many, and the longest
    int run;           // the ticks of the latest
    int rested;        // ticks since it, or the other end of its axis, was on
};

// Starts as {0}.
struct learner {
    struct learner_input inputs[LEARNER_INPUTS];
    int quiet_ticks;
};

void learner_handle(struct learner *learner, const struct device_info *info,
                    const struct device_event *event);

// Once a tick. Returns true, and the input, when a push has ended.
bool learner_step(struct learner *learner, struct source *source);

bool learner_is_on(const struct learner *learner, struct source source);

// Whether something is pushed at this moment.
bool learner_is_busy(const struct learner *learner);
