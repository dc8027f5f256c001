#include "games/tanks/ai/deluxe/bot.h"

#include <stdlib.h>

#include "games/tanks/ai/deluxe/plan.h"
#include "games/tanks/rules/deluxe/actors/players.h"
#include "games/tanks/rules/deluxe/field/ground.h"

enum {
    GLANCE_TICKS = 3, // It looks, and moves its hands, this often.
    SIGHTS = 9,       // These reach back as far as the slowest reaction.
    HORIZON = 64,     // It worries about this many ticks ahead.
    BARREL_CAUTION = 80 * UNIT,
    STUCK_TICKS = 45,
    ALERT_TICKS = 30,
    HIT_WORTH = 4, // Getting clear of one of several dangers is worth this many ticks.
};

static const struct habits habits_of_skill[] = {
    [SKILL_BEGINNER] = {24, 39, 50, 30, 30, 20, 12, 30, 8},
    [SKILL_GOOD] = {15, 24, 15, 8, 80, 90, 7, 40, 14},
    [SKILL_BEST] = {9, 15, 2, 0, 100, 110, 7, 50, 14, .holds_turret = true},
};

struct bot_memory {
    struct sight sights[SIGHTS];
    struct plan plan;
    int ticks, plan_left, pause_left, alert_left;
    bool lapsed;
    unsigned held;
    struct box was_at;
    int stuck_ticks, standoff_ticks, detour_left, detour;
};

// An intent is what the bot means to do with its hands.
struct intent {
    int move; // A heading, or NO_HEADING to stand.
    int aim;  // The heading to fire in, or NO_HEADING.
};

struct risk {
    int ticks; // The time before it is first hit, or HORIZON.
    int hits;
    const struct danger *first;
};

// Returns the risk of driving this way, for at most `limit`.
static struct risk risk_of(const struct battle_ai *ai, int move, int limit) {
    const struct battle_state *state = ai->state;
    const struct player *me = &state->players[ai->player];
    int speed = distance_per_tick(battle_player_speed(state, ai->content->tuning, ai->player));
    int room =
        move == NO_HEADING ? 0 : battle_room_ahead(state, &state->walls, me->box, move, limit);
    struct risk risk = {.ticks = HORIZON};
    for (int i = 0; i < ai->sight->danger_count; i++) {
        const struct danger *danger = &ai->sight->dangers[i];
        int from = danger->from - ai->habits->reaction_ticks;
        int until = danger->until - ai->habits->reaction_ticks;
        for (int tick = max_int(from, me->shield_left); tick < HORIZON && tick <= until + 2;
             tick += 2) {
            if (box_overlaps(box_moved(me->box, move, min_int(speed * tick, room)),
                             box_after(danger->box, danger->velocity, tick - from))) {
                risk.first = tick < risk.ticks ? danger : risk.first;
                risk.ticks = min_int(risk.ticks, tick);
                risk.hits++;
                break;
            }
        }
    }
    return risk;
}

static struct intent keep_safe(const struct battle_ai *ai, struct intent wanted) {
    const struct player *me = &ai->state->players[ai->player];
    struct risk least = risk_of(ai, wanted.move, TANK_SIDE);
    const struct danger *culprit = least.first;
    if (!culprit) {
        return wanted;
    }
    int parry = NO_HEADING;
    if (culprit->heading != NO_HEADING && me->reload_left < least.ticks - GLANCE_TICKS &&
        abs(box_lead(me->box, culprit->box, heading_across(culprit->heading, 0))) < CELL) {
        parry = heading_reversed(culprit->heading);
    }
    if (parry != NO_HEADING && parry == wanted.aim) {
        return (struct intent){NO_HEADING, parry};
    }
    // It tries standing still first, and then keeping on as it is going.
    struct intent safest = wanted;
    for (int i = -1; i < HEADINGS && least.hits > 0; i++) {
        int move = i < 0 ? NO_HEADING : (me->heading + i) % HEADINGS;
        struct risk risk = risk_of(ai, move, 3 * TANK_SIDE);
        if (risk.ticks - HIT_WORTH * risk.hits > least.ticks - HIT_WORTH * least.hits) {
            least = risk;
            safest.move = move;
        }
    }
    return least.hits > 0 && parry != NO_HEADING ? (struct intent){NO_HEADING, parry} : safest;
}

// Returns the heading of the nearest target that it has a shot at, or NO_HEADING. `open` is set if
// no wood is in the way.
static int find_shot(const struct battle_ai *ai, int *gap, bool *open) {
    const struct battle_state *state = ai->state;
    int speed =
        distance_per_tick(battle_shell_speed(&state->players[ai->player], ai->content->tuning));
    struct grid cover = grid_union(&state->wood, &state->barrels);
    grid_add_box(&cover, ai->stage->base);
    int best = NO_HEADING;
    int nearest = 3 * FIELD;
    for (int i = 0; i < ai->sight->target_count; i++) {
        const struct target *target = &ai->sight->targets[i];
        // With the base in danger, it does not stop for anything far from it.
        if (battle_base_is_threatened(ai) && !battle_is_urgent(ai, target) &&
            box_distance(ai->me, target->box) > 3 * TANK_SIDE) {
            continue;
        }
        int flight = box_distance(ai->me, target->box) / speed;
        struct box box = battle_predict(ai, target, min_int(flight, 30));
        for (int heading = 0; heading < HEADINGS; heading++) {
            if (!battle_lined_up(ai->me, box, heading) ||
                !battle_line_is_clear(&state->iron, ai->me, box, heading)) {
                continue;
            }
            bool clear = battle_line_is_clear(&cover, ai->me, box, heading);
            int distance = box_gap(ai->me, box, heading);
            if (distance + (clear ? 0 : FIELD) < nearest) {
                nearest = distance + (clear ? 0 : FIELD);
                best = heading;
                *gap = distance;
                *open = clear;
            }
        }
    }
    return best;
}

static int follow(struct plan *plan, struct box me) {
    while (plan->next < plan->length && box_lead(me, plan->steps[plan->next].place,
                                                 plan->steps[plan->next].heading) < 4 * UNIT) {
        plan->next++;
    }
    return plan->next < plan->length ? plan->steps[plan->next].heading : NO_HEADING;
}

static struct intent choose(const struct battle_ai *ai, struct bot_memory *memory) {
    const struct battle_state *state = ai->state;
    const struct player *me = &state->players[ai->player];
    struct intent intent = {follow(&memory->plan, me->box), NO_HEADING};
    intent.move = memory->detour_left > 0 ? memory->detour : intent.move;
    intent.move = memory->pause_left > 0 ? NO_HEADING : intent.move;
    int gap = 0;
    bool open = false;
    int shot = find_shot(ai, &gap, &open);
    bool fleeing = state->flags[!ai->player].carried;
    bool busy = memory->detour_left > 0 || memory->pause_left > 0;
    if (shot != NO_HEADING && open && !busy && gap < 26 * CELL &&
        (!fleeing || shot == intent.move)) {
        // It stops to shoot, unless its way lies towards the target.
        return (struct intent){intent.move == shot && gap > LANE ? shot : NO_HEADING, shot};
    }
    if (intent.move == NO_HEADING) {
        intent.aim = shot != NO_HEADING ? shot : memory->plan.facing;
    } else if (intent.move == shot ||
               grid_overlaps(&state->wood, box_swept(me->box, intent.move, TANK_SIDE)) ||
               grid_overlaps(&state->barrels, box_moved(me->box, intent.move, 1))) {
        intent.aim = intent.move;
    }
    return intent;
}

static unsigned work_controls(const struct battle_ai *ai, const struct bot_memory *memory,
                              struct intent intent) {
    const struct player *me = &ai->state->players[ai->player];
    unsigned held = 0;
    int gun = me->gun_heading;
    if (intent.move != NO_HEADING) {
        bool strafes = ai->habits->holds_turret && intent.aim == gun;
        held = 1U << intent.move | (strafes ? HELD_BUTTON2 : 0);
        gun = strafes ? gun : intent.move;
    } else if (intent.aim != NO_HEADING && intent.aim != gun) {
        held = 1U << intent.aim;
        gun = intent.aim;
    }
    struct box line = box_swept(box_resized(me->box, 2 * SHELL_SIDE), gun, BARREL_CAUTION);
    bool reckless = memory->lapsed || memory->stuck_ticks > STUCK_TICKS / 2;
    if (intent.aim == gun && (reckless || !grid_overlaps(&ai->state->barrels, line))) {
        held |= HELD_BUTTON1;
    }
    return held;
}

static void think(struct bot *bot, const struct battle_ai *ai) {
    struct bot_memory *memory = bot->memory;
    const struct habits *habits = ai->habits;
    bool stuck = memory->held & HELD_DIRECTIONS && box_distance(memory->was_at, ai->me) == 0;
    memory->stuck_ticks = stuck ? memory->stuck_ticks + GLANCE_TICKS : 0;
    memory->was_at = ai->me;
    memory->pause_left = max_int(memory->pause_left - GLANCE_TICKS, 0);
    memory->detour_left = max_int(memory->detour_left - GLANCE_TICKS, 0);
    memory->alert_left = max_int(memory->alert_left - GLANCE_TICKS, 0);
    memory->plan_left -= GLANCE_TICKS;
    // Two rivals who shoot down each other's shells get nowhere, so it soon tries another way.
    bool standoff = memory->held == HELD_BUTTON1 && ai->state->mode != BATTLE_CAMPAIGN;
    memory->standoff_ticks = standoff ? memory->standoff_ticks + GLANCE_TICKS : 0;
    if (memory->standoff_ticks > STUCK_TICKS && rng_below(&bot->rng, 8) == 0) {
        memory->detour =
            heading_across(ai->state->players[bot->player].gun_heading, rng_below(&bot->rng, 2));
        memory->detour_left = 30;
    }
    if (memory->stuck_ticks > STUCK_TICKS) {
        memory->stuck_ticks = 0;
        memory->detour = rng_below(&bot->rng, HEADINGS);
        memory->detour_left = 12;
    }
    if (memory->plan_left <= 0) {
        battle_make_plan(&memory->plan, ai);
        memory->plan_left = habits->plan_ticks + rng_below(&bot->rng, 2 * GLANCE_TICKS);
        // Its attention does not wander from a danger that it is already avoiding.
        memory->lapsed =
            rng_below(&bot->rng, 100) < habits->lapse_percent && memory->alert_left == 0;
        memory->pause_left =
            rng_below(&bot->rng, 100) < habits->dither_percent ? habits->reaction_ticks : 0;
    }
}

// A cautious player stays near the base, shoots from afar, and leaves medals where they lie.
static struct habits habits_of(const struct bot *bot, const struct battle_state *state) {
    struct habits habits = habits_of_skill[bot->skill];
    if (state->mode != BATTLE_CAMPAIGN) {
        // A rival's shot has no warning, so a player who knows that keeps far enough away to dodge
        // it.
        habits.range = bot->skill == SKILL_BEGINNER ? 8 : 20;
    }
    if (bot->cautious) {
        habits.range = 18;
        habits.medal_greed = 0;
        habits.homesickness = state->mode == BATTLE_CAMPAIGN ? 8 : 0;
    }
    return habits;
}

static struct controls play(struct bot *bot, const void *seen, const void *loaded) {
    const struct battle_state *state = seen;
    const struct battle_content *content = loaded;
    const struct player *me = &state->players[bot->player];
    struct bot_memory *memory = bot->memory;
    if (state->phase != PHASE_PLAY && state->phase != PHASE_CLEARED) {
        memory->plan_left = 0;
        return (struct controls){0};
    }
    // Nothing moves in a hit-stop, so it does not count as time that has passed.
    if (state->hit_stop_left > 0 || memory->ticks++ % GLANCE_TICKS != 0) {
        return (struct controls){.held = memory->held};
    }
    struct habits habits = habits_of(bot, state);
    int glance = memory->ticks / GLANCE_TICKS;
    battle_look(&memory->sights[glance % SIGHTS], state, content, bot->player);
    if (!player_on_field(me)) {
        memory->held = 0;
        memory->plan_left = 0;
        return (struct controls){0};
    }
    int remembered = (glance + SIGHTS - habits.reaction_ticks / GLANCE_TICKS) % SIGHTS;
    struct battle_ai ai = {
        state,       content, &content->stages[state->stage], &memory->sights[remembered], &habits,
        bot->player, me->box};
    think(bot, &ai);
    struct intent intent = choose(&ai, memory);
    if (!memory->lapsed) {
        struct intent safe = keep_safe(&ai, intent);
        memory->alert_left = safe.move != intent.move ? ALERT_TICKS : memory->alert_left;
        intent = safe;
    }
    memory->held = work_controls(&ai, memory, intent);
    return (struct controls){.held = memory->held};
}

const struct game_bot battle_bot = {sizeof(struct bot_memory), play};
