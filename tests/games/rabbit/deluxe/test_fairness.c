// Proves that every sequence of hazards can be survived at 250 ms, and that each hazard is shown
// safely before it can hurt.
#include "games/rabbit/deluxe/game.h"
#include "games/rabbit/rules/deluxe/fairness.h"

enum {
    HISTORY = 32
};

// This player has only a joystick, and sees only the warnings on the burrows, `reaction` ticks
// late. Of two safe burrows it takes either, so it plans nothing ahead.
struct slow_player {
    int reaction, tick, next_push;
    struct strike seen[HISTORY];
    struct rng rng;
};

static unsigned push_of(struct slow_player *player, struct match *match, int index) {
    const struct rabbit_deluxe_state *state = state_of(match);
    int lane = state->rabbits[index].lane;
    player->seen[++player->tick % HISTORY] =
        rabbit_warned_strike(&state->boards[rabbit_board_of(state, index)],
                             rabbit_round(state, match->content)->beat, state->clock);
    // The push is played in the next tick, so a delay of one less is the whole reaction time.
    int lanes = player->seen[(player->tick + HISTORY - player->reaction + 1) % HISTORY].lanes;
    if (!(lanes & 1 << lane) || player->tick < player->next_push) {
        return 0;
    }
    player->next_push = player->tick + FAIR_PUSH_TICKS;
    bool right =
        lane == 0 || (lane == 1 && !(lanes & 4) && (lanes & 1 || rng_chance(&player->rng, 0.5)));
    return right ? HELD_RIGHT : HELD_LEFT;
}

// Plays a round, or one phase of a boss, with two such players. Returns the lives that they lose.
// The tiger is kept as angry, and a duel as full of sent hammers, as the rules allow.
static int lives_lost(const char *options, int round, int phase, int reaction, uint64_t seed) {
    struct match *match = start_deluxe((struct match_setup){.players = 2, .seed = seed}, options);
    struct rabbit_deluxe_state *state = state_of(match);
    struct slow_player players[] = {{reaction, .rng = rng_seeded(seed, 1)},
                                    {reaction, .rng = rng_seeded(seed, 2)}};
    rabbit_begin_round(state, match->content, round);
    for (int tick = 0; tick < 70 * TICKS_PER_SECOND && state->step <= STEP_PLAY && !state->over;
         tick++) {
        state->boss_health *= state->boss_phase >= phase;
        for (int i = 0; i < rabbit_board_count(state) && seed % 2 && tick % 600 == 0; i++) {
            state->boards[i].tiger.anger = ANGER_LIMIT;
            state->boards[i].incoming = state->duel ? INCOMING_LIMIT : 0;
        }
        unsigned first = push_of(&players[0], match, 0);
        matches_hold(match, 1, first, push_of(&players[1], match, 1));
    }
    int lost = state->rabbits[0].lives_lost + state->rabbits[1].lives_lost;
    match_destroy(match);
    return lost;
}

static struct rabbit_rounds *shipped_rounds(void) {
    struct match *match = start_deluxe((struct match_setup){.players = 1}, "");
    const struct rabbit_deluxe_content *content = match->content;
    struct rabbit_rounds *script = g_memdup2(&content->script, sizeof(*script));
    match_destroy(match);
    return script;
}

TEST(a_joystick_and_250_ms_survive_every_stage_boss_and_duel) {
    static const char *const options[] = {"", "difficulty=hard", "difficulty=hard mode=duel"};
    g_autofree struct rabbit_rounds *script = shipped_rounds();
    for (int round = 0; round < script->round_count; round++) {
        const struct rabbit_round *each = &script->rounds[round];
        int ways = each->kind == ROUND_STAGE ? 3 : each->kind == ROUND_BOSS ? 2 : 0;
        for (int way = 0; way < ways * MAX(each->phase_count, 1); way++) {
            for (int seed = 1; seed <= 4; seed++) {
                if (lives_lost(options[way % ways], round, way / ways, FAIR_REACTION_TICKS, seed)) {
                    fail_msg("hit in %s, way %d, seed %d", each->title, way, seed);
                }
            }
        }
    }
}

TEST(a_player_who_needs_400_ms_does_not_survive_the_last_boss) {
    g_autofree struct rabbit_rounds *script = shipped_rounds();
    for (int seed = 1; seed <= 4; seed++) {
        assert_true(lives_lost("", script->round_count - 1, 2, 24, seed) > 0);
    }
}

// Fills `drops` with hammers in a set of lanes, or with a seeker if the set is ALL_LANES + 1.
static int drops_for(int lanes, struct rabbit_drop drops[RABBIT_LANES]) {
    int count = 0;
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        if (lanes & 1 << lane) {
            drops[count++] = (struct rabbit_drop){DROP_HAMMER, .lane = lane};
        }
    }
    if (lanes > ALL_LANES) {
        drops[count++].kind = DROP_SEEKER;
    }
    return count;
}

// Returns the fewest pushes from `lane` to a lane outside the set, or 99.
static int distance_to_safety(int lanes, int lane) {
    int fewest = 99;
    for (int to = 0; to < RABBIT_LANES; to++) {
        fewest = lanes & 1 << to ? fewest : MIN(fewest, ABS(to - lane));
    }
    return fewest;
}

// This test uses no player and no seed. Whatever makes them, the strikes of two beats in a row are
// two sets of lanes, so it tries every pair at every tempo that a round may have.
TEST(the_planner_lets_through_only_the_pairs_of_strikes_that_leave_time) {
    for (int beat = SHORTEST_FAIR_BEAT; beat <= TICKS_PER_SECOND; beat++) {
        // After a rest, the warning alone must leave time for two pushes.
        assert_true(15 + 9 <= beat * 3 / 2 && 15 + 9 <= 2 * beat - STRIKE_TICKS);
        for (int pair = 0; pair < 8 * 9; pair++) {
            int before = pair / 9 == ALL_LANES ? ALL_LANES + 1 : pair / 9;
            int after = pair % 9;
            bool survivable = after != ALL_LANES;
            for (int lane = 0; before && lane < RABBIT_LANES; lane++) {
                int pushes = after > ALL_LANES ? 1 : distance_to_safety(after, lane);
                survivable &= before & 1 << lane || 15 + 9 * (pushes - 1) <= beat - STRIKE_TICKS;
            }
            int planned[PLANNED_BEATS] = {before};
            struct rabbit_drop drops[RABBIT_LANES] = {0};
            int count = drops_for(after, drops);
            bool allowed = rabbit_plan_drops(planned, drops, count, beat);
            // Where two pushes would only just fit, it errs on the player's side.
            assert_true(allowed == survivable || (survivable && beat >= 27 && beat < 30));
        }
    }
}

// Every hurt of a rabbit that keeps still must follow a warning on its burrow.
TEST(each_hazard_comes_first_in_a_lesson_and_warns_250_ms_before_it_hurts) {
    for (int seed = 1; seed <= 3; seed++) {
        struct match *match = start_deluxe((struct match_setup){.players = 1, .seed = seed}, "");
        struct rabbit_deluxe_state *state = state_of(match);
        bool shown[DROP_KINDS] = {0};
        int warned_ticks = 0;
        int hurts = 0;
        while (!state->over) {
            struct rabbit_player *rabbit = &state->rabbits[0];
            struct events events;
            int lanes =
                rabbit_warned_strike(&state->boards[0], rabbit_round(state, match->content)->beat,
                                     state->clock)
                    .lanes;
            warned_ticks = lanes & 1 << rabbit->lane ? warned_ticks + 1 : 0;
            rabbit->lives = 3;
            rabbit->lane = state->clock == 0 ? seed - 1 : rabbit->lane;
            state->boards[0].tiger.anger = seed == 1 ? ANGER_LIMIT : 0;
            state->boss_health *= state->clock % 3000 != 2999;
            match_step(match, (struct controls[MAX_PLAYERS]){0}, &events);
            for (int i = 0; i < events.count; i++) {
                const struct event *event = &events.list[i];
                if (event->kind == ON_STRIKE && !shown[event->value]) {
                    if (!rabbit_is_shielded(state)) {
                        fail_msg("the first %s can hurt", rabbit_drop_traits[event->value].name);
                    }
                    shown[event->value] = true;
                } else if (event->kind == ON_HURT) {
                    assert_true(warned_ticks >= LEAST_WARNING_TICKS && !rabbit_is_shielded(state));
                    hurts++;
                }
            }
        }
        assert_true(state->cleared && hurts > 100);
        for (enum drop_kind kind = DROP_HAMMER; rabbit_is_hazard(kind); kind++) {
            assert_true(shown[kind]);
        }
        match_destroy(match);
    }
}

RUN_TESTS(T(a_joystick_and_250_ms_survive_every_stage_boss_and_duel),
          T(a_player_who_needs_400_ms_does_not_survive_the_last_boss),
          T(the_planner_lets_through_only_the_pairs_of_strikes_that_leave_time),
          T(each_hazard_comes_first_in_a_lesson_and_warns_250_ms_before_it_hurts))
