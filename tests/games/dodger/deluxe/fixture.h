// Starts and stages deluxe matches for the suites in this folder.
#pragma once

#include "games/dodger/dodger.h"
#include "games/dodger/rules/deluxe/geometry.h"
#include "games/dodger/rules/deluxe/tick.h"
#include "support/matches.h"
#include "support/testing.h"

struct game_under_test {
    struct match *match;
    struct deluxe_state *state;
    struct deluxe_content *content;
    struct spark *spark; // This is player 1.
    struct events events;
};

static inline void finish_game(struct game_under_test *game) {
    match_destroy(game->match);
}

#define GAME_UNDER_TEST __attribute__((cleanup(finish_game))) struct game_under_test

static inline struct game_under_test start_game(struct match_setup setup, int wave) {
    g_autofree char *options = g_strdup_printf("rules=deluxe wave=%d", wave);
    struct match *match = matches_start(&dodger_game, setup, options);
    struct deluxe_state *state = matches_state(match);
    return (struct game_under_test){match, state, match->content, .spark = &state->sparks[0]};
}

static inline struct game_under_test start_with_bot(int wave, enum skill skill, uint64_t seed) {
    return start_game(
        (struct match_setup){.players = 1, .seed = seed, .computer = {true}, .skill = skill}, wave);
}

// Starts in the fight of a wave that sends no enemies and no gates, and has no wind or twist.
static inline struct game_under_test start_empty(int wave, int players) {
    struct game_under_test game = start_game((struct match_setup){.players = players}, wave);
    struct deluxe_wave *data = &game.content->waves[wave - 1];
    data->send_count = data->twist_at = 0;
    data->gates = -1;
    data->wind = game.state->wind = (struct vec){0};
    game.state->stage = STAGE_FIGHT;
    return game;
}

static inline void step_with(struct game_under_test *game, struct controls first,
                             struct controls second) {
    struct controls controls[MAX_PLAYERS] = {first, second};
    match_play_bots(game->match, controls);
    match_step(game->match, controls, &game->events);
    const char *broken = game->match->rule_set->rules->check_invariants(game->state, game->content);
    if (broken) {
        fail_msg("tick %d: %s", game->match->progress.tick, broken);
    }
}

static inline void hold(struct game_under_test *game, int ticks, unsigned held) {
    for (; ticks > 0; ticks--) {
        step_with(game, (struct controls){.held = held}, (struct controls){0});
    }
}

// Adds an enemy that can hurt at once.
static inline struct enemy *place_enemy(struct game_under_test *game, enum enemy_kind kind,
                                        struct vec at) {
    struct enemy *enemy = &game->state->enemies[game->state->enemy_count++];
    *enemy = (struct enemy){kind, at, .heading = {1, 0}};
    return enemy;
}

// Adds an open gate that stands across the way of a player who flies left or right.
static inline struct gate *place_gate(struct game_under_test *game, struct vec at) {
    struct gate *gate = &game->state->gates[game->state->gate_count++];
    *gate = (struct gate){at, .axis = {0, 1}, .age = 100};
    return gate;
}

static inline struct vec from_middle(double x, double y) {
    return vec_add(dodger_middle, (struct vec){x, y});
}
