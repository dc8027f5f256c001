#include "games/rabbit/rules/rules.h"

// What the parts of a step share.
struct play {
    struct rabbit_state *state;
    const struct rabbit_rules *rules;
    struct events *events;
};

static void report(const struct play *play, enum rabbit_event kind, int player, int lane,
                   int value) {
    events_add(play->events,
               (struct event){(int)kind, player, {lane_centre(lane), BURROW_Y}, .value = value});
}

static void award(const struct play *play, enum rabbit_event kind, int player, int lane,
                  int points) {
    struct rabbit *rabbit = &play->state->rabbits[player];
    rabbit->score += points * rabbit_multiplier(rabbit);
    report(play, kind, player, lane, points * rabbit_multiplier(rabbit));
}

static void dare(const struct play *play, int player, int daring) {
    struct rabbit *rabbit = &play->state->rabbits[player];
    int before = rabbit_multiplier(rabbit);
    int most = play->rules->top_multiplier * DARING_PER_STEP - 1;
    rabbit->daring = clamp_int(rabbit->daring + daring, 0, most);
    rabbit->timid_rows = 0;
    if (rabbit_multiplier(rabbit) > before) {
        report(play, RABBIT_MULTIPLIED, player, rabbit->lane, rabbit_multiplier(rabbit));
    }
}

// Only what is new counts, so a resting finger or a held button never undoes a push of the stick.
static int read_lane(struct rabbit *rabbit, const struct controls *controls) {
    unsigned pressed = controls->held & ~rabbit->was_held;
    int touched = clamp_int(controls->touch_x * RABBIT_LANES / TOUCH_FULL, 0, RABBIT_LANES - 1);
    bool new_touch = controls->touching && touched != rabbit->touched_lane;
    rabbit->was_held = controls->held;
    rabbit->touched_lane = controls->touching ? touched : -1;
    if (new_touch) {
        return touched;
    }
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        if (pressed & HELD_BUTTON1 << lane) {
            return lane;
        }
    }
    int push = !!(pressed & HELD_RIGHT) - !!(pressed & HELD_LEFT);
    return clamp_int(rabbit->lane + push, 0, RABBIT_LANES - 1);
}

static void steer(const struct play *play, int player, const struct controls *controls) {
    struct rabbit *rabbit = &play->state->rabbits[player];
    int from = rabbit->lane;
    rabbit->lane = read_lane(rabbit, controls);
    if (rabbit->lane == from) {
        return;
    }
    report(play, RABBIT_MOVED, player, rabbit->lane, from);
    const struct row *row = rabbit_next_row(play->state, play->rules);
    double close = play->rules->close_ticks * rabbit_stage(play->rules, play->state->stage)->speed;
    if (row && pattern_has(row->pattern, from) && row->y > STRIKE_Y - close &&
        rabbit->safe_left == 0) {
        rabbit->dodged_row = row->number;
        rabbit->dodged_lane = from;
    }
}

static void feed(const struct play *play, int player, struct row *row) {
    struct rabbit *rabbit = &play->state->rabbits[player];
    if (row->treat == TREAT_NONE || row->eaten[player] || row->treat_lane != rabbit->lane ||
        fabs(row->y + TREAT_LEAD - BURROW_Y) >= TREAT_REACH) {
        return;
    }
    row->eaten[player] = true;
    if (row->treat == TREAT_PEACH && rabbit->lives < play->rules->lives) {
        rabbit->lives++;
        report(play, RABBIT_REVIVED, player, rabbit->lane, 0);
    } else {
        award(play, RABBIT_ATE, player, rabbit->lane,
              row->treat == TREAT_PEACH ? play->rules->peach_points : play->rules->carrot_points);
    }
    dare(play, player, 2);
}

static int rabbits_left(const struct rabbit_state *state) {
    int left = 0;
    for (int player = 0; player < state->players; player++) {
        left += state->rabbits[player].lives > 0;
    }
    return left;
}

static void hit(const struct play *play, int player, const struct row *row) {
    struct rabbit *rabbit = &play->state->rabbits[player];
    // With a rival still playing, a stop would spoil their timing.
    if (rabbits_left(play->state) == 1) {
        play->state->stop_left = play->rules->stop_ticks;
    }
    rabbit->lives--;
    rabbit->daring = 0;
    rabbit->safe_left = play->rules->safe_ticks;
    rabbit->hit_row = row->number;
    rabbit->hit_stage = play->state->stage;
    rabbit->since_hit = 0;
    report(play, play->rules->impact_tick > 0 ? RABBIT_CAUGHT : RABBIT_STRUCK, player, rabbit->lane,
           0);
}

// `from` is where the row was a tick ago.
static void meet(const struct play *play, int player, struct row *row, double from) {
    const struct rabbit_rules *rules = play->rules;
    struct rabbit *rabbit = &play->state->rabbits[player];
    feed(play, player, row);
    if (row->y <= STRIKE_Y || from >= rules->spent_y || rabbit->hit_row == row->number) {
        return;
    }
    if (row->y >= rules->spent_y) {
        award(play, RABBIT_PASSED, player, rabbit->lane, rules->row_points);
        if (++rabbit->timid_rows > rules->patience && rabbit->daring > 0) {
            rabbit->daring--;
        }
    } else if (pattern_has(row->pattern, rabbit->lane)) {
        if (rabbit->safe_left == 0) {
            hit(play, player, row);
        }
    } else if (rabbit->dodged_row == row->number && from <= STRIKE_Y) {
        award(play, RABBIT_DODGED, player, rabbit->dodged_lane, rules->close_points);
        dare(play, player, 1);
    }
}

static void drop_rows(const struct play *play) {
    struct rabbit_state *state = play->state;
    int kept = 0;
    for (int i = 0; i < state->row_count; i++) {
        struct row row = state->rows[i];
        double from = row.y;
        row.y += rabbit_stage(play->rules, state->stage)->speed;
        for (int player = 0; player < state->players; player++) {
            if (state->rabbits[player].lives > 0) {
                meet(play, player, &row, from);
            }
        }
        for (int lane = 0; lane < RABBIT_LANES; lane++) {
            if (from < BURROW_Y && row.y >= BURROW_Y && pattern_has(row.pattern, lane)) {
                report(play, RABBIT_LANDED, 0, lane, 0);
            }
        }
        if (row.y < RABBIT_HEIGHT) {
            state->rows[kept++] = row;
        }
    }
    state->row_count = kept;
}

// Safety never runs out under a hammer that has already come down.
static void wear_off_safety(const struct play *play) {
    const struct row *row = rabbit_next_row(play->state, play->rules);
    int least = row && row->y > STRIKE_Y;
    for (int player = 0; player < play->state->players; player++) {
        struct rabbit *rabbit = &play->state->rabbits[player];
        rabbit->safe_left -= rabbit->safe_left > least;
    }
}

// The speed changes only here, with no live row on the field, so that the gaps stay fair.
static void finish_stage(const struct play *play) {
    struct rabbit_state *state = play->state;
    int rows = rabbit_stage(play->rules, state->stage)->rows;
    if (rows == 0 || state->dealer.dealt_in_stage < rows || rabbit_next_row(state, play->rules)) {
        return;
    }
    for (int player = 0; player < state->players; player++) {
        const struct rabbit *rabbit = &state->rabbits[player];
        if (rabbit->lives > 0 && rabbit->hit_stage != state->stage) {
            award(play, RABBIT_PERFECT, player, 1, play->rules->perfect_points);
        }
    }
    rabbit_begin_stage(state, play->rules, state->stage + 1);
    report(play, RABBIT_STAGE_BEGAN, 0, 1, 0);
}

static void step(void *memory, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct rabbit_state *state = memory;
    const struct play play = {state, content, events};
    for (int player = 0; player < state->players; player++) {
        struct rabbit *rabbit = &state->rabbits[player];
        if (rabbit->hit_row && rabbit->since_hit < CLOSING_TICKS &&
            ++rabbit->since_hit == play.rules->impact_tick) {
            report(&play, RABBIT_STRUCK, player, rabbit->lane, 0);
        }
        if (rabbit->lives > 0) {
            steer(&play, player, &controls[player]);
        }
    }
    if (state->over) {
        return;
    }
    if (state->stop_left > 0) {
        state->stop_left--;
        return;
    }
    drop_rows(&play);
    wear_off_safety(&play);
    rabbit_deal(state, play.rules);
    finish_stage(&play);
    state->over = rabbits_left(state) == 0;
}

static void start(void *memory, const void *content, int players, uint64_t seed) {
    struct rabbit_state *state = memory;
    const struct rabbit_rules *rules = content;
    state->dealer.rng = rng_seeded(seed, 'r');
    state->players = players;
    for (int player = 0; player < players; player++) {
        state->rabbits[player] = (struct rabbit){.lives = rules->lives, .touched_lane = -1};
    }
    rabbit_begin_stage(state, rules, rules->first_stage);
}

static struct game_status status(const void *memory) {
    const struct rabbit_state *state = memory;
    int first = state->rabbits[0].score;
    int second = state->rabbits[1].score;
    struct game_status result = {state->over, WINNER_NONE, .scores = {first, second}};
    if (state->over && state->players == 2) {
        result.winner = first == second ? WINNER_DRAW : 1 + (second > first);
    }
    return result;
}

const struct game_rules rabbit_game_rules = {
    sizeof(struct rabbit_state), start, step, status, rabbit_hash, rabbit_check,
};
