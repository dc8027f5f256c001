#include "games/fighter/rules/deluxe/combat/input.h"

#include <string.h>

enum {
    BUFFER_TICKS = 7,   // A press that comes this early still counts.
    TOGETHER_TICKS = 2, // Presses that are this close count as one.
    LINGER_TICKS = 8,   // The stick may have been let go for this long before the button.
    STEP_LIMIT = 4,
};

// These are the places of the stick, as bits of a set.
enum {
    AT_DOWN_BACK = 1 << 0,
    AT_DOWN = 1 << 1,
    AT_DOWN_FORWARD = 1 << 2,
    AT_BACK = 1 << 3,
    AT_MIDDLE = 1 << 4,
    AT_FORWARD = 1 << 5,
    AT_UP_BACK = 1 << 6,
    AT_UP_FORWARD = 1 << 8,
};

// The stick must pass through each step in order, within `ticks`. It may go elsewhere in between.
struct pattern {
    int motion, ticks;
    int steps[STEP_LIMIT];
};

// A worn stick misses diagonals, and a hurried hand misses straights, so most motions have a
// pattern for each.
static const struct pattern patterns[] = {
    {MOTION_QUARTER_FORWARD, 18, {AT_DOWN, AT_FORWARD | AT_UP_FORWARD}},
    {MOTION_QUARTER_FORWARD, 18, {AT_DOWN_BACK, AT_DOWN_FORWARD, AT_FORWARD}},
    {MOTION_QUARTER_BACK, 18, {AT_DOWN, AT_BACK | AT_UP_BACK}},
    {MOTION_QUARTER_BACK, 18, {AT_DOWN_FORWARD, AT_DOWN_BACK, AT_BACK}},
    {MOTION_ZIGZAG, 22, {AT_FORWARD, AT_DOWN | AT_DOWN_BACK, AT_DOWN_FORWARD}},
    // This starts from the middle, so that a quarter circle out of a walk stays a quarter circle.
    {MOTION_ZIGZAG, 18, {AT_MIDDLE, AT_FORWARD, AT_DOWN, AT_FORWARD}},
    {MOTION_HALF_BACK, 30, {AT_FORWARD | AT_DOWN_FORWARD, AT_DOWN | AT_DOWN_BACK, AT_BACK}},
    {MOTION_DOUBLE_QUARTER,
     36,
     {AT_DOWN, AT_DOWN_FORWARD | AT_FORWARD, AT_DOWN | AT_DOWN_BACK, AT_FORWARD | AT_UP_FORWARD}},
};

static const struct pattern double_tap = {
    MOTION_NONE, 20, {AT_MIDDLE, AT_FORWARD, AT_MIDDLE, AT_FORWARD}};

static int place_of(int stick, int way) {
    int row = stick & HELD_DOWN ? 0 : stick & HELD_UP ? 2 : 1;
    int column = stick & deluxe_held_towards(-way) ? 0 : stick & deluxe_held_towards(way) ? 2 : 1;
    return 1 << (row * 3 + column);
}

// The last step must be the last place where the stick was held.
static bool matches(const struct deluxe_input *input, const struct pattern *pattern, int way) {
    int step = STEP_LIMIT - 1;
    while (pattern->steps[step] == 0) {
        step--;
    }
    int ago = 0;
    while (ago < LINGER_TICKS && input->sticks[ago] == 0) {
        ago++;
    }
    if (!(place_of(input->sticks[ago], way) & pattern->steps[step])) {
        return false;
    }
    for (; ago < pattern->ticks && step >= 0; ago++) {
        step -= (place_of(input->sticks[ago], way) & pattern->steps[step]) != 0;
    }
    return step < 0;
}

static int find_motions(const struct deluxe_input *input, int way) {
    int place = place_of(input->sticks[0], way);
    int motions = 1 << MOTION_NONE;
    motions |= (place == AT_FORWARD) << MOTION_FORWARD;
    motions |= (place == AT_DOWN_FORWARD) << MOTION_DOWN_FORWARD;
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        motions |= matches(input, &patterns[i], way) << patterns[i].motion;
    }
    return motions;
}

static int cancel_opposites(int held, int pair) {
    return (held & pair) == pair ? held & ~pair : held;
}

void fighter_deluxe_read_input(struct deluxe_input *input, unsigned controls, int way,
                               bool frozen) {
    int held = (int)controls & (HELD_DIRECTIONS | FIGHT_BUTTONS);
    held = cancel_opposites(cancel_opposites(held, HELD_LEFT | HELD_RIGHT), HELD_UP | HELD_DOWN);
    int fresh = held & ~input->held & FIGHT_BUTTONS;
    input->held = held;
    memmove(input->sticks + 1, input->sticks, STICK_HISTORY - 1);
    input->sticks[0] = (unsigned char)(held & HELD_DIRECTIONS);
    if (fresh) {
        bool together = input->pressed_ticks > BUFFER_TICKS - TOGETHER_TICKS;
        input->pressed = fresh | (together ? input->pressed & held : 0);
        input->pressed_ticks = BUFFER_TICKS;
        input->pressed_stick = held & HELD_DIRECTIONS;
        input->motions = find_motions(input, way);
    } else if (!frozen && input->pressed_ticks > 0 && --input->pressed_ticks == 0) {
        fighter_deluxe_spend_press(input);
    }
}

bool fighter_deluxe_double_tapped(const struct deluxe_input *input, int way) {
    return input->sticks[0] != 0 && input->sticks[1] == 0 && matches(input, &double_tap, way);
}

void fighter_deluxe_spend_press(struct deluxe_input *input) {
    input->pressed = input->pressed_ticks = input->pressed_stick = input->motions = 0;
}
