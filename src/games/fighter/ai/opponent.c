// The computer. It knows its own body now, but sees its opponent as it was a moment ago, and
// answers with a stick and buttons.
#include <stdlib.h>

#include "games/fighter/rules/rules.h"

// Chances are in per cent.
struct wits {
    int delay;     // ticks, from something happening to the computer's hands
    int notices;   // an attack or an opening at all
    int follows;   // a hit with another
    int guards;    // rather than stand about, within the opponent's reach
    int dawdles;   // in place of a plan
    int misjudges; // reach, by up to this many units
};

static const struct wits wits_of_level[LEVEL_COUNT] = {
    {30, 15, 10, 10, 60, 90}, {25, 34, 28, 25, 43, 70}, {21, 55, 50, 45, 28, 50},
    {17, 78, 75, 75, 13, 25}, {13, 97, 100, 100, 0, 0},
};

enum plan {
    PLAN_DAWDLE,
    PLAN_GUARD,
    PLAN_PRESS, // walk in, and strike on coming within reach
    PLAN_POKE,  // the same with the longest blow
    PLAN_SWEEP,
    PLAN_GRAB,
    PLAN_RETREAT,
    PLAN_LEAP,
    PLAN_DASH,
    PLAN_SHOOT,
};

struct mind {
    struct brain *brain;
    const struct wits *wits;
    const struct body *me;
    const struct build *mine, *theirs;
    struct sight foe;
    int margin; // the opponent's, from the field's side
    int gap;    // from my middle to where the opponent's near edge should be by now
    unsigned forward, back;
};

int fighter_reaction_ticks(int level) {
    return wits_of_level[level].delay;
}

static bool chance(const struct mind *mind, int percent) {
    return rng_below(&mind->brain->rng, 100) < percent;
}

static int reach_of(const struct build *build, int action) {
    const struct move *move = &build->moves[action];
    return move->box.x + move->box.width + move->lunge * move->startup / FINE;
}

static bool reaches(const struct mind *mind, int action) {
    return mind->gap <= reach_of(mind->mine, action) + mind->brain->error;
}

static bool threatened_by(const struct mind *mind, int action) {
    int their_gap = mind->gap + (mind->theirs->width - mind->mine->width) / 2;
    return their_gap <= reach_of(mind->theirs, action) + 30;
}

// A button that is still down from the tick before must come up first.
static unsigned press(const struct mind *mind, unsigned stick, unsigned button) {
    return mind->brain->held & button ? stick : stick | button;
}

static unsigned use(const struct mind *mind, int action) {
    static const unsigned buttons[ACTION_COUNT] = {
        [ACTION_ATTACK] = BUTTON_LIGHT,    [ACTION_LIGHT] = BUTTON_LIGHT,
        [ACTION_HEAVY] = BUTTON_HEAVY,     [ACTION_LOW_LIGHT] = BUTTON_LIGHT,
        [ACTION_LOW_HEAVY] = BUTTON_HEAVY, [ACTION_UPPERCUT] = BUTTON_HEAVY,
        [ACTION_THROW] = BUTTON_THROW,     [ACTION_SPECIAL] = BUTTON_SPECIAL,
    };
    mind->brain->plan_ticks = 0;
    unsigned stick = action == ACTION_UPPERCUT ? HELD_DOWN | mind->forward
                     : action_crouches(action) ? HELD_DOWN
                                               : 0;
    return press(mind, stick, buttons[action]);
}

static unsigned follow_up(const struct mind *mind) {
    const struct body *me = mind->me;
    if (!me->connected || !mind->brain->follows) {
        return HELD_DOWN | mind->back;
    }
    if (me->action == ACTION_HEAVY) {
        return use(mind, ACTION_SPECIAL);
    }
    return action_is_light(me->action) ? use(mind, ACTION_HEAVY) : 0;
}

static unsigned fly(const struct mind *mind) {
    bool due = mind->me->vy > 250 && mind->gap < reach_of(mind->mine, ACTION_AIR_HEAVY) + 50;
    return due ? press(mind, 0, BUTTON_HEAVY) : 0;
}

// These return 0 if there is nothing to answer.
static unsigned answer_jump(const struct mind *mind) {
    const struct sight *foe = &mind->foe;
    int flown = mind->wits->delay;
    int falling = foe->vy + flown * mind->theirs->gravity;
    int height = -(foe->y + (foe->vy + falling) / 2 * flown) / FINE;
    if (foe->y == 0 || foe->action == ACTION_FALL || height < -120 || mind->gap > 330) {
        return 0;
    }
    int closing = abs(foe->vx) * mind->mine->moves[ACTION_UPPERCUT].startup / FINE;
    if (fighter_is_free(mind->me) && height > 130 && falling > -200 &&
        mind->gap - closing < reach_of(mind->mine, ACTION_UPPERCUT) + mind->brain->error) {
        return use(mind, ACTION_UPPERCUT);
    }
    return mind->back;
}

static unsigned answer_shot(const struct mind *mind) {
    const struct shot *shot = &mind->foe.shot;
    int ahead =
        (mind->me->x - shot->x - shot->vx * mind->wits->delay) * (shot->vx > 0 ? 1 : -1) / FINE;
    bool coming = mind->foe.action == ACTION_SPECIAL && !shot->live && mind->foe.age < 18;
    if (coming ? mind->gap > 520 : !shot->live || ahead < -60 || ahead > 330) {
        return 0;
    }
    if (!coming && ahead > 260 && mind->gap < 480 && mind->brain->follows &&
        mind->theirs->flight.rise == 0) {
        return HELD_UP | mind->forward;
    }
    return HELD_DOWN | mind->back;
}

static unsigned answer_blow(const struct mind *mind, int action, int age) {
    const struct move *move = &mind->theirs->moves[action];
    int left = move_length(move) - age;
    if (!action_attacks(action) || left <= 0) {
        return 0;
    }
    if (age < move->startup + move->active) {
        return threatened_by(mind, action) ? HELD_DOWN | mind->back : 0;
    }
    static const int replies[] = {ACTION_HEAVY, ACTION_LIGHT, ACTION_LOW_HEAVY};
    for (int i = 0; fighter_is_free(mind->me) && i < COUNT_OF(replies); i++) {
        if (mind->mine->moves[replies[i]].startup <= left + 1 && reaches(mind, replies[i])) {
            return use(mind, replies[i]);
        }
    }
    return left > 12 ? mind->forward : 0;
}

static unsigned answer(const struct mind *mind) {
    const struct brain *brain = mind->brain;
    unsigned held = answer_jump(mind);
    held = held ? held : answer_shot(mind);
    held = held ? held : answer_blow(mind, mind->foe.action, mind->foe.age + mind->wits->delay);
    // Someone who repeats a blow is waited for, and punished for it.
    if (!held && brain->habit_count >= 3 && brain->habit < ACTION_THROW &&
        brain->plan != PLAN_SHOOT && threatened_by(mind, brain->habit)) {
        bool outreached = reach_of(mind->theirs, brain->habit) < reach_of(mind->mine, ACTION_HEAVY);
        bool quick = mind->theirs->moves[brain->habit].startup < 9;
        held = quick && outreached ? use(mind, ACTION_HEAVY) : HELD_DOWN | mind->back;
    }
    return held;
}

static int pick_plan(const struct mind *mind) {
    // The chances of each plan after the first: close, at the edge of reach, and far.
    static const int chances[][PLAN_SHOOT] = {
        {14, 40, 8, 8, 18, 8, 4, 0, 0},
        {16, 18, 24, 10, 4, 8, 8, 4, 8},
        {0, 16, 24, 6, 4, 2, 12, 12, 24},
    };
    int range = reaches(mind, ACTION_LIGHT) ? 0 : mind->gap < 380 ? 1 : 2;
    if (chance(mind, mind->wits->dawdles)) {
        return PLAN_DAWDLE;
    }
    int roll = rng_below(&mind->brain->rng, 100);
    int plan = PLAN_GUARD;
    while (plan < PLAN_SHOOT && (roll -= chances[range][plan - 1]) >= 0) {
        plan++;
    }
    if (plan == PLAN_GUARD && !chance(mind, mind->wits->guards)) {
        return PLAN_DAWDLE;
    }
    return plan == PLAN_SHOOT && mind->me->cool_down > 0 ? PLAN_POKE : plan;
}

static void make_plan(const struct mind *mind) {
    struct brain *brain = mind->brain;
    brain->error = rng_below(&brain->rng, mind->wits->misjudges + 1);
    brain->plan = pick_plan(mind);
    brain->plan_ticks = 10 + rng_below(&brain->rng, 16);
    brain->follows = chance(mind, mind->wits->follows);
}

static unsigned close_in(const struct mind *mind, int action) {
    bool floored = mind->foe.action == ACTION_FALL || mind->foe.action == ACTION_DOWN;
    if (!reaches(mind, action)) {
        return mind->forward;
    }
    return floored ? HELD_DOWN | mind->back : use(mind, action);
}

static unsigned follow_plan(const struct mind *mind) {
    const struct brain *brain = mind->brain;
    switch ((enum plan)brain->plan) {
    case PLAN_DAWDLE:
        return brain->error % 3 == 0 ? mind->forward : 0;
    case PLAN_GUARD:
        return HELD_DOWN | mind->back;
    case PLAN_PRESS:
        return close_in(mind, brain->plan_ticks % 3 ? ACTION_LIGHT : ACTION_LOW_LIGHT);
    case PLAN_POKE:
        return close_in(mind, ACTION_HEAVY);
    case PLAN_SWEEP:
        return close_in(mind, ACTION_LOW_HEAVY);
    case PLAN_GRAB:
        return close_in(mind, ACTION_THROW);
    case PLAN_RETREAT:
        return mind->back;
    case PLAN_LEAP:
        return HELD_UP | mind->forward;
    case PLAN_DASH:
        return brain->plan_ticks % 4 < 2 ? mind->forward : 0;
    case PLAN_SHOOT:
        return use(mind, ACTION_SPECIAL);
    }
    return 0;
}

// With one slow attack, all that counts is to start it first, at the very edge of its reach.
static unsigned fight_classic(const struct mind *mind) {
    struct brain *brain = mind->brain;
    int closing = mind->foe.action == ACTION_FORWARD && brain->alert ? 90 : 0;
    if (mind->gap - closing > reach_of(mind->mine, ACTION_ATTACK) + brain->error / 4) {
        brain->waited = 0;
        return mind->gap > 400 ? follow_plan(mind) & (HELD_UP | mind->forward) : mind->forward;
    }
    if (mind->gap < -mind->theirs->width / 4 || (brain->plan == PLAN_RETREAT && !brain->waited)) {
        return mind->back;
    }
    if (brain->waited++ < mind->wits->dawdles * 2 / 5 + brain->plan_ticks % 4) {
        return 0;
    }
    brain->waited = 0;
    return use(mind, ACTION_ATTACK);
}

static unsigned decide(const struct mind *mind, bool full_moves) {
    struct brain *brain = mind->brain;
    const struct body *me = mind->me;
    if (fighter_is_free(me) && --brain->plan_ticks <= 0) {
        make_plan(mind);
    }
    if (!full_moves) {
        return fighter_is_free(me) ? fight_classic(mind) : 0;
    }
    if (action_jumps(me->action)) {
        brain->plan = PLAN_PRESS;
        return fly(mind);
    }
    if (action_attacks(me->action)) {
        return follow_up(mind);
    }
    unsigned held = brain->alert ? answer(mind) : 0;
    if (held || fighter_is_free(me)) {
        return held ? held : follow_plan(mind);
    }
    brain->plan_ticks = 0;
    return brain->alert || action_blocks(me->action) ? HELD_DOWN | mind->back : 0;
}

static void watch(struct mind *mind, const struct body *foe) {
    struct brain *brain = mind->brain;
    int now = brain->ticks++;
    int then = now > mind->wits->delay ? now - mind->wits->delay : 0;
    brain->sights[now % SIGHT_MEMORY] =
        (struct sight){foe->x, foe->y, foe->vx, foe->vy, foe->action, foe->age, foe->shot};
    mind->foe = brain->sights[then % SIGHT_MEMORY];
    const struct sight *before = &brain->sights[(then + SIGHT_MEMORY - 1) % SIGHT_MEMORY];
    int action = mind->foe.action;
    if (action != before->action || mind->foe.age < before->age) {
        brain->alert = chance(mind, mind->wits->notices);
        if (action_attacks(action)) {
            brain->habit_count = brain->habit == action ? brain->habit_count + 1 : 1;
            brain->habit = action;
        }
    } else if (!action_attacks(action) && mind->foe.age > TICKS_PER_SECOND) {
        brain->habit_count = 0;
    }
    // Walks and jumps go on as they were; a slide soon stops.
    bool steady = mind->foe.y < 0 || action == ACTION_FORWARD || action == ACTION_BACK;
    int x = mind->foe.x + mind->foe.vx * (steady ? now - then : 6);
    int half = mind->theirs->width * FINE / 2;
    mind->gap =
        (abs(clamp_int(x, mind->margin, FIELD_WIDTH * FINE - mind->margin) - mind->me->x) - half) /
        FINE;
}

unsigned fighter_think(struct brain *brain, int level, int player,
                       const struct fighter_state *state, const struct fighter_content *content) {
    const struct body *me = &state->bodies[player];
    struct mind mind = {brain,
                        &wits_of_level[level],
                        me,
                        fighter_build(state, content, player),
                        fighter_build(state, content, !player),
                        .margin = fighter_margin(content, fighter_build(state, content, !player)),
                        .forward = held_towards(me->facing),
                        .back = held_towards(-me->facing)};
    if (state->phase != PHASE_FIGHT) {
        *brain = (struct brain){.rng = brain->rng};
        return 0;
    }
    watch(&mind, &state->bodies[!player]);
    brain->held = (int)decide(&mind, content->rules.full_moves);
    return brain->held;
}
