// Starts and arranges deluxe fights for the suites of the rules.
#pragma once

#include "games/fighter/content/deluxe/move_reader.h"
#include "games/fighter/content/library.h"
#include "games/fighter/rules/deluxe/combat/movement.h"
#include "support/matches.h"
#include "support/testing.h"

extern const struct game fighter_game;

// Player 1 starts on the left, so these are its forward and back, and player 2's back and forward.
enum {
    RIGHT = HELD_RIGHT,
    LEFT = HELD_LEFT,
    DOWN = HELD_DOWN,
    UP = HELD_UP,
};

struct fight {
    struct match *match;
    struct deluxe_fighter_state *state;
    const struct deluxe_content *content;
    struct deluxe_body *one, *two;
    unsigned other; // Player 2 holds this.
    uint64_t seen;  // This has a bit for each kind of event so far.
};

static inline void fight_finish(struct fight *fight) {
    match_destroy(fight->match);
}

// Declares a fight that is freed at the end of its scope.
#define FIGHT __attribute__((cleanup(fight_finish))) struct fight

static inline struct fight fight_of(struct match *match) {
    struct deluxe_fighter_state *state = matches_state(match);
    return (struct fight){match, state, match->content, &state->bodies[0],
                          .two = &state->bodies[1]};
}

static inline struct fight fight_start(struct match_setup setup, const char *options) {
    g_autofree char *all = g_strconcat("rules=deluxe ", options, NULL);
    return fight_of(matches_start(&fighter_game, setup, g_strstrip(all)));
}

static inline void fight_step(struct fight *fight, struct controls controls[MAX_PLAYERS]) {
    struct events events;
    match_step(fight->match, controls, &events);
    for (int i = 0; i < events.count; i++) {
        fight->seen |= UINT64_C(1) << events.list[i].kind;
    }
    const char *broken =
        fight->match->rule_set->rules->check_invariants(fight->state, fight->content);
    if (broken) {
        fail_msg("%s at tick %d", broken, fight->match->progress.tick);
    }
}

// Plays some ticks with no computer player.
static inline void fight_hold(struct fight *fight, int ticks, unsigned held) {
    for (int tick = 0; tick < ticks; tick++) {
        fight_step(fight, (struct controls[]){{.held = held}, {.held = fight->other}});
    }
}

static inline bool fight_saw(const struct fight *fight, int event) {
    return fight->seen >> event & 1;
}

static inline void fight_await(struct fight *fight, int phase) {
    for (int tick = 0; fight->state->phase != phase; tick++) {
        assert_true(tick < 2 * DELUXE_ROUND_TICKS);
        fight_hold(fight, 1, 0);
    }
}

static inline const struct move_list *fight_list(const struct fight *fight, int player) {
    return deluxe_move_list(fight->state, fight->content, player);
}

// Leaves this many units between the edges of the bodies, with player 2 in the corner or not.
static inline void fight_place(struct fight *fight, int gap, bool cornered) {
    int widths = (fight_list(fight, 0)->body.width + fight_list(fight, 1)->body.width) / 2;
    fight->two->x = cornered ? WALL_X : 0;
    fight->one->x = fight->two->x - (widths + gap) * SUBUNITS;
}

// Returns a fight that has begun between two people.
static inline struct fight fight_between(const char *first, const char *second, int gap) {
    g_autofree char *options = g_strdup_printf("fighter1=%s fighter2=%s", first, second);
    struct fight fight = fight_start((struct match_setup){.players = 2, .seed = 1}, options);
    fight_await(&fight, DELUXE_FIGHT);
    fight_place(&fight, gap, false);
    return fight;
}

// Moves the stick through the digits of a number pad, `ticks` at each, and then adds the button.
static inline void fight_enter(struct fight *fight, const char *places, int ticks,
                               unsigned button) {
    static const unsigned sticks[] = {DOWN | LEFT, DOWN,      DOWN | RIGHT, LEFT,      0,
                                      RIGHT,       UP | LEFT, UP,           UP | RIGHT};
    unsigned stick = 0;
    for (; *places; places++) {
        stick = sticks[*places - '1'];
        fight_hold(fight, places[1] ? ticks : ticks - 1, stick);
    }
    fight_hold(fight, 1, stick | button);
}

// Returns the id of the player's move, or "".
static inline const char *fight_move(const struct fight *fight, int player) {
    const struct deluxe_move *move = deluxe_current_move(fight->state, fight->content, player);
    return move ? move->id : "";
}

static inline int fight_damage(const struct fight *fight, int player) {
    return fight_list(fight, player)->body.health - fight->state->bodies[player].health;
}

static inline const struct roster *fight_roster(void) {
    return fighter_newest_roster(collection_library(matches_collection(), &fighter_game), "deluxe");
}
