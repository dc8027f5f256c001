#include "games/rabbit/rules/deluxe/steering.h"

#include "games/rabbit/rules/deluxe/drops.h"
#include "games/rabbit/rules/lane_choice.h"

_Static_assert(SHOT_LIMIT >= MAX_PLAYERS * (1 + SHOT_TICKS / THROW_TICKS),
               "every throw finds a free slot");

static void hop(const struct deluxe_tick *tick, int player, int lane) {
    struct rabbit_deluxe_state *state = tick->state;
    struct rabbit_player *rabbit = &state->rabbits[player];
    struct strike next = rabbit_next_strike(&state->boards[rabbit_board_of(state, player)],
                                            rabbit_round(state, tick->content)->beat, state->clock);
    if (next.lanes & 1 << rabbit->lane && rabbit->invulnerable_left == 0 &&
        next.time - state->clock <= tick->content->tuning.close_ticks) {
        rabbit->dodged_strike = next.time;
    }
    rabbit_emit(tick, ON_HOP, player, (struct vec){lane, 0}, rabbit->lane);
    rabbit->lane = lane;
}

static void throw_carrot(const struct deluxe_tick *tick, int player) {
    struct rabbit_deluxe_state *state = tick->state;
    struct rabbit_player *rabbit = &state->rabbits[player];
    struct vec at = {rabbit->lane, 0};
    if (rabbit->throw_wait > 0 || state->step != STEP_PLAY ||
        rabbit_round(state, tick->content)->kind == ROUND_BONUS) {
        return;
    }
    rabbit->throw_wait = THROW_TICKS;
    if (rabbit->carrots == 0) {
        rabbit_emit(tick, ON_EMPTY, player, at, 0);
        return;
    }
    struct rabbit_shot *shot = state->boards[rabbit_board_of(state, player)].shots;
    while (shot->ticks_left > 0) {
        shot++;
    }
    *shot = (struct rabbit_shot){player, rabbit->lane, SHOT_TICKS};
    rabbit->carrots--;
    rabbit->throws++;
    rabbit_emit(tick, ON_THROW, player, at, 0);
}

void rabbit_hop_or_throw(const struct deluxe_tick *tick, int player,
                         const struct controls *controls, unsigned pressed) {
    struct rabbit_player *rabbit = &tick->state->rabbits[player];
    // In a duel, each player's board is one half of the field.
    struct controls own = *controls;
    own.touch_x = tick->state->duel ? 2 * own.touch_x - player * TOUCH_FULL : own.touch_x;
    int named = rabbit_named_lane(&own, pressed, &rabbit->touched_lane);
    int lane = named >= 0 ? named : rabbit_pushed_lane(pressed, rabbit->lane);
    // A joystick that brushes a corner on its way sideways must not waste a carrot.
    bool up = pressed & HELD_UP && !(controls->held & (HELD_LEFT | HELD_RIGHT));
    // Choosing the rabbit's own burrow throws too, but only under the tiger, where it is no waste.
    int tiger_lane = tick->state->boards[rabbit_board_of(tick->state, player)].tiger.lane;
    bool throws = up || pressed & HELD_BUTTON4 || (named == rabbit->lane && named == tiger_lane);
    if (lane != rabbit->lane) {
        hop(tick, player, lane);
    }
    if (throws) {
        throw_carrot(tick, player);
    }
}
