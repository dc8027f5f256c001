#include "games/fighter/ai/deluxe/melons.h"

#include <stdlib.h>

#include "games/fighter/rules/deluxe/bonus.h"

enum {
    STRIKE_HEIGHT = 300, // It hits a melon that has come down to this height.
    STRIKE_GAP = 140,
    SLACK = 45,
    SWING_TICKS = 4,
};

// Returns the ticks until the target comes down to the height of a punch.
static int ticks_to_fall(const struct bonus_target *target) {
    int y = target->y;
    int ticks = 0;
    for (int vy = target->vy; vy < 0 || y < -STRIKE_HEIGHT * SUBUNITS; ticks++) {
        vy += TARGET_GRAVITY;
        y += vy;
    }
    return ticks;
}

unsigned fighter_deluxe_chase_melons(const struct deluxe_ai *ai) {
    const struct deluxe_body *body = ai->body;
    const struct bonus_target *next = NULL;
    for (int i = 0; i < TARGET_LIMIT; i++) {
        const struct bonus_target *target = &ai->state->bonus.targets[i];
        bool wanted = target->kind == TARGET_MELON || target->kind == TARGET_GOLD_MELON;
        if (wanted && target->age >= ai->ability.reaction &&
            target->y < -STRIKE_HEIGHT * SUBUNITS / 2 && (!next || target->age > next->age)) {
            next = target;
        }
    }
    if (!next) {
        return 0;
    }
    int ticks = ticks_to_fall(next);
    int ahead = (next->x + next->vx * ticks - body->x) / SUBUNITS;
    int way = ahead > 0 ? 1 : -1;
    if (abs(ahead) > STRIKE_GAP + SLACK || way != body->facing) {
        return (unsigned)deluxe_held_towards(way);
    }
    if (abs(ahead) < STRIKE_GAP - 2 * SLACK && ticks > 20) {
        return (unsigned)deluxe_held_towards(-way);
    }
    // A slower player is less exact about the moment.
    bool swings = ticks <= SWING_TICKS && !(body->input.held & LIGHT_BUTTON) &&
                  rng_below(ai->rng, ai->ability.reaction) < 3;
    return swings ? LIGHT_BUTTON : 0;
}
