#include "games/rabbit/rules/rules.h"

static void hash_all(struct hash *hash, const int *fields, int count) {
    for (int i = 0; i < count; i++) {
        hash_int(hash, fields[i]);
    }
}

void rabbit_hash(const void *memory, struct hash *hash) {
    const struct rabbit_state *state = memory;
    const struct dealer *dealer = &state->dealer;
    const int whole[] = {
        dealer->next_pattern, dealer->until_row, dealer->dealt,  dealer->dealt_in_stage,
        dealer->run,          dealer->run_left,  state->players, state->row_count,
        state->stage,         state->stop_left,  state->over,
    };
    hash_int(hash, (int64_t)dealer->rng.state);
    hash_all(hash, whole, COUNT_OF(whole));
    for (int player = 0; player < state->players; player++) {
        const struct rabbit *rabbit = &state->rabbits[player];
        const int fields[] = {
            rabbit->lane,         rabbit->lives,      rabbit->score,       rabbit->daring,
            rabbit->timid_rows,   rabbit->safe_left,  rabbit->hit_row,     rabbit->hit_stage,
            rabbit->since_hit,    rabbit->dodged_row, rabbit->dodged_lane, (int)rabbit->was_held,
            rabbit->touched_lane,
        };
        hash_all(hash, fields, COUNT_OF(fields));
    }
    for (int i = 0; i < state->row_count; i++) {
        const struct row *row = &state->rows[i];
        const int fields[] = {row->number,     row->pattern,  (int)row->treat,
                              row->treat_lane, row->eaten[0], row->eaten[1]};
        hash_real(hash, row->y);
        hash_all(hash, fields, COUNT_OF(fields));
    }
}

static const char *check_row(const struct row *row, const struct row *lower) {
    if (row->pattern < 1 || row->pattern > 6) {
        return "a row is empty or full";
    }
    if (row->y < 0 || row->y >= RABBIT_HEIGHT) {
        return "a row is off the field";
    }
    if (lower && lower->y - row->y <= TREAT_LEAD + TREAT_REACH) {
        return "two rows leave no room between them";
    }
    if (row->treat != TREAT_NONE && rabbit_pushes_to_safety(row->pattern, row->treat_lane) != 1) {
        return "a treat is not one push from safety";
    }
    return NULL;
}

const char *rabbit_check(const void *memory, const void *content) {
    const struct rabbit_state *state = memory;
    const struct rabbit_rules *rules = content;
    bool anyone_left = false;
    for (int player = 0; player < state->players; player++) {
        const struct rabbit *rabbit = &state->rabbits[player];
        if (rabbit->lane < 0 || rabbit->lane >= RABBIT_LANES) {
            return "a rabbit is in no burrow";
        }
        if (rabbit->lives < 0 || rabbit->lives > rules->lives) {
            return "a rabbit has too few or too many lives";
        }
        if (rabbit->daring < 0 || rabbit_multiplier(rabbit) > rules->top_multiplier) {
            return "a multiplier is out of range";
        }
        anyone_left |= rabbit->lives > 0;
    }
    const char *fault = anyone_left == state->over ? "the game's end and the lives disagree" : NULL;
    for (int i = 0; !fault && i < state->row_count; i++) {
        fault = check_row(&state->rows[i], i > 0 ? &state->rows[i - 1] : NULL);
    }
    return fault;
}
