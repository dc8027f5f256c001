#include "base/controls.h"

#include <stddef.h>

const char *const control_names[CONTROL_COUNT + 1] = {
    "up",      "down",    "left",    "right", "button1", "button2", "button3",
    "button4", "button5", "button6", "start", "coin",    NULL,
};

unsigned controls_directions(int x, int y, int threshold) {
    return (y <= -threshold ? HELD_UP : 0) | (y >= threshold ? HELD_DOWN : 0) |
           (x <= -threshold ? HELD_LEFT : 0) | (x >= threshold ? HELD_RIGHT : 0);
}

int controls_push(int lean, int before) {
    if (lean >= AXIS_PRESS || lean <= -AXIS_PRESS) {
        return lean > 0 ? 1 : -1;
    }
    return lean * before < AXIS_RELEASE ? 0 : before;
}

struct vec controls_touch_point(const struct controls *controls, double width, double height) {
    return (struct vec){controls->touch_x * width / TOUCH_FULL,
                        controls->touch_y * height / TOUCH_FULL};
}

struct controls controls_merge(struct controls a, struct controls b) {
    struct controls both = b.touching ? b : a;
    both.held = a.held | b.held;
    both.axis_x = clamp_int(a.axis_x + b.axis_x, -AXIS_FULL, AXIS_FULL);
    both.axis_y = clamp_int(a.axis_y + b.axis_y, -AXIS_FULL, AXIS_FULL);
    both.move_x = clamp_int(a.move_x + b.move_x, -MOVE_LIMIT, MOVE_LIMIT);
    both.move_y = clamp_int(a.move_y + b.move_y, -MOVE_LIMIT, MOVE_LIMIT);
    return both;
}

bool controls_equal(const struct controls *a, const struct controls *b) {
    return a->held == b->held && a->axis_x == b->axis_x && a->axis_y == b->axis_y &&
           a->move_x == b->move_x && a->move_y == b->move_y && a->touching == b->touching &&
           a->touch_x == b->touch_x && a->touch_y == b->touch_y;
}
