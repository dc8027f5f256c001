#include "games/fighter/render/actor/timing.h"

static bool loops(int action) {
    return action <= ACTION_BACK;
}

// Spreads the pictures from `first` up to `end` evenly over `ticks`.
static int spread(int first, int end, int age, int ticks) {
    return first + clamp_int(age * (end - first) / MAX(ticks, 1), 0, MAX(end - first - 1, 0));
}

// An attack shows the pictures from `strike` up to `recover` for exactly as long as it is active.
static int phased_index(int strike, int recover, int count, const struct move *move, int age) {
    int live_end = move->startup + move->active;
    int index = age < move->startup ? spread(0, strike, age, move->startup)
                : age < live_end    ? spread(strike, recover, age - move->startup, move->active)
                                    : spread(recover, count, age - live_end, move->recovery);
    return MIN(index, count - 1);
}

int fighter_picture_index(const struct animation *animation, const struct move *move, int action,
                          int age) {
    if (action_is_attack(action)) {
        return phased_index(animation->strike, animation->recover, animation->count, move, age);
    }
    int index = age / animation->ticks;
    if (action == ACTION_WIN && index > 0 && animation->count > 1) {
        return 1 + (index - 1) % (animation->count - 1);
    }
    return loops(action) ? index % animation->count : MIN(index, animation->count - 1);
}

int fighter_gif_index(const struct pack *pack, const struct move *move, int action, int age) {
    int shown = fighter_borrowed_action(pack, action);
    const struct gif_animation *animation = &pack->animations[shown];
    int count = animation->gif.count;
    if (animation->has_blow) {
        return phased_index(animation->blow, animation->blow + 1, count, move, age);
    }
    if (action >= ACTION_LIGHT) {
        // The blow is the picture that classic shows as its attack lands, or else the middle one.
        int strike =
            shown == ACTION_ATTACK ? MIN(PACK_STRIKE_AGE / animation->ticks, count - 1) : count / 2;
        return phased_index(strike, strike + 1, count, move, age);
    }
    if (shown != action && (action == ACTION_DOWN || action_is_block(action))) {
        return action == ACTION_DOWN ? count - 1 : 0;
    }
    int index = age / animation->ticks;
    return loops(shown) || shown == ACTION_WIN ? index % count : MIN(index, count - 1);
}
