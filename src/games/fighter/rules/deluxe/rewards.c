#include "games/fighter/rules/deluxe/rewards.h"

enum {
    // These are percentages of the damage.
    HIT_METER = 150,
    HURT_METER = 80,
    BLOCKED_METER = 70,
    BLOCKING_METER = 40,
    COMBO_POINTS = 50, // A combo pays this for the square of its moves.
    SCORE_LIMIT = 99999999,
};

void fighter_deluxe_gain_meter(const struct deluxe_context *context, int player, int amount) {
    struct deluxe_body *body = &context->state->bodies[player];
    int stocks = body->meter / METER_STOCK;
    body->meter = min_int(body->meter + amount, METER_FULL);
    if (body->meter / METER_STOCK > stocks && !context->content->practice) {
        deluxe_emit(context, DELUXE_STOCK_GAINED, player, body->meter / METER_STOCK);
    }
}

// Every point counts once more for each bout of the ladder.
static int add_points(const struct deluxe_context *context, int player, int points) {
    struct deluxe_fighter_state *state = context->state;
    if (context->content->practice || (state->is_ladder && player == 1)) {
        return 0;
    }
    int worth = points * (state->bout + 1);
    state->scores[player] = min_int(state->scores[player] + worth, SCORE_LIMIT);
    return worth;
}

static void announce_points(const struct deluxe_context *context, int player, int points) {
    int worth = add_points(context, player, points);
    if (worth > 0) {
        deluxe_emit(context, DELUXE_SCORED, player, worth);
    }
}

void fighter_deluxe_reward_feat(const struct deluxe_context *context, int player, enum feat feat) {
    static const int points[] = {[FEAT_FIRST_HIT] = 500,
                                 [FEAT_COUNTER] = 200,
                                 [FEAT_PUNISH] = 100,
                                 [FEAT_DARING] = 2500,
                                 [FEAT_GUARD_BREAK] = 1000};
    announce_points(context, player, points[feat]);
}

static void share_meter(const struct deluxe_context *context, int player, const struct blow *blow,
                        int own, int other) {
    const struct move_list *list = deluxe_move_list(context->state, context->content, player);
    if (list->moves[blow->move].kind != MOVE_SUPER) {
        fighter_deluxe_gain_meter(context, player, own);
    }
    fighter_deluxe_gain_meter(context, !player, other);
}

// A daring blow opens a combo from a jump, or with a move that would have been punished had it
// failed, against an opponent who stood ready to stop it. Each move counts once a round.
static bool is_daring(const struct deluxe_context *context, int player, const struct blow *blow) {
    const struct deluxe_move *move =
        &deluxe_move_list(context->state, context->content, player)->moves[blow->move];
    const struct deluxe_body *victim = &context->state->bodies[!player];
    bool risky = move->stance == STANCE_AIR || move->kind >= MOVE_SPECIAL ||
                 (move->kind == MOVE_NORMAL && move->launch > 0);
    bool repeated = context->state->bodies[player].dared >> blow->move & 1;
    return risky && !repeated && blow->slot == NO_SHOT && victim->combo == 1 && !blow->punishes &&
           !deluxe_airborne(victim);
}

void fighter_deluxe_reward_hit(const struct deluxe_context *context, int player,
                               const struct blow *blow, int damage) {
    struct deluxe_fighter_state *state = context->state;
    const struct deluxe_body *victim = &state->bodies[!player];
    share_meter(context, player, blow, damage * HIT_METER / 100, damage * HURT_METER / 100);
    add_points(context, player, (damage + 9) / 10 * 10 * victim->combo_moves);
    if (!state->first_hit_made) {
        state->first_hit_made = true;
        fighter_deluxe_reward_feat(context, player, FEAT_FIRST_HIT);
    } else if (is_daring(context, player, blow)) {
        state->bodies[player].dared |= 1 << blow->move;
        fighter_deluxe_reward_feat(context, player, FEAT_DARING);
    } else if (blow->counters || blow->punishes) {
        fighter_deluxe_reward_feat(context, player, blow->counters ? FEAT_COUNTER : FEAT_PUNISH);
    }
    state->records[player].best_combo = max_int(state->records[player].best_combo, victim->combo);
    state->best_combo = max_int(state->best_combo, state->records[0].best_combo);
}

void fighter_deluxe_reward_block(const struct deluxe_context *context, int player,
                                 const struct blow *blow, int damage) {
    share_meter(context, player, blow, damage * BLOCKED_METER / 100, damage * BLOCKING_METER / 100);
}

void fighter_deluxe_end_combo(const struct deluxe_context *context, int player) {
    struct deluxe_body *victim = &context->state->bodies[!player];
    if (victim->combo >= 2) {
        deluxe_emit(context, DELUXE_COMBO_ENDED, player, victim->combo);
    }
    if (victim->combo_moves >= 2) {
        announce_points(context, player, COMBO_POINTS * victim->combo_moves * victim->combo_moves);
    }
    victim->combo = victim->combo_damage = victim->combo_moves = 0;
}

void fighter_deluxe_add_to_tally(struct deluxe_fighter_state *state, enum tally_item item,
                                 int count) {
    static const int points[TALLY_ITEM_COUNT] = {
        [TALLY_ROUNDS] = 500,          [TALLY_HEALTH] = 5,
        [TALLY_SECONDS] = 80,          [TALLY_PERFECTS] = 2500,
        [TALLY_SUPER_FINISHES] = 2000, [TALLY_MELONS] = 100,
        [TALLY_GOLD_MELONS] = 500,     [TALLY_BEST_CHAIN] = 200,
    };
    state->tally.counts[item] += count;
    state->tally.points[item] += count * points[item] * (state->bout + 1);
}
