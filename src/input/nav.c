#include "input/nav.h"

enum {
    REPEAT_DELAY = 26,
    REPEAT_PERIOD = 10,
    ROLL_PER_STEP = 120,
};

void nav_read(struct nav *nav, const struct controls *controls, double width, double height) {
    unsigned directions = controls->held & HELD_DIRECTIONS;
    unsigned before = nav->last.held & HELD_DIRECTIONS;
    nav->pressed = controls->held & ~nav->last.held;
    nav->held_ticks = directions && directions == before
                          ? clamp_int(nav->held_ticks + 1, 0, REPEAT_DELAY + 1)
                          : 0;
    if (nav->held_ticks == REPEAT_DELAY) {
        nav->held_ticks -= REPEAT_PERIOD;
        nav->pressed |= directions;
    }

    nav->rolled_x += controls->move_x;
    nav->rolled_y += controls->move_y;
    unsigned rolled = controls_directions(nav->rolled_x, nav->rolled_y, ROLL_PER_STEP);
    if (rolled || nav->pressed) {
        nav->rolled_x = nav->rolled_y = 0;
    }
    nav->pressed |= rolled;

    nav->tapped = controls->touching && !nav->last.touching;
    nav->tap = controls_touch_point(controls, width, height);
    nav->last = *controls;
}

void nav_stop_repeating(struct nav *nav) {
    nav->held_ticks = REPEAT_DELAY + 1;
}

struct nav nav_either(const struct nav navs[MAX_PLAYERS]) {
    struct nav either = navs[navs[1].tapped];
    either.pressed = navs[0].pressed | navs[1].pressed;
    return either;
}

int nav_step(const struct nav *nav) {
    return !!(nav->pressed & (HELD_RIGHT | HELD_DOWN)) - !!(nav->pressed & (HELD_LEFT | HELD_UP));
}

bool nav_confirms(const struct nav *nav) {
    return nav->pressed & (HELD_BUTTON1 | HELD_START);
}

bool nav_goes_back(const struct nav *nav) {
    return nav->pressed & HELD_BUTTON2;
}
