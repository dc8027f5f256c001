// The course of a match: calls, rounds, bouts and the ladder.
#include "games/fighter/rules/rules.h"

enum {
    SKIP_TICKS = 30, // people are still hammering the buttons when a page comes up
    SLOWNESS = 3,
    ROUND_POINTS = 1000, // times the bout's number
    HEALTH_POINTS = 20,
    SECOND_POINTS = 10,
    PERFECT_POINTS = 2000,
    LADDER_POINTS = 10000,
};

const char *const fighter_stage_names[] = {"auto", "market", "harbour", "roofs", NULL};

const struct fighter_rules fighter_classic = {
    .rounds_to_win = 1,
    .starts = {260, 960},
    .drop = 450,
};

const struct fighter_rules fighter_arcade = {
    .rounds_to_win = 2,
    .starts = {400, 880},
    .wall = 44,
    .full_moves = true,
    .solid = true,
    .calls = true,
    .health_decides = true,
    .ladder = true,
};

void fighter_announce(const struct ring *ring, int kind, int player, int value) {
    const struct body *body = &ring->state->bodies[player];
    struct vec at = {(double)body->x / FINE, FLOOR + (double)body->y / FINE};
    events_add(ring->events, (struct event){kind, player, at, .value = value});
}

int fighter_level(const struct fighter_state *state, const struct fighter_content *content) {
    static const int levels[][BOUT_COUNT] = {{0, 0, 1, 2}, {0, 1, 2, 3}, {2, 3, 4, 4}};
    return state->scored ? levels[content->difficulty][state->bout] : 2 * content->difficulty;
}

// The others in the roster's order, and last the player's own double.
int fighter_ladder_opponent(const struct fighter_content *content, int player_one, int bout) {
    return bout == BOUT_COUNT - 1 ? player_one : (player_one + 1 + bout) % content->shipped;
}

static void begin_phase(const struct ring *ring, int phase) {
    ring->state->phase = phase;
    ring->state->phase_age = 0;
    fighter_announce(ring, FIGHTER_PHASE_BEGAN, 0, phase);
}

static void begin_round(const struct ring *ring) {
    struct fighter_state *state = ring->state;
    const struct fighter_rules *rules = &ring->content->rules;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        state->bodies[player] = (struct body){
            .x = rules->starts[player] * FINE,
            .y = -rules->drop * FINE,
            .facing = player == 0 ? 1 : -1,
            .health = FULL_HEALTH,
            .action = rules->drop > 0 ? ACTION_JUMP : ACTION_IDLE,
            .pad.held = state->bodies[player].pad.held,
        };
    }
    state->round++;
    state->time_left = ROUND_TICKS;
    state->round_winner = WINNER_NONE;
    bool introduced = state->scored && state->round == 1;
    begin_phase(ring, introduced ? PHASE_VERSUS : rules->calls ? PHASE_CALL : PHASE_FIGHT);
}

static void begin_bout(const struct ring *ring) {
    struct fighter_state *state = ring->state;
    const struct fighter_content *content = ring->content;
    state->round = state->bonus = 0;
    state->records[0] = state->records[1] = (struct record){0};
    state->bout_winner = WINNER_NONE;
    begin_round(ring);
    if (state->scored) {
        state->who[1] = content->chosen[1] >= 0
                            ? content->chosen[1]
                            : fighter_ladder_opponent(content, state->who[0], state->bout);
        state->stage = content->stage >= 0 ? content->stage : content->cast[state->who[1]].stage;
    }
}

static void start(void *memory, const void *shared, int players, uint64_t seed) {
    struct fighter_state *state = memory;
    const struct fighter_content *content = shared;
    state->rng = rng_seeded(seed, 'r');
    state->brain.rng = rng_seeded(seed, 'c');
    state->players = players;
    state->winner = WINNER_NONE;
    state->scored = players == 1 && content->rules.ladder && !content->practice;
    state->bout = state->scored ? content->first_bout : 0;
    int first = rng_below(&state->rng, content->shipped);
    int step = 1 + rng_below(&state->rng, content->shipped > 1 ? content->shipped - 1 : 1);
    int stage = rng_below(&state->rng, STAGE_COUNT);
    state->who[0] = content->chosen[0] >= 0 ? content->chosen[0] : first;
    state->who[1] =
        content->chosen[1] >= 0 ? content->chosen[1] : (state->who[0] + step) % content->shipped;
    state->stage = content->stage >= 0 ? content->stage : stage;
    struct events unheard = {0};
    begin_bout(&(struct ring){state, content, &unheard});
}

static int leader(int first, int second) {
    return first > second ? 1 : second > first ? 2 : WINNER_DRAW;
}

static void award_round(struct fighter_state *state, int player) {
    bool perfect = state->bodies[player].health == FULL_HEALTH && state->round_winner > 0;
    state->records[player].rounds++;
    state->records[player].perfects += perfect;
    if (state->scored && player == 0) {
        int points = ROUND_POINTS * (state->bout + 1) + HEALTH_POINTS * state->bodies[0].health +
                     SECOND_POINTS * (state->time_left / TICKS_PER_SECOND) +
                     PERFECT_POINTS * perfect;
        state->bonus += points;
        state->score += points;
    }
}

static void end_round(const struct ring *ring) {
    struct fighter_state *state = ring->state;
    const struct fighter_rules *rules = &ring->content->rules;
    struct body *bodies = state->bodies;
    bool knock_out = bodies[0].health == 0 || bodies[1].health == 0;
    bool judged = knock_out || rules->health_decides;
    state->round_winner = judged ? leader(bodies[0].health, bodies[1].health) : WINNER_DRAW;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        bodies[player].shot.live = false;
        if (!judged) {
            body_begin(&bodies[player], ACTION_KO);
            bodies[player].vx = 0;
        }
        // A drawn round counts for both, so that a bout never has more than three.
        if (state->round_winner == player + 1 || state->round_winner == WINNER_DRAW) {
            award_round(state, player);
        }
    }
    int first = state->records[0].rounds;
    int second = state->records[1].rounds;
    if (first == rules->rounds_to_win || second == rules->rounds_to_win) {
        state->bout_winner = leader(first, second);
        state->winner = state->scored && state->bout_winner == 1 ? WINNER_NONE : state->bout_winner;
    }
    begin_phase(ring, PHASE_FINISH);
}

static void fight(const struct ring *ring) {
    struct fighter_state *state = ring->state;
    state->time_left -= !ring->content->practice;
    fighter_act(ring, 0);
    fighter_act(ring, 1);
    fighter_move_bodies(ring, 1);
    fighter_resolve_strikes(ring);
    for (int player = 0; ring->content->practice && player < MAX_PLAYERS; player++) {
        struct body *body = &state->bodies[player];
        body->health += body->action == ACTION_IDLE && body->age > 40 && body->health < FULL_HEALTH;
    }
    if (state->time_left == 0 || state->bodies[0].health == 0 || state->bodies[1].health == 0) {
        end_round(ring);
    }
}

// Outside the fight, bodies finish what they were doing and nobody is hurt.
static void settle(const struct ring *ring) {
    struct fighter_state *state = ring->state;
    bool calls = ring->content->rules.calls;
    bool slow = calls && state->phase == PHASE_FINISH && state->phase_age <= SLOW_TICKS &&
                state->time_left > 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct body *body = &state->bodies[player];
        if (!slow || state->phase_age % SLOWNESS == 0) {
            fighter_act(ring, player);
        }
        if (calls && state->phase >= PHASE_CHEER && body->action == ACTION_IDLE) {
            body_begin(body, state->round_winner == player + 1 ? ACTION_WIN : ACTION_LOSE);
        }
    }
    fighter_move_bodies(ring, slow ? SLOWNESS : 1);
}

static void advance(const struct ring *ring, bool skipping) {
    struct fighter_state *state = ring->state;
    int age = state->phase_age;
    bool first_call = state->round == 1 && !state->scored;
    if (state->phase == PHASE_VERSUS && (age >= VERSUS_TICKS || skipping)) {
        begin_phase(ring, PHASE_CALL);
    } else if (state->phase == PHASE_CALL && age >= (first_call ? FIRST_CALL_TICKS : CALL_TICKS)) {
        begin_phase(ring, PHASE_FIGHT);
    } else if (state->phase == PHASE_FINISH && age >= FINISH_TICKS) {
        begin_phase(ring, PHASE_CHEER);
    } else if (state->phase == PHASE_CHEER && (age >= CHEER_TICKS || skipping)) {
        if (state->bout_winner == WINNER_NONE) {
            begin_round(ring);
        } else {
            begin_phase(ring, PHASE_RESULT);
        }
    } else if (state->winner != WINNER_NONE) {
        return;
    } else if (state->phase == PHASE_RESULT && (age >= RESULT_TICKS || skipping)) {
        if (state->bout + 1 < BOUT_COUNT) {
            state->bout++;
            begin_bout(ring);
        } else {
            state->score += LADDER_POINTS;
            begin_phase(ring, PHASE_ENDING);
        }
    } else if (state->phase == PHASE_ENDING && (age >= ENDING_TICKS || skipping)) {
        state->winner = 1;
    }
}

static void step(void *memory, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct fighter_state *state = memory;
    struct ring ring = {state, content, events};
    unsigned held[MAX_PLAYERS] = {controls[0].held, controls[1].held};
    if (state->players == 1) {
        int level = fighter_level(state, content);
        held[1] =
            ring.content->practice ? 0 : fighter_think(&state->brain, level, 1, state, content);
    }
    bool skipping = false;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        skipping |= held[player] & ~state->bodies[player].pad.held & BUTTON_LIGHT;
        fighter_read_pad(&ring, player, held[player]);
    }
    if (state->freeze > 0) {
        state->freeze--;
        return;
    }
    state->phase_age++;
    if (state->phase == PHASE_FIGHT) {
        fight(&ring);
    } else {
        settle(&ring);
        advance(&ring, skipping && state->phase_age >= SKIP_TICKS);
    }
}

static struct game_status status(const void *memory) {
    const struct fighter_state *state = memory;
    struct game_status now = {
        state->winner != WINNER_NONE, state->winner, {state->score}, .unranked = !state->scored};
    for (int player = 0; !state->scored && player < MAX_PLAYERS; player++) {
        now.scores[player] = state->records[player].rounds;
    }
    return now;
}

const struct game_rules fighter_game_rules = {
    sizeof(struct fighter_state), start, step, status, fighter_hash, fighter_check,
};
