#include "games/fighter/ai/deluxe/hands.h"

#include <string.h>

#include "games/fighter/rules/deluxe/combat/actions.h"
#include "games/fighter/rules/deluxe/combat/commands.h"

enum {
    PATIENCE_TICKS = 70,
    SPARE_TICKS = 5,   // A blow from a jump comes this long before its last chance.
    ANSWER_TICKS = 24, // A press that has started nothing after this long has failed.
};

// These are the places of the stick, one for each tick, as the digits of a number pad for a fighter
// who faces right. The button comes with the last.
static const char *const motions[] = {
    [MOTION_NONE] = "5",
    [MOTION_FORWARD] = "6",
    [MOTION_DOWN_FORWARD] = "3",
    [MOTION_QUARTER_FORWARD] = "2236",
    [MOTION_QUARTER_BACK] = "2214",
    [MOTION_ZIGZAG] = "6223",
    [MOTION_HALF_BACK] = "63214",
    [MOTION_DOUBLE_QUARTER] = "236236",
};

static const char *const shortcut_places[] = {"", "5", "6", "2", "4"};

static const char *places_of(const struct deluxe_move *move, bool shortcuts) {
    if (shortcuts && move->shortcut != SHORTCUT_NONE) {
        return shortcut_places[move->shortcut];
    }
    bool crouches = move->motion == MOTION_NONE && move->stance == STANCE_CROUCHING;
    return crouches ? "2" : motions[move->motion];
}

int fighter_deluxe_motion_ticks(const struct deluxe_move *move, bool shortcuts) {
    return (int)strlen(places_of(move, shortcuts)) - 1;
}

static unsigned held_at(char place, int way) {
    int column = (place - '1') % 3;
    return (place <= '3' ? HELD_DOWN : 0) |
           (column == 1 ? 0 : (unsigned)deluxe_held_towards(column == 2 ? way : -way));
}

static unsigned button_of(const struct deluxe_move *move, bool shortcuts) {
    return shortcuts && move->shortcut != SHORTCUT_NONE ? SPECIAL_BUTTON
           : move->button == PRESS_HEAVY                ? HEAVY_BUTTON
                                                        : LIGHT_BUTTON;
}

// A blow from a jump is held back as long as it can be, since a late one leaves time to follow it
// up.
static bool is_time_to_strike(const struct deluxe_fighter_state *state,
                              const struct deluxe_content *content, int player,
                              const struct deluxe_move *move, const struct deluxe_observation *foe,
                              int lead) {
    int age = fighter_deluxe_forecast(state, content, player, move, foe, lead);
    if (age < 0 || move->dive.y) {
        return age >= 0;
    }
    return age == move->startup &&
           (foe->y < 0 ||
            fighter_deluxe_forecast(state, content, player, move, foe, lead + SPARE_TICKS) < 0);
}

enum cue {
    CUE_WAIT,
    CUE_GO,
    CUE_GIVE_UP,
};

// Says whether it is time to ask for the next move.
static enum cue find_cue(const struct hands *hands, const struct deluxe_fighter_state *state,
                         const struct deluxe_content *content, int player,
                         const struct deluxe_observation *foe) {
    const struct deluxe_body *body = &state->bodies[player];
    const struct move_list *list = deluxe_move_list(state, content, player);
    const struct deluxe_move *current = deluxe_current_move(state, content, player);
    int index = hands->route.moves[hands->step];
    const struct deluxe_move *move = &list->moves[index];
    int lead = fighter_deluxe_motion_ticks(move, hands->shortcuts);
    bool follows = hands->step > 0;
    if (follows && current && body->contact == CONTACT_NONE) {
        return CUE_WAIT;
    }
    if ((follows && hands->contact_ago == 0) ||
        !fighter_deluxe_has_means(state, content, player, move)) {
        return CUE_GIVE_UP;
    }
    if (follows && current && current->again == index) {
        return hands->contact_ago > hands->confirm ? CUE_GO : CUE_WAIT;
    }
    if (follows && current && !deluxe_airborne(body) &&
        fighter_deluxe_cancels_into(current, move)) {
        return CUE_GO;
    }
    if (move->stance == STANCE_AIR) {
        if (!deluxe_airborne(body)) {
            return body->action == BODY_SQUAT ? CUE_WAIT : CUE_GIVE_UP;
        }
        return is_time_to_strike(state, content, player, move, foe, lead) ? CUE_GO : CUE_WAIT;
    }
    int busy = fighter_deluxe_ticks_to_recover(body, list);
    if (busy < 0 || busy + state->hit_stop + state->freeze > lead + 3) {
        return CUE_WAIT;
    }
    bool juggles = follows && foe->action == BODY_FALL;
    return juggles && fighter_deluxe_forecast(state, content, player, move, foe, lead) < 0
               ? CUE_WAIT
               : CUE_GO;
}

// Returns true if the move that was asked for has started.
static bool has_begun(const struct hands *hands, const struct deluxe_body *body) {
    return body->move == hands->route.moves[hands->step] && body->age == 0;
}

unsigned fighter_deluxe_work_hands(struct hands *hands, const struct deluxe_fighter_state *state,
                                   const struct deluxe_content *content, int player,
                                   const struct deluxe_observation *foe) {
    const struct deluxe_body *body = &state->bodies[player];
    if (hands->tick > 0 && has_begun(hands, body)) {
        hands->step++;
        hands->tick = hands->waited = 0;
    }
    bool touched = body->move != NO_MOVE && body->contact != CONTACT_NONE && hands->step > 0;
    hands->contact_ago += hands->contact_ago > 0 || touched;
    if (hands_are_busy(hands) && hands->tick == 0) {
        enum cue cue = find_cue(hands, state, content, player, foe);
        hands->waited += state->hit_stop + state->freeze == 0;
        if (cue == CUE_GIVE_UP || hands->waited > PATIENCE_TICKS) {
            hands->route.count = 0;
        }
        if (cue != CUE_GO) {
            return 0;
        }
    }
    if (!hands_are_busy(hands) || hands->tick > ANSWER_TICKS ||
        (hands->tick > 0 && deluxe_is_reeling(body))) {
        hands->route.count = 0;
        return 0;
    }
    const struct deluxe_move *move =
        &deluxe_move_list(state, content, player)->moves[hands->route.moves[hands->step]];
    const char *places = places_of(move, hands->shortcuts);
    int last = (int)strlen(places) - 1;
    int tick = hands->tick++;
    if (tick > last + 4 && deluxe_is_free(body)) {
        hands->route.count = 0;
        return 0;
    }
    unsigned stick =
        held_at(places[tick < last ? tick : last], deluxe_way_to_opponent(state, player));
    return stick | (tick == last ? button_of(move, hands->shortcuts) : 0);
}
