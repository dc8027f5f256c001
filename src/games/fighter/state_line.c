#include "games/fighter/state_line.h"

#include "games/fighter/content/load.h"
#include "games/fighter/content/names.h"
#include "games/fighter/rules/state.h"

// Returns the name of the body's action. Actions that are alike share the name that classic has.
static const char *state_name(const struct body *body) {
    int action = body->health == 0                 ? ACTION_KO
                 : action_is_attack(body->action)  ? ACTION_ATTACK
                 : action_is_stunned(body->action) ? ACTION_HIT
                 : action_is_block(body->action)   ? ACTION_BLOCK
                 : action_is_jump(body->action)    ? ACTION_JUMP
                                                   : body->action;
    return fighter_action_names[action];
}

static json_t *describe_player(const struct fighter_state *state,
                               const struct loaded_content *content, int player) {
    const struct body *body = &state->bodies[player];
    const struct stats *stats = fighter_stats(state, &content->rules, player);
    json_t *shot = body->shot.live ? json_pack("{s:f, s:f}", "x", (double)body->shot.x / SUBUNITS,
                                               "y", FLOOR + (double)body->shot.y / SUBUNITS)
                                   : json_null();
    return json_pack("{s:f, s:f, s:s, s:i, s:i, s:s, s:s?, s:i, s:i, s:i, s:o}", "x",
                     (body->x - stats->width * SUBUNITS / 2.0) / SUBUNITS, "y",
                     (double)(body->y + (FLOOR - stats->height) * SUBUNITS) / SUBUNITS, "state",
                     state_name(body), "health", body->health, "facing", body->facing, "fighter",
                     content->characters[state->fighters[player]]->id, "move",
                     action_is_attack(body->action) ? fighter_action_names[body->action] : NULL,
                     "rounds", state->records[player].rounds, "combo", state->bodies[!player].combo,
                     "cool_down", body->cool_down, "shot", shot);
}

json_t *fighter_describe(const void *memory, const void *content) {
    static const char *const phases[] = {"versus", "call",   "fight", "finish",
                                         "cheer",  "result", "ending"};
    const struct fighter_state *state = memory;
    return json_pack("{s:[o, o], s:f, s:s, s:i, s:i, s:s, s:i}", "players",
                     describe_player(state, content, 0), describe_player(state, content, 1),
                     "time_left", (double)state->time_left / TICKS_PER_SECOND, "phase",
                     phases[state->phase], "round", state->round, "bout", state->bout + 1, "stage",
                     fighter_stage_names[state->stage + 1], "score", state->score);
}
