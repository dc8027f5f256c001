// The race is a tiny game that uses what the shipped games do not use yet: a third rule set with
// rules of its own, two versions of that rule set, and an opponent outside the rules. Holding right
// runs, and the first runner to reach the goal wins.
#pragma once

#include <glib.h>

#include "engine/game.h"

struct race_tuning {
    int goal, stride;
};

struct race_state {
    int places[MAX_PLAYERS];
    int goal;
};

enum race_event {
    RACE_STEPPED,
};

// A test retunes the opponent through this.
static double race_opponent_effort = 0.5;
// The renderer counts the events that it is given here.
static int race_steps_heard;

static void race_start(void *memory, const void *content, int players G_GNUC_UNUSED,
                       uint64_t seed G_GNUC_UNUSED) {
    ((struct race_state *)memory)->goal = ((const struct race_tuning *)content)->goal;
}

static struct game_status race_status(const void *memory) {
    const struct race_state *state = memory;
    bool over = MAX(state->places[0], state->places[1]) >= state->goal;
    int leader = state->places[0] >= state->places[1] ? 1 : 2;
    return (struct game_status){
        over, over ? leader : WINNER_NONE, {state->places[0], state->places[1]}};
}

static void race_step(void *memory, const void *content,
                      const struct controls controls[MAX_PLAYERS], struct events *events) {
    struct race_state *state = memory;
    for (int player = 0; player < MAX_PLAYERS && !race_status(state).over; player++) {
        if (controls[player].held & HELD_RIGHT) {
            state->places[player] += ((const struct race_tuning *)content)->stride;
            events_add(events, (struct event){RACE_STEPPED, player});
        }
    }
}

// In the first two rule sets, player 2 runs backwards, so they cannot be taken for the third.
static void race_step_plain(void *memory, const void *content,
                            const struct controls controls[MAX_PLAYERS], struct events *events) {
    race_step(memory, content, controls, events);
    ((struct race_state *)memory)->places[1]--;
}

static void race_hash(const void *memory, struct hash *hash) {
    const struct race_state *state = memory;
    HASH_INTS(hash, state->places[0], state->places[1], state->goal);
}

static struct controls race_run(struct bot *bot G_GNUC_UNUSED, const void *state G_GNUC_UNUSED,
                                const void *content G_GNUC_UNUSED) {
    return (struct controls){HELD_RIGHT};
}

// The opponent rests for a tick after each step, so that its memory matters.
static struct controls race_oppose(struct bot *bot, const void *state G_GNUC_UNUSED,
                                   const void *content G_GNUC_UNUSED) {
    bool *stepped = bot->memory;
    *stepped = !*stepped && rng_chance(&bot->rng, race_opponent_effort);
    return (struct controls){*stepped ? HELD_RIGHT : 0};
}

static void *race_load(const struct load_request *request,
                       struct problems *problems G_GNUC_UNUSED) {
    static const struct race_tuning versions[] = {{100, 1}, {120, 2}};
    return g_memdup2(&versions[request->version - 1], sizeof(versions[0]));
}

static void race_update(const struct scene *scene G_GNUC_UNUSED, const struct events *events) {
    race_steps_heard += events->count;
}

static const struct game_bot race_bot = {0, race_run};
static const struct game_renderer race_renderer = {.update = race_update};
static const struct game_rules race_plain_rules = {sizeof(struct race_state), race_start,
                                                   race_step_plain, race_status, race_hash};
static const struct game_rules race_deluxe_rules = {sizeof(struct race_state), race_start,
                                                    race_step, race_status, race_hash};

#define RACE_RULE_SET(...)                                                                         \
    &(const struct rule_set) {                                                                     \
        __VA_ARGS__, .closing_ticks = 1, .load = race_load, .unload = g_free, .bot = &race_bot,    \
                     .renderer = &race_renderer                                                    \
    }

static const struct game race_game = {
    .id = "race",
    .options =
        (const struct setting[]){RULES_OPTION("deluxe", "", "arcade", "classic", "deluxe"), {0}},
    .options_size = sizeof(struct game_options),
    .rule_sets =
        (const struct rule_set *const[]){
            RACE_RULE_SET("arcade", 1, .rules = &race_plain_rules),
            RACE_RULE_SET("classic", 1, .rules = &race_plain_rules),
            RACE_RULE_SET("deluxe", 2, .rules = &race_deluxe_rules,
                          .opponent = &(const struct game_bot){sizeof(bool), race_oppose}),
            NULL},
};
