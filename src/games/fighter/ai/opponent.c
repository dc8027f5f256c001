#include "games/fighter/ai/opponent.h"

#include <stdlib.h>

// A level says how well the computer plays. Its chances are percentages.
struct ai_level {
    int delay;     // The ticks from something happening to the computer's answer.
    int notices;   // The chance that it notices an attack or an opening.
    int follows;   // The chance that it follows a hit with another.
    int guards;    // The chance that it blocks, rather than idles, when it plans to wait.
    int idles;     // The chance that it idles in place of any plan.
    int misjudges; // It overestimates its reach by up to this many units.
};

static const struct ai_level levels[AI_LEVEL_COUNT] = {
    {30, 15, 10, 10, 60, 90}, {25, 34, 28, 25, 43, 70}, {21, 55, 50, 45, 28, 50},
    {17, 78, 75, 75, 13, 25}, {13, 97, 100, 100, 0, 0},
};

enum plan {
    PLAN_IDLE,
    PLAN_GUARD,
    PLAN_PRESS, // It walks in, and uses a light attack on coming within reach.
    PLAN_POKE,  // It does the same with the heavy attack, which is its longest.
    PLAN_SWEEP,
    PLAN_GRAB,
    PLAN_RETREAT,
    PLAN_LEAP,
    PLAN_DASH,
    PLAN_SHOOT,
};

// This is everything that the computer knows while it decides on one tick.
struct ai {
    struct ai_memory *memory;
    const struct ai_level *level;
    const struct body *me;
    const struct stats *mine, *theirs;
    struct observation opponent;
    int margin; // The opponent's middle stays this far from the side of the field.
    int gap;    // The distance from its own middle to where the opponent's near edge should be now.
    unsigned forward, back;
};

int fighter_ai_level(const struct fighter_state *state, const struct fighter_content *content) {
    static const int ladders[][BOUT_COUNT] = {{0, 0, 1, 2}, {0, 1, 2, 3}, {2, 3, 4, 4}};
    return state->is_ladder ? ladders[content->difficulty][state->bout] : 2 * content->difficulty;
}

int fighter_ai_reaction_ticks(int level) {
    return levels[level].delay;
}

static bool chance(const struct ai *ai, int percent) {
    return rng_below(&ai->memory->rng, 100) < percent;
}

static int reach_of(const struct stats *stats, int action) {
    return move_reach(&stats->moves[action]);
}

static bool reaches(const struct ai *ai, int action) {
    return ai->gap <= reach_of(ai->mine, action) + ai->memory->error;
}

static bool threatened_by(const struct ai *ai, int action) {
    int their_gap = ai->gap + (ai->theirs->width - ai->mine->width) / 2;
    return their_gap <= reach_of(ai->theirs, action) + 30;
}

// A button that is still down from the tick before must come up first.
static unsigned press(const struct ai *ai, unsigned direction, unsigned button) {
    return ai->memory->held & button ? direction : direction | button;
}

// Returns the controls that start this attack, and ends the current plan.
static unsigned start_attack(const struct ai *ai, int action) {
    static const unsigned buttons[ACTION_COUNT] = {
        [ACTION_ATTACK] = BUTTON_LIGHT,    [ACTION_LIGHT] = BUTTON_LIGHT,
        [ACTION_HEAVY] = BUTTON_HEAVY,     [ACTION_LOW_LIGHT] = BUTTON_LIGHT,
        [ACTION_LOW_HEAVY] = BUTTON_HEAVY, [ACTION_UPPERCUT] = BUTTON_HEAVY,
        [ACTION_THROW] = BUTTON_THROW,     [ACTION_SPECIAL] = BUTTON_SPECIAL,
    };
    ai->memory->plan_ticks = 0;
    unsigned direction = action == ACTION_UPPERCUT  ? HELD_DOWN | ai->forward
                         : action_is_crouch(action) ? HELD_DOWN
                                                    : 0;
    return press(ai, direction, buttons[action]);
}

static unsigned follow_up(const struct ai *ai) {
    const struct body *me = ai->me;
    if (!me->connected || !ai->memory->follows) {
        return HELD_DOWN | ai->back;
    }
    if (me->action == ACTION_HEAVY) {
        return start_attack(ai, ACTION_SPECIAL);
    }
    return action_is_light(me->action) ? start_attack(ai, ACTION_HEAVY) : 0;
}

static unsigned attack_from_air(const struct ai *ai) {
    bool due = ai->me->vy > 250 && ai->gap < reach_of(ai->mine, ACTION_AIR_HEAVY) + 50;
    return due ? press(ai, 0, BUTTON_HEAVY) : 0;
}

// Each of the answer_ functions returns the controls to hold, or 0 if there is nothing to answer.
static unsigned answer_jump(const struct ai *ai) {
    const struct observation *opponent = &ai->opponent;
    int flown = ai->level->delay;
    int falling = opponent->vy + flown * ai->theirs->gravity;
    int height = -(opponent->y + (opponent->vy + falling) / 2 * flown) / SUBUNITS;
    if (opponent->y == 0 || opponent->action == ACTION_FALL || height < -120 || ai->gap > 330) {
        return 0;
    }
    int closing = abs(opponent->vx) * ai->mine->moves[ACTION_UPPERCUT].startup / SUBUNITS;
    if (body_is_free(ai->me) && height > 130 && falling > -200 &&
        ai->gap - closing < reach_of(ai->mine, ACTION_UPPERCUT) + ai->memory->error) {
        return start_attack(ai, ACTION_UPPERCUT);
    }
    return ai->back;
}

static unsigned answer_shot(const struct ai *ai) {
    const struct shot *shot = &ai->opponent.shot;
    int ahead =
        (ai->me->x - shot->x - shot->vx * ai->level->delay) * (shot->vx > 0 ? 1 : -1) / SUBUNITS;
    bool coming = ai->opponent.action == ACTION_SPECIAL && !shot->live && ai->opponent.age < 18;
    if (coming ? ai->gap > 520 : !shot->live || ahead < -60 || ahead > 330) {
        return 0;
    }
    if (!coming && ahead > 260 && ai->gap < 480 && ai->memory->follows &&
        ai->theirs->flight.rise == 0) {
        return HELD_UP | ai->forward;
    }
    return HELD_DOWN | ai->back;
}

static unsigned answer_blow(const struct ai *ai, int action, int age) {
    const struct move *move = &ai->theirs->moves[action];
    int left = move_length(move) - age;
    if (!action_is_attack(action) || left <= 0) {
        return 0;
    }
    if (age < move->startup + move->active) {
        return threatened_by(ai, action) ? HELD_DOWN | ai->back : 0;
    }
    static const int replies[] = {ACTION_HEAVY, ACTION_LIGHT, ACTION_LOW_HEAVY};
    for (int i = 0; body_is_free(ai->me) && i < COUNT_OF(replies); i++) {
        if (ai->mine->moves[replies[i]].startup <= left + 1 && reaches(ai, replies[i])) {
            return start_attack(ai, replies[i]);
        }
    }
    return left > 12 ? ai->forward : 0;
}

static unsigned answer(const struct ai *ai) {
    const struct ai_memory *memory = ai->memory;
    unsigned held = answer_jump(ai);
    held = held ? held : answer_shot(ai);
    held = held ? held : answer_blow(ai, ai->opponent.action, ai->opponent.age + ai->level->delay);
    // Someone who repeats a blow is waited for, and punished for it.
    if (!held && memory->habit_count >= 3 && memory->habit < ACTION_THROW &&
        memory->plan != PLAN_SHOOT && threatened_by(ai, memory->habit)) {
        bool outreached = reach_of(ai->theirs, memory->habit) < reach_of(ai->mine, ACTION_HEAVY);
        bool quick = ai->theirs->moves[memory->habit].startup < 9;
        held = quick && outreached ? start_attack(ai, ACTION_HEAVY) : HELD_DOWN | ai->back;
    }
    return held;
}

static int pick_plan(const struct ai *ai) {
    // The rows are for close range, the edge of reach and far range. Each has the chances of the
    // plans from PLAN_GUARD on.
    static const int chances[][PLAN_SHOOT] = {
        {14, 40, 8, 8, 18, 8, 4, 0, 0},
        {16, 18, 24, 10, 4, 8, 8, 4, 8},
        {0, 16, 24, 6, 4, 2, 12, 12, 24},
    };
    int range = reaches(ai, ACTION_LIGHT) ? 0 : ai->gap < 380 ? 1 : 2;
    if (chance(ai, ai->level->idles)) {
        return PLAN_IDLE;
    }
    int roll = rng_below(&ai->memory->rng, 100);
    int plan = PLAN_GUARD;
    while (plan < PLAN_SHOOT && (roll -= chances[range][plan - 1]) >= 0) {
        plan++;
    }
    if (plan == PLAN_GUARD && !chance(ai, ai->level->guards)) {
        return PLAN_IDLE;
    }
    return plan == PLAN_SHOOT && ai->me->cool_down > 0 ? PLAN_POKE : plan;
}

static void make_plan(const struct ai *ai) {
    struct ai_memory *memory = ai->memory;
    memory->error = rng_below(&memory->rng, ai->level->misjudges + 1);
    memory->plan = pick_plan(ai);
    memory->plan_ticks = 10 + rng_below(&memory->rng, 16);
    memory->follows = chance(ai, ai->level->follows);
}

static unsigned close_in(const struct ai *ai, int action) {
    bool floored = ai->opponent.action == ACTION_FALL || ai->opponent.action == ACTION_DOWN;
    if (!reaches(ai, action)) {
        return ai->forward;
    }
    return floored ? HELD_DOWN | ai->back : start_attack(ai, action);
}

static unsigned follow_plan(const struct ai *ai) {
    const struct ai_memory *memory = ai->memory;
    switch ((enum plan)memory->plan) {
    case PLAN_IDLE:
        return memory->error % 3 == 0 ? ai->forward : 0;
    case PLAN_GUARD:
        return HELD_DOWN | ai->back;
    case PLAN_PRESS:
        return close_in(ai, memory->plan_ticks % 3 ? ACTION_LIGHT : ACTION_LOW_LIGHT);
    case PLAN_POKE:
        return close_in(ai, ACTION_HEAVY);
    case PLAN_SWEEP:
        return close_in(ai, ACTION_LOW_HEAVY);
    case PLAN_GRAB:
        return close_in(ai, ACTION_THROW);
    case PLAN_RETREAT:
        return ai->back;
    case PLAN_LEAP:
        return HELD_UP | ai->forward;
    case PLAN_DASH:
        return memory->plan_ticks % 4 < 2 ? ai->forward : 0;
    case PLAN_SHOOT:
        return start_attack(ai, ACTION_SPECIAL);
    }
    return 0;
}

// With one slow attack, all that counts is to start it first, at the very edge of its reach.
static unsigned fight_classic(const struct ai *ai) {
    struct ai_memory *memory = ai->memory;
    int closing = ai->opponent.action == ACTION_FORWARD && memory->alert ? 90 : 0;
    if (ai->gap - closing > reach_of(ai->mine, ACTION_ATTACK) + memory->error / 4) {
        memory->waited = 0;
        return ai->gap > 400 ? follow_plan(ai) & (HELD_UP | ai->forward) : ai->forward;
    }
    if (ai->gap < -ai->theirs->width / 4 || (memory->plan == PLAN_RETREAT && !memory->waited)) {
        return ai->back;
    }
    if (memory->waited++ < ai->level->idles * 2 / 5 + memory->plan_ticks % 4) {
        return 0;
    }
    memory->waited = 0;
    return start_attack(ai, ACTION_ATTACK);
}

static unsigned decide(const struct ai *ai, bool full_moves) {
    struct ai_memory *memory = ai->memory;
    const struct body *me = ai->me;
    if (body_is_free(me) && --memory->plan_ticks <= 0) {
        make_plan(ai);
    }
    if (!full_moves) {
        return body_is_free(me) ? fight_classic(ai) : 0;
    }
    if (action_is_jump(me->action)) {
        memory->plan = PLAN_PRESS;
        return attack_from_air(ai);
    }
    if (action_is_attack(me->action)) {
        return follow_up(ai);
    }
    unsigned held = memory->alert ? answer(ai) : 0;
    if (held || body_is_free(me)) {
        return held ? held : follow_plan(ai);
    }
    memory->plan_ticks = 0;
    return memory->alert || action_is_block(me->action) ? HELD_DOWN | ai->back : 0;
}

// Records the opponent as it is now, recalls it as it was, and estimates where it has got to.
static void observe(struct ai *ai, const struct body *opponent) {
    struct ai_memory *memory = ai->memory;
    int now = memory->ticks++;
    int then = now > ai->level->delay ? now - ai->level->delay : 0;
    memory->observations[now % OBSERVATION_COUNT] =
        (struct observation){opponent->x,      opponent->y,   opponent->vx,  opponent->vy,
                             opponent->action, opponent->age, opponent->shot};
    ai->opponent = memory->observations[then % OBSERVATION_COUNT];
    const struct observation *before =
        &memory->observations[(then + OBSERVATION_COUNT - 1) % OBSERVATION_COUNT];
    int action = ai->opponent.action;
    if (action != before->action || ai->opponent.age < before->age) {
        memory->alert = chance(ai, ai->level->notices);
        if (action_is_attack(action)) {
            memory->habit_count = memory->habit == action ? memory->habit_count + 1 : 1;
            memory->habit = action;
        }
    } else if (!action_is_attack(action) && ai->opponent.age > TICKS_PER_SECOND) {
        memory->habit_count = 0;
    }
    // Walks and jumps go on as they were; a slide soon stops.
    bool steady = ai->opponent.y < 0 || action == ACTION_FORWARD || action == ACTION_BACK;
    int x = ai->opponent.x + ai->opponent.vx * (steady ? now - then : 6);
    int half = ai->theirs->width * SUBUNITS / 2;
    ai->gap =
        (abs(clamp_int(x, ai->margin, FIELD_WIDTH * SUBUNITS - ai->margin) - ai->me->x) - half) /
        SUBUNITS;
}

unsigned fighter_ai_decide(struct ai_memory *memory, int level, int player,
                           const struct fighter_state *state,
                           const struct fighter_content *content) {
    const struct body *me = &state->bodies[player];
    struct ai ai = {memory,
                    &levels[level],
                    me,
                    fighter_stats(state, content, player),
                    fighter_stats(state, content, !player),
                    .margin = fighter_wall_margin(content, fighter_stats(state, content, !player)),
                    .forward = held_towards(me->facing),
                    .back = held_towards(-me->facing)};
    if (state->phase != PHASE_FIGHT) {
        *memory = (struct ai_memory){.rng = memory->rng};
        return 0;
    }
    observe(&ai, &state->bodies[!player]);
    memory->held = (int)decide(&ai, content->tuning.full_moves);
    return memory->held;
}
