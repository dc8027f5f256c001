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

struct vec controls_touch_point(const struct controls *controls, double width, double height) {
    return (struct vec){controls->touch_x * width / TOUCH_FULL,
                        controls->touch_y * height / TOUCH_FULL};
}
