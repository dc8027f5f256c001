// From a stick and buttons to the attack that a player wants.
#include "games/fighter/rules/rules.h"

enum {
    MOTION_TICKS = 16,
    TAP_TICKS = 14,
};

static unsigned without_opposites(unsigned held) {
    static const unsigned pairs[] = {HELD_LEFT | HELD_RIGHT, HELD_UP | HELD_DOWN};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        held &= (held & pairs[i]) == pairs[i] ? ~pairs[i] : ~0U;
    }
    return held & (HELD_DIRECTIONS | ALL_BUTTONS);
}

// Down, then forward. A quick hand may skip the diagonal between them.
static bool rolled_quarter_circle(const struct body *body) {
    int forward = (int)held_towards(body->facing);
    bool ended = false;
    for (int ago = 0; ago < MOTION_TICKS; ago++) {
        int stick = body->pad.sticks[ago];
        if (ended && stick == HELD_DOWN) {
            return true;
        }
        ended |= stick == forward;
    }
    return false;
}

int fighter_double_tap(const struct body *body) {
    const int *sticks = body->pad.sticks;
    if ((sticks[0] != HELD_LEFT && sticks[0] != HELD_RIGHT) || sticks[1] != 0) {
        return 0;
    }
    int ago = 1;
    while (ago < TAP_TICKS && sticks[ago] == 0) {
        ago++;
    }
    int released = ago;
    while (ago <= TAP_TICKS && sticks[ago] == sticks[0]) {
        ago++;
    }
    // The first push must have been a tap too, and not the end of a walk.
    if (ago == released || ago > TAP_TICKS) {
        return 0;
    }
    return sticks[0] == (int)held_towards(body->facing) ? 1 : -1;
}

static int attack_asked(const struct ring *ring, int player, unsigned pressed) {
    const struct body *body = &ring->state->bodies[player];
    bool down = body->pad.held & HELD_DOWN;
    bool forward = body->pad.held & held_towards(body->facing);
    bool heavy = pressed & BUTTON_HEAVY;
    if (pressed & BUTTON_SPECIAL) {
        return ACTION_SPECIAL;
    }
    if (pressed & BUTTON_THROW) {
        return ACTION_THROW;
    }
    if (body->cool_down == 0 && !body_airborne(body) && rolled_quarter_circle(body)) {
        return ACTION_SPECIAL;
    }
    if (down) {
        return !heavy ? ACTION_LOW_LIGHT : forward ? ACTION_UPPERCUT : ACTION_LOW_HEAVY;
    }
    if (heavy && forward && fighter_in_throw_range(ring, player)) {
        return ACTION_THROW;
    }
    return heavy ? ACTION_HEAVY : ACTION_LIGHT;
}

void fighter_read_pad(const struct ring *ring, int player, unsigned held) {
    struct pad *pad = &ring->state->bodies[player].pad;
    held = without_opposites(held);
    unsigned pressed = held & ~pad->held & ALL_BUTTONS;
    pad->held = (int)held;
    int stick = (int)(held & HELD_DIRECTIONS);
    // Hit-stop does not use up the time for a motion, or for a press that came early.
    bool frozen = ring->state->freeze > 0;
    if (!frozen || stick != pad->sticks[0]) {
        for (int ago = STICK_MEMORY - 1; ago > 0; ago--) {
            pad->sticks[ago] = pad->sticks[ago - 1];
        }
        pad->sticks[0] = stick;
    }
    pad->wanted_ticks -= pad->wanted_ticks > 0 && !frozen;
    if (pressed) {
        pad->wanted = attack_asked(ring, player, pressed);
        pad->wanted_ticks = BUFFER_TICKS;
    }
}
