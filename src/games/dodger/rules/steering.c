// Every device moves one target point, and the player's dot chases it.
#include "games/dodger/rules/rules.h"

// So that the finger does not hide the dot.
static const struct vec finger_offset = {60, 30};

// Of length 1 at the most, so that a diagonal is no faster.
static struct vec stick_lean(struct dodger *dodger, const struct dodger_rules *rules,
                             const struct controls *controls) {
    unsigned held = controls->held;
    struct vec lean = {(double)controls->axis_x / AXIS_FULL, (double)controls->axis_y / AXIS_FULL};
    if (controls->axis_x != 0 || controls->axis_y != 0 || !(held & HELD_DIRECTIONS)) {
        dodger->stick_ticks = 0;
        return vec_length(lean) > 1 ? vec_unit(lean) : lean;
    }
    lean = (struct vec){!!(held & HELD_RIGHT) - !!(held & HELD_LEFT),
                        !!(held & HELD_DOWN) - !!(held & HELD_UP)};
    double share = (dodger->stick_ticks + 2.0) / (rules->stick_ramp_ticks + 2);
    dodger->stick_ticks += dodger->stick_ticks < rules->stick_ramp_ticks;
    return vec_scale(vec_unit(lean), share);
}

// A target that a pointer has left outside may come back, but go no further.
static double push_within(double from, double by, double size) {
    return clamp(from + by, fmin(from, 0), fmax(from, size));
}

// Between walls the offset fades near the far edge, which the dot could otherwise never reach.
static double beside_finger(double finger, double offset, double size, bool walled) {
    return finger - (walled ? fmin(offset, (size - finger) / 2) : offset);
}

void dodger_steer(struct dodger *dodger, const struct dodger_rules *rules,
                  const struct controls *controls) {
    struct vec push = vec_scale(stick_lean(dodger, rules, controls), rules->stick_speed);
    struct vec target = {
        push_within(dodger->target.x, push.x, DODGER_WIDTH) +
            controls->move_x * rules->pointer_speed,
        push_within(dodger->target.y, push.y, DODGER_HEIGHT) +
            controls->move_y * rules->pointer_speed,
    };
    if (controls->touching) {
        struct vec finger = controls_touch_point(controls, DODGER_WIDTH, DODGER_HEIGHT);
        target.x = beside_finger(finger.x, finger_offset.x, DODGER_WIDTH, rules->walled);
        target.y = beside_finger(finger.y, finger_offset.y, DODGER_HEIGHT, rules->walled);
    }
    if (rules->walled) {
        target.x = clamp(target.x, rules->radius, DODGER_WIDTH - rules->radius);
        target.y = clamp(target.y, rules->radius, DODGER_HEIGHT - rules->radius);
    }
    dodger->target = target;
    dodger->moved = vec_scale(vec_sub(target, dodger->at), rules->chase);
    dodger->at = vec_add(dodger->at, dodger->moved);
}

bool dodger_read_trigger(struct dodger *dodger, const struct controls *controls) {
    bool firing = controls->held & HELD_BUTTON1;
    bool pressed = firing && !dodger->was_firing;
    int lifted = dodger->lifted_ticks;
    dodger->was_firing = firing;
    dodger->lifted_ticks = controls->touching ? 0 : lifted + (lifted <= DODGER_TAP_TICKS);
    return pressed || (controls->touching && lifted > 0 && lifted <= DODGER_TAP_TICKS);
}
