// Starts and arranges battles for the deluxe suites of tanks. Positions are the top-left corners of
// things, in field units.
#pragma once

#include <string.h>

#include "games/tanks/rules/deluxe/field/ground.h"
#include "support/matches.h"
#include "support/testing.h"

extern const struct game tanks_game;

// These point to the match under test. Starting a match destroys the one before.
static struct match *match;
static struct battle_state *state;
static struct battle_content *content;
static struct player *one, *two;
static struct events events;            // Those of the last tick.
static int counted[BATTLE_EVENT_KINDS]; // How many of each there have been in the match.

static inline void adopt(struct match *started) {
    match_destroy(match);
    match = started;
    state = matches_state(match);
    content = match->content;
    one = &state->players[0];
    two = &state->players[1];
    memset(counted, 0, sizeof(counted));
}

static inline void start(struct match_setup setup, const char *options) {
    g_autofree char *all = g_strconcat("rules=deluxe ", options, NULL);
    adopt(matches_start(&tanks_game, setup, g_strstrip(all)));
}

static inline struct battle_stage *stage(void) {
    return &content->stages[state->stage];
}

static inline struct battle *battle(void) {
    static struct battle context;
    context = (struct battle){state, content, content->tuning, stage(), &events};
    return &context;
}

// Holds these HELD_ bits for each player who is not a bot, and checks the invariants in every tick.
static inline void hold(int ticks, unsigned first, unsigned second) {
    for (int tick = 0; tick < ticks; tick++) {
        struct controls controls[MAX_PLAYERS] = {{.held = first}, {.held = second}};
        match_play_bots(match, controls);
        match_step(match, controls, &events);
        for (int i = 0; i < events.count; i++) {
            counted[events.list[i].kind]++;
        }
        const char *broken = match->rule_set->rules->check_invariants(state, content);
        if (broken) {
            fail_msg("%s, seed %d: %s", stage()->map.name, (int)match->setup.seed, broken);
        }
    }
}

static inline struct box square_at(int x, int y, int side) {
    return (struct box){x * UNIT, y * UNIT, side * UNIT, side * UNIT};
}

// Starts play on ground that is bare except for the base and its wall, with no enemy to come for a
// long time. Player 1 is at (100, 300), facing up, with no shield.
static inline void start_bare(int players, const char *options) {
    start((struct match_setup){.players = players, .seed = 1}, options);
    stage()->map = (struct tanks_map){.dry_span = TANK_CELLS};
    battle_lay_ground(battle());
    battle_rebuild_fort(battle(), false);
    state->phase = PHASE_PLAY;
    one->box = square_at(100, 300, 40);
    one->heading = one->gun_heading = CONTROL_UP;
    one->shield_left = two->shield_left = 0;
    // This one waits at its gate, and keeps the stage from ending.
    state->sent = stage()->recruit_count;
    state->enemies[ENEMY_LIMIT - 1] = (struct enemy){.present = state->mode == BATTLE_CAMPAIGN,
                                                     .box = square_at(480, 0, 40),
                                                     .health = 1,
                                                     .age = -100000};
}

static inline void lay(struct grid *ground, int x, int y, int width, int height) {
    grid_add_box(ground, (struct box){x * UNIT, y * UNIT, width * UNIT, height * UNIT});
    battle_lay_ground(battle());
    battle_rebuild_fort(battle(), false);
}

static inline struct enemy *add_enemy(enum enemy_kind kind, int x, int y, int heading) {
    struct enemy *enemy = state->enemies;
    while (enemy->present) {
        enemy++;
    }
    *enemy = (struct enemy){true,
                            kind,
                            square_at(x, y, 40),
                            heading,
                            content->tuning->enemies[kind].health,
                            .cargo = NO_PICKUP};
    return enemy;
}
