#include "games/dodger/rules/deluxe/waves.h"

#include "games/dodger/rules/deluxe/actors/blasts.h"
#include "games/dodger/rules/deluxe/actors/boss.h"
#include "games/dodger/rules/deluxe/actors/shards.h"
#include "games/dodger/rules/deluxe/geometry.h"
#include "games/dodger/rules/deluxe/spawns.h"

enum {
    LIFE_LIMIT = 5,
    TWIST_LEAD_TICKS = 90, // A twist's first group comes this long after its hint.
    AMBUSH_GAP_TICKS = 10 * TICKS_PER_SECOND,
    AMBUSH_MITES = 20,
    FRONT_GAP_TICKS = 8 * TICKS_PER_SECOND,
    FRONT_DROPS = 22,
    GIFT_DISTANCE = 120, // A gift is this far past the middle, as a player sees it.
};

static bool earns_bonus(const struct spark *spark) {
    return spark->lives > 0 && !spark->record.came_late;
}

struct bonus_row dodger_bonus(const struct deluxe_state *state,
                              const struct deluxe_content *content, int player, enum bonus bonus) {
    static const int rates[BONUS_KINDS] = {10, 20, 2, 500, 20};
    const struct deluxe_wave *wave = deluxe_wave_of(state, content);
    const struct spark *spark = &state->sparks[player];
    const struct wave_record *record = &spark->record;
    int spare = (wave->ticks - state->fight_ticks) / TICKS_PER_SECOND;
    const int counts[BONUS_KINDS] = {record->gates, record->best_herd, record->shards,
                                     record->hits == 0, spare > 0 ? spare : 0};
    // Gates flown after a boss's time has run out would otherwise pay without end.
    int count = bonus == BONUS_GATES && spare < 0 ? 0 : counts[bonus];
    // The rows' total must fit a score too.
    int points =
        clamp_int(dodger_multiplied(spark, count * rates[bonus]), 0, SCORE_LIMIT / BONUS_KINDS);
    return earns_bonus(spark) ? (struct bonus_row){count, points} : (struct bonus_row){0};
}

static void enter_stage(struct deluxe_state *state, enum wave_stage stage) {
    state->stage = stage;
    state->stage_age = 0;
}

void dodger_begin_wave(struct deluxe_tick *tick, int number) {
    struct deluxe_state *state = tick->state;
    state->wave = number;
    tick->wave = deluxe_wave_of(state, tick->content);
    enter_stage(state, STAGE_INTRO);
    state->fight_ticks = 0;
    state->gate_due = 0;
    state->twists = 0;
    for (const struct deluxe_wave *past = tick->content->waves; past < tick->wave; past++) {
        if (past->twist_at > 0 && past->twist < LASTING_TWISTS) {
            state->twists |= 1U << past->twist;
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        state->sparks[player].record = (struct wave_record){0};
    }
    dodger_place_boss(tick);
}

static void send_enemies(const struct deluxe_tick *tick) {
    const struct deluxe_state *state = tick->state;
    const struct deluxe_wave *wave = tick->wave;
    int age = state->fight_ticks;
    bool two = deluxe_two_in_play(state);
    double crowd = tick->content->crowd * (two ? tick->tuning->crowd_for_two : 1);
    for (const struct send *send = wave->sends; send < wave->sends + wave->send_count; send++) {
        // A boss's sends never stop, since the swarm is what hurts it.
        if (age >= send->from && (age <= send->until || wave->boss_health > 0) &&
            (age - send->from) % send->every == 0) {
            double share = clamp((double)(age - send->from) / (send->until - send->from), 0, 1);
            double count = lerp(send->first_count, send->last_count, share) * crowd;
            dodger_send_group(tick, send->kind, send->pattern, (int)fmax(floor(count + 0.5), 1));
        }
    }
}

static void run_twist(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    const struct deluxe_wave *wave = tick->wave;
    int age = state->fight_ticks - wave->twist_at;
    if (age == 0) {
        state->twists |= 1U << wave->twist;
        deluxe_report(tick, DELUXE_TWIST_BEGAN, 0, dodger_middle, (int)wave->twist);
    }
    if (deluxe_has_twist(state, TWIST_AMBUSH) && age % AMBUSH_GAP_TICKS == TWIST_LEAD_TICKS) {
        dodger_send_group(tick, ENEMY_MITE, PATTERN_RING, AMBUSH_MITES);
    }
    if (deluxe_has_twist(state, TWIST_FRONT) && age % FRONT_GAP_TICKS == TWIST_LEAD_TICKS) {
        dodger_send_group(tick, ENEMY_DROP, PATTERN_WALL, FRONT_DROPS);
    }
    // The first pick-up of each kind is a gift, so that everyone sees what the hint means.
    if (age == 0 && (wave->twist == TWIST_SHIELD || wave->twist == TWIST_SLOW)) {
        struct vec player = state->sparks[deluxe_nearest_player(state, dodger_middle)].at;
        struct vec at =
            deluxe_ahead(dodger_middle, deluxe_towards(player, dodger_middle), GIFT_DISTANCE);
        state->pickup = (struct pickup){wave->twist == TWIST_SLOW ? POWER_SLOW : POWER_SHIELD, at,
                                        PICKUP_TICKS};
    }
}

static void fight(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    bool has_boss = tick->wave->boss_health > 0;
    if (has_boss ? state->boss.health == 0 : state->fight_ticks == tick->wave->ticks) {
        int player = deluxe_nearest_player(state, dodger_middle);
        struct vec at = has_boss ? state->boss.at : state->sparks[player].at;
        enter_stage(state, STAGE_CLEAR);
        deluxe_report(tick, has_boss ? DELUXE_BOSS_BEATEN : DELUXE_WAVE_CLEARED, 0, at, 0);
        dodger_add_blast(tick, BLAST_FINAL, player, at);
        return;
    }
    send_enemies(tick);
    if (tick->wave->twist_at > 0) {
        run_twist(tick);
    }
    state->fight_ticks++;
}

static void begin_tally(const struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    enter_stage(state, STAGE_TALLY);
    state->enemy_count = state->shard_count = 0;
    state->pickup.ticks_left = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct spark *spark = &state->sparks[player];
        for (enum bonus bonus = 0; bonus < BONUS_KINDS; bonus++) {
            int points = dodger_bonus(state, tick->content, player, bonus).points;
            spark->score = dodger_add_points(spark->score, points);
        }
    }
}

static void end_tally(struct deluxe_tick *tick) {
    struct deluxe_state *state = tick->state;
    if (state->wave == DELUXE_WAVES) {
        state->over = state->cleared = true;
        return;
    }
    // Two players get one life between them, which goes to whoever needs it more.
    const struct spark *sparks = state->sparks;
    int player =
        earns_bonus(&sparks[1]) && (!earns_bonus(&sparks[0]) || sparks[1].lives < sparks[0].lives);
    struct spark *spark = &state->sparks[player];
    if (tick->wave->gives_life && earns_bonus(spark) && spark->lives < LIFE_LIMIT) {
        spark->lives++;
        deluxe_report(tick, DELUXE_EXTRA_LIFE, player, spark->at, 0);
    }
    dodger_begin_wave(tick, state->wave + 1);
}

void dodger_run_wave(struct deluxe_tick *tick, bool pressed) {
    struct deluxe_state *state = tick->state;
    bool has_boss = tick->wave->boss_health > 0;
    int age = ++state->stage_age;
    double gust = deluxe_has_twist(state, TWIST_GALE) && state->stage == STAGE_FIGHT ? 3 : 1;
    state->wind = vec_lerp(state->wind, vec_scale(tick->wave->wind, gust), 0.03);
    switch (state->stage) {
    case STAGE_INTRO:
        if (age == 1) {
            deluxe_report(tick, DELUXE_WAVE_BEGAN, 0, dodger_middle, state->wave);
        } else if (age == (has_boss ? (int)BOSS_ENTRANCE_TICKS : (int)INTRO_TICKS)) {
            enter_stage(state, STAGE_FIGHT);
        }
        break;
    case STAGE_FIGHT:
        fight(tick);
        break;
    case STAGE_CLEAR:
        if (age == (has_boss ? BOSS_DEATH_TICKS : CLEAR_TICKS)) {
            begin_tally(tick);
        }
        break;
    case STAGE_TALLY:
        if (age == TALLY_TICKS || (pressed && age >= TALLY_SKIP_TICKS)) {
            end_tally(tick);
        }
        break;
    }
}
