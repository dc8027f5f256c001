#include "games/tanks/rules/rules.h"

#include "games/tanks/rules/campaign.h"
#include "games/tanks/rules/damage.h"
#include "games/tanks/rules/driving.h"
#include "games/tanks/rules/flags.h"
#include "games/tanks/rules/placing.h"
#include "games/tanks/rules/powerups.h"
#include "games/tanks/rules/shells.h"

// The choice does not depend on the walls of any map, so a replay outlives a change to the others.
static int pick_random_map(struct rng *rng, const struct tanks_content *content) {
    int map;
    do {
        map = rng_below(rng, content->map_count);
    } while (content->stages && content->stages[map].campaign_only);
    return map;
}

void tanks_start(void *memory, const void *loaded, int players, uint64_t seed) {
    struct tanks_state *state = memory;
    const struct tanks_content *content = loaded;
    struct events ignored = {0};
    struct step_context context = {state, content, content->tuning, &ignored};
    state->rng = rng_seeded(seed, 't');
    state->computer_rng = rng_seeded(seed, 'c');
    state->players = players;
    state->winner = WINNER_NONE;
    state->skill = content->difficulty;
    state->flag_mode = content->mode == MODE_FLAG;
    state->campaign = players == 1 && content->mode == MODE_AUTO && content->stages;
    state->tanks[0] = state->tanks[1] = tanks_new_tank(content->tuning);
    if (state->campaign) {
        tanks_begin_stage(&context, content->first_stage);
    } else {
        state->map = pick_random_map(&state->rng, content);
        tanks_reset_field(&context);
    }
}

static void update_timers(const struct step_context *context, int player) {
    struct tank *tank = &context->state->tanks[player];
    tank->trigger_left -= tank->trigger_left > 0;
    tank->reload_left -= tank->reload_left > 0;
    tank->shield_left -= tank->shield_left > 0;
    tanks_update_wreck(context, player);
}

// Ends the stage or the match if either player has won.
static void check_for_winner(const struct step_context *context) {
    struct tanks_state *state = context->state;
    bool won[MAX_PLAYERS];
    for (int player = 0; player < MAX_PLAYERS; player++) {
        won[player] = state->tanks[!player].out ||
                      state->tanks[player].captures >= context->content->flags_to_win;
    }
    if (!won[0] && !won[1]) {
        return;
    }
    state->shell_count = 0;
    state->tanks[0].moving = state->tanks[1].moving = false;
    if (state->campaign && !won[1]) {
        tanks_clear_stage(context);
    } else if (won[0] && won[1] && !state->campaign) {
        state->winner = WINNER_DRAW;
    } else {
        state->winner = won[1] ? 2 : 1;
    }
}

static void fight(const struct step_context *context, const unsigned held[MAX_PLAYERS]) {
    struct tanks_state *state = context->state;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        // The tanks take turns to go first, so that neither always wins a contested gap.
        int player = (i + state->tick) % MAX_PLAYERS;
        update_timers(context, player);
        if (tank_on_field(&state->tanks[player])) {
            tanks_drive(context, player);
            tanks_resize_if_room(context, player);
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        tanks_pull_trigger(context, player, held[player] & HELD_BUTTON1);
    }
    bool hit[MAX_PLAYERS] = {false};
    tanks_move_shells(context, hit);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (hit[player]) {
            tanks_take_hit(context, player);
        }
    }
    tanks_update_powerups(context);
    if (state->flag_mode) {
        tanks_update_flags(context);
    }
    state->stage_ticks++;
    check_for_winner(context);
}

void tanks_step(void *memory, const void *loaded, const struct controls controls[MAX_PLAYERS],
                struct events *events) {
    struct tanks_state *state = memory;
    const struct tanks_content *content = loaded;
    struct step_context context = {state, content, content->tuning, events};
    if (state->winner != WINNER_NONE) {
        return;
    }
    unsigned held[MAX_PLAYERS] = {controls[0].held, controls[1].held};
    state->tick++;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        tanks_read_controls(&state->tanks[player], content->tuning, held[player]);
    }
    if (state->stop_left > 0) {
        state->stop_left--;
    } else if (state->break_left > 0) {
        tanks_update_break(&context, held[0] & HELD_BUTTON1);
    } else {
        fight(&context, held);
    }
}

struct game_status tanks_status(const void *memory) {
    const struct tanks_state *state = memory;
    struct game_status status = {state->winner != WINNER_NONE, state->winner,
                                 .scores = {state->score}, .unranked = !state->campaign};
    for (int player = 0; status.unranked && player < MAX_PLAYERS; player++) {
        const struct tank *tank = &state->tanks[player];
        status.scores[player] = state->flag_mode ? tank->captures : tank->hits;
    }
    return status;
}
