#include "games/fighter/rules/input.h"

#include "games/fighter/rules/hitboxes.h"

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

// Looks for down and then forward. A quick hand may skip the diagonal between them.
static bool rolled_quarter_circle(const struct body *body) {
    int forward = (int)held_towards(body->facing);
    bool ended = false;
    for (int ago = 0; ago < MOTION_TICKS; ago++) {
        int direction = body->input.directions[ago];
        if (ended && direction == HELD_DOWN) {
            return true;
        }
        ended |= direction == forward;
    }
    return false;
}

int fighter_double_tap(const struct body *body) {
    const int *directions = body->input.directions;
    if ((directions[0] != HELD_LEFT && directions[0] != HELD_RIGHT) || directions[1] != 0) {
        return 0;
    }
    int ago = 1;
    while (ago < TAP_TICKS && directions[ago] == 0) {
        ago++;
    }
    int released = ago;
    while (ago <= TAP_TICKS && directions[ago] == directions[0]) {
        ago++;
    }
    // The first push must have been a tap too, and not the end of a walk.
    if (ago == released || ago > TAP_TICKS) {
        return 0;
    }
    return directions[0] == (int)held_towards(body->facing) ? 1 : -1;
}

static int attack_asked(const struct step_context *context, int player, unsigned pressed) {
    const struct body *body = &context->state->bodies[player];
    bool down = body->input.held & HELD_DOWN;
    bool forward = body->input.held & held_towards(body->facing);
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
    if (heavy && forward && fighter_in_throw_range(context, player)) {
        return ACTION_THROW;
    }
    return heavy ? ACTION_HEAVY : ACTION_LIGHT;
}

void fighter_read_input(const struct step_context *context, int player, unsigned held) {
    struct input_buffer *input = &context->state->bodies[player].input;
    held = without_opposites(held);
    unsigned pressed = held & ~input->held & ALL_BUTTONS;
    input->held = (int)held;
    int direction = (int)(held & HELD_DIRECTIONS);
    // Hit-stop does not use up the time for a motion, or for a press that came early.
    bool frozen = context->state->hit_stop > 0;
    if (!frozen || direction != input->directions[0]) {
        for (int ago = DIRECTION_HISTORY - 1; ago > 0; ago--) {
            input->directions[ago] = input->directions[ago - 1];
        }
        input->directions[0] = direction;
    }
    input->wanted_ticks -= input->wanted_ticks > 0 && !frozen;
    if (pressed) {
        input->wanted = attack_asked(context, player, pressed);
        input->wanted_ticks = BUFFER_TICKS;
    }
}
