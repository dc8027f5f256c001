// Plays the deluxe fighters against each other with equal bots, and counts what they do.
#pragma once

#include "engine/match.h"
#include "games/fighter/content/character.h"
#include "games/fighter/options.h"
#include "games/fighter/rules/deluxe/state.h"

// These count the starts and the damage of each of one fighter's moves.
struct move_counts {
    int starts[MOVE_LIST_LIMIT], damage[MOVE_LIST_LIMIT];
};

struct pairing {
    int wins[MAX_PLAYERS], rounds, ticks;
};

static inline void pairing_count(const struct events *events,
                                 const struct deluxe_fighter_state *state, const int *health,
                                 struct move_counts *const counts[MAX_PLAYERS]) {
    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        if (event->kind == DELUXE_MOVE_BEGAN) {
            counts[event->player]->starts[event->value]++;
        } else if (event->kind == DELUXE_HIT) {
            counts[event->player]->damage[event->value] +=
                health[!event->player] - state->bodies[!event->player].health;
        }
    }
}

// Plays one bout for each seed from 1. The fighters change sides after each, and the results and
// counts are in the order of `ids`. The setup gives the deluxe options, the library and the skill.
static inline struct pairing pairing_play(struct match_setup setup,
                                          const char *const ids[MAX_PLAYERS], int bouts,
                                          struct move_counts *const counts[MAX_PLAYERS]) {
    g_autofree struct fighter_options *options = (void *)game_options_copy(setup.options);
    struct pairing pairing = {0};
    setup.options = &options->common;
    setup.players = 2;
    setup.computer[0] = setup.computer[1] = true;
    for (setup.seed = 1; setup.seed <= (uint64_t)bouts; setup.seed++) {
        int side = setup.seed % 2;
        g_strlcpy(options->fighters[side], ids[0], SETTING_TEXT_SIZE);
        g_strlcpy(options->fighters[!side], ids[1], SETTING_TEXT_SIZE);
        struct match *match = match_create_or_default(&setup);
        const struct deluxe_fighter_state *state = match_state(match);
        struct events events;
        while (state->winner == WINNER_NONE) {
            int health[MAX_PLAYERS] = {state->bodies[0].health, state->bodies[1].health};
            struct controls controls[MAX_PLAYERS] = {0};
            match_play_bots(match, controls);
            match_step(match, controls, &events);
            pairing.ticks += state->phase == DELUXE_FIGHT;
            pairing_count(&events, state, health,
                          (struct move_counts *const[]){counts[side], counts[!side]});
        }
        pairing.wins[0] += state->winner == side + 1;
        pairing.wins[1] += state->winner == !side + 1;
        pairing.rounds += state->round;
        match_destroy(match);
    }
    return pairing;
}

// Returns the first fighter's percentage of the bouts that were not drawn.
static inline double pairing_share(struct pairing pairing) {
    return 100.0 * pairing.wins[0] / MAX(pairing.wins[0] + pairing.wins[1], 1);
}

static inline int move_counts_total(const int *counts) {
    int total = 0;
    for (int i = 0; i < MOVE_LIST_LIMIT; i++) {
        total += counts[i];
    }
    return MAX(total, 1);
}
