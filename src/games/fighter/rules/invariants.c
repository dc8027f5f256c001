#include "games/fighter/rules/invariants.h"

#include "games/fighter/rules/hitboxes.h"

static const char *check_body(const struct body *body, const struct stats *stats, bool full_moves) {
    int half = stats->width * SUBUNITS / 2;
    if (body->x < half || body->x > FIELD_WIDTH * SUBUNITS - half || body->y > 0) {
        return "a fighter is inside a wall or the floor";
    }
    if (body->health < 0 || body->health > FULL_HEALTH) {
        return "health is out of range";
    }
    if (body->health == 0 && fighter_hurt_box(body, stats).width > 0) {
        return "a fighter with no health is still standing";
    }
    if (body_is_free(body) && body->y < 0) {
        return "a fighter stands in the air";
    }
    bool flying = body->action == ACTION_AIR_LIGHT || body->action == ACTION_AIR_HEAVY;
    if (flying && !body_airborne(body)) {
        return "a fighter flies along the floor";
    }
    if (body->combo > COMBO_LIMIT) {
        return "a combo has passed its limit";
    }
    return !full_moves && body->action > ACTION_LEAP ? "classic has an arcade move" : NULL;
}

const char *fighter_check_invariants(const void *memory, const void *shared) {
    const struct fighter_state *state = memory;
    const struct fighter_content *content = shared;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const char *broken =
            check_body(&state->bodies[player], fighter_stats(state, content, player),
                       content->tuning.full_moves);
        if (broken) {
            return broken;
        }
    }
    if (state->time_left < 0 || state->round >= 2 * content->tuning.rounds_to_win) {
        return "the bout has gone on too long";
    }
    return NULL;
}
