#include "games/dodger/rules/steering.h"

// The target is held this far left of and above a finger, so that the finger does not hide it.
static const struct vec finger_offset = {60, 30};

// Returns the joystick's push. Its length is at most 1, so that a diagonal is no faster.
static struct vec joystick_direction(struct dodger *dodger, const struct dodger_tuning *tuning,
                                     const struct controls *controls) {
    unsigned held = controls->held;
    struct vec lean = {(double)controls->axis_x / AXIS_FULL, (double)controls->axis_y / AXIS_FULL};
    if (controls->axis_x != 0 || controls->axis_y != 0 || !(held & HELD_DIRECTIONS)) {
        dodger->joystick_ticks = 0;
        return vec_length(lean) > 1 ? vec_unit(lean) : lean;
    }
    lean = (struct vec){!!(held & HELD_RIGHT) - !!(held & HELD_LEFT),
                        !!(held & HELD_DOWN) - !!(held & HELD_UP)};
    double share = (dodger->joystick_ticks + 2.0) / (tuning->joystick_ramp_ticks + 2);
    dodger->joystick_ticks += dodger->joystick_ticks < tuning->joystick_ramp_ticks;
    return vec_scale(vec_unit(lean), share);
}

// Moves one coordinate without leaving the field. A target that a pointer has left outside may come
// back, but may go no further out.
static double push_within(double from, double by, double size) {
    return clamp(from + by, fmin(from, 0), fmax(from, size));
}

// Returns one coordinate of a finger's target. If there are walls, the offset fades near the far
// edge, which the player could otherwise never reach.
static double beside_finger(double finger, double offset, double size, bool walled) {
    return finger - (walled ? fmin(offset, (size - finger) / 2) : offset);
}

void dodger_steer(struct dodger *dodger, const struct dodger_tuning *tuning,
                  const struct controls *controls) {
    struct vec push =
        vec_scale(joystick_direction(dodger, tuning, controls), tuning->joystick_speed);
    struct vec target = {
        push_within(dodger->target.x, push.x, DODGER_WIDTH) +
            controls->move_x * tuning->pointer_speed,
        push_within(dodger->target.y, push.y, DODGER_HEIGHT) +
            controls->move_y * tuning->pointer_speed,
    };
    if (controls->touching) {
        struct vec finger = controls_touch_point(controls, DODGER_WIDTH, DODGER_HEIGHT);
        target.x = beside_finger(finger.x, finger_offset.x, DODGER_WIDTH, tuning->walled);
        target.y = beside_finger(finger.y, finger_offset.y, DODGER_HEIGHT, tuning->walled);
    }
    if (tuning->walled) {
        target.x = clamp(target.x, tuning->radius, DODGER_WIDTH - tuning->radius);
        target.y = clamp(target.y, tuning->radius, DODGER_HEIGHT - tuning->radius);
    }
    dodger->target = target;
    dodger->moved = vec_scale(vec_sub(target, dodger->at), tuning->chase);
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
