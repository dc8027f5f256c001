#include "games/fighter/rules/deluxe/invariants.h"

#include <stdlib.h>

#include "games/fighter/rules/deluxe/combat/contact.h"
#include "games/fighter/rules/deluxe/combat/movement.h"

static const char *check_body(const struct deluxe_fighter_state *state,
                              const struct deluxe_content *content, int player) {
    const struct deluxe_body *body = &state->bodies[player];
    const struct move_list *list = deluxe_move_list(state, content, player);
    if (abs(body->x) > WALL_X || body->y > 0) {
        return "a fighter is inside a wall or the floor";
    }
    if (body->health < 0 || body->health > list->body.health || body->meter < 0 ||
        body->meter > METER_FULL || body->guard >= GAUGE_FULL || body->daze > GAUGE_FULL) {
        return "health or a gauge is out of range";
    }
    if (body->health == 0 && body->action != BODY_FALL && body->action != BODY_DOWN) {
        return "a fighter with no health is still standing";
    }
    if (deluxe_is_free(body) && body->y < 0) {
        return "a fighter stands in the air";
    }
    if ((body->action == BODY_MOVE) != (body->move != NO_MOVE) || body->move >= list->move_count) {
        return "a fighter's move does not fit the action";
    }
    const struct deluxe_move *holder = deluxe_current_move(state, content, !player);
    if (body->action == BODY_HELD && !(holder && holder->carry_count > 0)) {
        return "a fighter is held by nobody";
    }
    if (body->combo_moves > COMBO_MOVE_LIMIT) {
        return "a combo has gone past its limit";
    }
    return NULL;
}

const char *fighter_deluxe_check_invariants(const void *memory, const void *content) {
    const struct deluxe_fighter_state *state = memory;
    int rounds_to_win = ((const struct deluxe_content *)content)->rounds_to_win;
    if (abs(state->bodies[0].x - state->bodies[1].x) > WIDEST_GAP * SUBUNITS) {
        return "the fighters do not fit on one screen";
    }
    if (state->round < 1 || state->round > 2 * rounds_to_win - 1 ||
        state->bout >= DELUXE_BOUT_COUNT || state->time_left < 0) {
        return "the round, the bout or the clock is out of range";
    }
    const char *broken = check_body(state, content, 0);
    return broken ? broken : check_body(state, content, 1);
}
