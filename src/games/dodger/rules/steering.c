#include "games/dodger/rules/steering.h"

// The target is held this far left of and above a finger, so that the finger does not hide it.
static const struct vec finger_offset = {60, 30};

struct vec dodger_joystick_push(const struct controls *controls, int *held_ticks, int ramp_ticks) {
    unsigned held = controls->held;
    struct vec lean = {(double)controls->axis_x / AXIS_FULL, (double)controls->axis_y / AXIS_FULL};
    if (controls->axis_x != 0 || controls->axis_y != 0 || !(held & HELD_DIRECTIONS)) {
        *held_ticks = 0;
        return vec_length(lean) > 1 ? vec_unit(lean) : lean;
    }
    lean = (struct vec){!!(held & HELD_RIGHT) - !!(held & HELD_LEFT),
                        !!(held & HELD_DOWN) - !!(held & HELD_UP)};
    double share = (*held_ticks + 2.0) / (ramp_ticks + 2);
    *held_ticks += *held_ticks < ramp_ticks;
    return vec_scale(vec_unit(lean), share);
}

// Moves one coordinate without leaving the field. A target that a pointer has left outside may come
// back, but may go no further out.
static double push_within(double from, double by, double size) {
    return clamp(from + by, fmin(from, 0), fmax(from, size));
}

double dodger_beside_finger(double finger, double offset, double size, bool walled) {
    return finger - (walled ? fmin(offset, (size - finger) / 2) : offset);
}

void dodger_steer(struct dodger *dodger, const struct dodger_tuning *tuning,
                  const struct controls *controls) {
    struct vec push = vec_scale(
        dodger_joystick_push(controls, &dodger->joystick_ticks, tuning->joystick_ramp_ticks),
        tuning->joystick_speed);
    struct vec target = {
        push_within(dodger->target.x, push.x, DODGER_WIDTH) +
            controls->move_x * tuning->pointer_speed,
        push_within(dodger->target.y, push.y, DODGER_HEIGHT) +
            controls->move_y * tuning->pointer_speed,
    };
    if (controls->touching) {
        struct vec finger = controls_touch_point(controls, DODGER_WIDTH, DODGER_HEIGHT);
        target.x = dodger_beside_finger(finger.x, finger_offset.x, DODGER_WIDTH, tuning->walled);
        target.y = dodger_beside_finger(finger.y, finger_offset.y, DODGER_HEIGHT, tuning->walled);
    }
    if (tuning->walled) {
        target.x = clamp(target.x, tuning->radius, DODGER_WIDTH - tuning->radius);
        target.y = clamp(target.y, tuning->radius, DODGER_HEIGHT - tuning->radius);
    }
    dodger->target = target;
    dodger->moved = vec_scale(vec_sub(target, dodger->at), tuning->chase);
    dodger->at = vec_add(dodger->at, dodger->moved);
}

bool dodger_pressed(const struct controls *controls, bool *was_firing, int *lifted_ticks) {
    bool firing = controls->held & HELD_BUTTON1;
    bool pressed = firing && !*was_firing;
    int lifted = *lifted_ticks;
    *was_firing = firing;
    *lifted_ticks = controls->touching ? 0 : lifted + (lifted <= DODGER_TAP_TICKS);
    return pressed || (controls->touching && lifted > 0 && lifted <= DODGER_TAP_TICKS);
}
