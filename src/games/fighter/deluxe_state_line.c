#include "games/fighter/deluxe_state_line.h"

#include "games/fighter/content/character.h"
#include "games/fighter/content/deluxe/move_reader.h"
#include "games/fighter/rules/deluxe/state.h"

// Actions that are alike share the name that arcade has for them.
static const char *const state_names[BODY_ACTION_COUNT] = {
    [BODY_IDLE] = "idle",     [BODY_FORWARD] = "forward", [BODY_BACK] = "back",
    [BODY_CROUCH] = "crouch", [BODY_RUN] = "dash",        [BODY_BACKSTEP] = "hop",
    [BODY_SQUAT] = "jump",    [BODY_JUMP] = "jump",       [BODY_HOP] = "jump",
    [BODY_LAND] = "idle",     [BODY_ROLL] = "roll",       [BODY_MOVE] = "attack",
    [BODY_BLOCK] = "block",   [BODY_LOW_BLOCK] = "block", [BODY_HIT] = "hit",
    [BODY_GUT_HIT] = "hit",   [BODY_LOW_HIT] = "hit",     [BODY_GUARD_BROKEN] = "guard_broken",
    [BODY_DIZZY] = "dizzy",   [BODY_HELD] = "held",       [BODY_FALL] = "fall",
    [BODY_DOWN] = "down",     [BODY_RISE] = "rise",       [BODY_QUICK_RISE] = "rise",
    [BODY_WIN] = "win",       [BODY_LOSE] = "lose",
};

static const char *const phase_names[] = {"versus", "entrance", "rage",   "call",  "fight",
                                          "finish", "cheer",    "result", "tally", "ending"};

// State lines measure from the left of a screen that is centred on the arena, as arcade's do.
static double line_x(int x) {
    return (double)x / SUBUNITS + FIELD_WIDTH / 2.0;
}

static json_t *describe_shot(const struct deluxe_shot *shot) {
    return shot->live ? json_pack("{s:f, s:f}", "x", line_x(shot->x), "y",
                                  FLOOR + (double)shot->y / SUBUNITS)
                      : json_null();
}

static json_t *describe_player(const struct deluxe_fighter_state *state,
                               const struct deluxe_content *content, int player) {
    const struct deluxe_body *body = &state->bodies[player];
    const struct move_list *list = deluxe_move_list(state, content, player);
    const struct deluxe_move *move = deluxe_current_move(state, content, player);
    // Health is a percentage in every rule set, and is 0 only after a knock-out.
    int health = (body->health * 100 + list->body.health - 1) / list->body.health;
    return json_pack("{s:f, s:f, s:s, s:i, s:i, s:s, s:s?, s:i, s:i, s:i, s:o, s:o, s:f, s:i}", "x",
                     line_x(body->x) - list->body.width / 2.0, "y",
                     FLOOR - list->body.height + (double)body->y / SUBUNITS, "state",
                     health == 0 ? "ko" : state_names[body->action], "health", health, "facing",
                     body->facing, "fighter", content->characters[state->fighters[player]]->id,
                     "move", move ? move->id : NULL, "rounds", state->records[player].rounds,
                     "combo", state->bodies[!player].combo, "cool_down", 0, "shot",
                     describe_shot(&body->shots[0]), "trap", describe_shot(&body->shots[1]),
                     "meter", (double)body->meter / METER_STOCK, "score", state->scores[player]);
}

json_t *fighter_deluxe_describe(const void *memory, const void *content) {
    const struct deluxe_fighter_state *state = memory;
    return json_pack("{s:[o, o], s:f, s:s, s:i, s:i, s:s, s:i, s:b}", "players",
                     describe_player(state, content, 0), describe_player(state, content, 1),
                     "time_left", (double)state->time_left / TICKS_PER_SECOND, "phase",
                     phase_names[state->phase], "round", state->round, "bout", state->bout + 1,
                     "stage", fighter_deluxe_stage_names[state->stage], "score",
                     state->is_ladder ? state->scores[0] : 0, "bonus_round", state->bonus.playing);
}
