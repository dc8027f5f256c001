#include "games/fighter/ai/deluxe/plan.h"

#include <stdlib.h>

#include "games/fighter/rules/deluxe/combat/actions.h"
#include "games/fighter/rules/deluxe/combat/commands.h"
#include "games/fighter/rules/deluxe/combat/contact.h"
#include "games/fighter/rules/deluxe/combat/movement.h"

enum {
    APPROACH_TICKS = 45,
    CONFIRM_TICKS = 15, // A player who is any slower cannot wait to see a hit before going on.
    DASH_TAP_TICKS = 4,
    ARRIVAL_GAP = 50,
    SAFE_RECOVERY = 22, // A cautious player leaves out a blow that takes longer to recover from.
    TRAP_GAP = 230,     // There is time to set a trap from this far.
};

static bool is_held_back(const struct deluxe_ai *ai, const struct deluxe_move *move) {
    return ai->held_back >> fighter_deluxe_family_shortcut(ai->own, move) & 1;
}

static bool is_allowed(const struct deluxe_ai *ai, int situation, const struct deluxe_move *move) {
    bool sure = situation == WHEN_OPEN || situation == WHEN_JUMPED_AT;
    bool risky = !sure && move->recovery > SAFE_RECOVERY && move->kind != MOVE_THROW &&
                 !(move->traits & TRAIT_SHOOTS && ai->gap > TRAP_GAP);
    return !(ai->cautious && risky) && !(ai->one_button && move->button == PRESS_HEAVY) &&
           !(ai->held_back && is_held_back(ai, move));
}

// Returns the ticks from now until the move would hit, or -1 if it would miss.
static int ticks_to_hit(const struct deluxe_ai *ai, const struct deluxe_move *move) {
    struct deluxe_observation foe = ai->foe;
    int lead = max_int(fighter_deluxe_motion_ticks(move, ai->memory->hands.shortcuts),
                       fighter_deluxe_ticks_to_recover(ai->body, ai->own));
    if (move->traits & TRAIT_TRAP) {
        return ai->gap > TRAP_GAP || foe.action >= BODY_FALL
                   ? lead + move->startup + move->shot_delay
                   : -1;
    }
    if (move->box.width == 0) {
        return lead + move->startup;
    }
    if (move->traits & TRAIT_GRABS && foe.y < 0) {
        return -1;
    }
    foe.x -= ai->body->facing * ai->memory->misjudgement * SUBUNITS;
    int age = fighter_deluxe_forecast(ai->state, ai->content, ai->player, move, &foe, lead);
    return age < 0 ? -1 : lead + age;
}

// Returns how far a jump or a hop goes, in units.
static int jump_length(const struct move_list *list, int footwork) {
    int rise = footwork == FOOTWORK_HOP ? list->body.hop : list->body.jump;
    return 2 * rise / list->body.gravity * list->body.leap / SUBUNITS;
}

static bool can_work(const struct deluxe_ai *ai, const struct plan_entry *entry, int deadline) {
    const struct deluxe_move *first =
        entry->route.count > 0 ? &ai->own->moves[entry->route.moves[0]] : NULL;
    int footwork = entry->footwork;
    if (first && (!is_allowed(ai, entry->situation, first) ||
                  !fighter_deluxe_has_means(ai->state, ai->content, ai->player, first))) {
        return false;
    }
    if (footwork == FOOTWORK_RETREAT || footwork == FOOTWORK_BACKSTEP) {
        return ai->body->x * -ai->body->facing < WALL_X - 100 * SUBUNITS;
    }
    if (footwork == FOOTWORK_HOP || footwork == FOOTWORK_JUMP || footwork == FOOTWORK_ROLL) {
        bool near = entry->situation == WHEN_SHOT_AT
                        ? ai->gap < LEAP_GAP || ai->foe.shots[1].live
                        : !first || footwork == FOOTWORK_ROLL || first->dive.y ||
                              ai->gap < jump_length(ai->own, footwork) + 60;
        return near && deadline > 50 && !ai->cautious &&
               !(footwork == FOOTWORK_ROLL && ai->one_button);
    }
    if (first && (footwork == FOOTWORK_WALK || footwork == FOOTWORK_RUN)) {
        int speed = footwork == FOOTWORK_RUN ? ai->own->body.run : ai->own->body.walk;
        int reach = first->box.x + first->box.width - ai->own->body.width / 2;
        int ticks = max_int(ai->gap - reach, 0) * SUBUNITS / speed;
        int busy = fighter_deluxe_ticks_to_recover(ai->body, ai->own);
        return ticks < APPROACH_TICKS && busy + ticks + DASH_TAP_TICKS + first->startup < deadline;
    }
    if (!first || footwork != FOOTWORK_NONE) {
        bool approaches = footwork == FOOTWORK_WALK || footwork == FOOTWORK_RUN;
        return !approaches || ai->gap > 2 * ARRIVAL_GAP;
    }
    int ticks = ticks_to_hit(ai, first);
    // An answer to a jump is timed to hit as soon as it is out.
    bool early = entry->situation == WHEN_JUMPED_AT && !(first->traits & TRAIT_SHOOTS) &&
                 ticks > first->startup + 8;
    bool rolled_past = ai->foe.action == BODY_ROLL && !(first->traits & TRAIT_GRABS) &&
                       ai->foe.age + ticks < ROLL_SAFE_TICKS;
    return ticks >= 0 && ticks < deadline && !early && !rolled_past;
}

// Returns the line's weight, changed by what the opponent keeps doing.
static int weight_of(const struct deluxe_ai *ai, const struct plan_entry *entry) {
    const struct habits *habits = &ai->memory->habits;
    const struct deluxe_move *first =
        entry->route.count > 0 ? &ai->own->moves[entry->route.moves[0]] : NULL;
    bool leaps = entry->footwork == FOOTWORK_JUMP || entry->footwork == FOOTWORK_ROLL;
    bool waits = entry->footwork == FOOTWORK_BLOCK || entry->footwork == FOOTWORK_RETREAT;
    int share = 100;
    if (first && (first->traits & TRAIT_GRABS || first->guard == GUARD_HIGH)) {
        share += max_int(habits->blocking - 4000, 0) / 20;
    }
    if (leaps || (first && first->evades == EVADES_SHOTS)) {
        share += max_int(habits->shots - 300, 0) / 2;
    }
    if (waits && entry->situation == WHEN_RISING) {
        share += 4 * habits->predictability;
    } else if (waits && entry->situation != WHEN_FAR) {
        share += max_int(habits->attacking - 2500, 0) / 8 * (1000 - habits->shots) / 1000 +
                 (ai->cautious ? 300 : 0);
    }
    if (first && first->kind >= MOVE_SPECIAL && entry->situation <= WHEN_CLOSE) {
        share = share * 300 / (300 + max_int(habits->choices[CHOICE_JUMP] - 200, 0) * 3);
    }
    return max_int(entry->weight * share / 10, 1);
}

// A route ends at the first move that the player fumbles or will not risk.
static struct route shortened(const struct deluxe_ai *ai, const struct plan_entry *entry) {
    struct route route = entry->route;
    for (int i = 1; i < route.count; i++) {
        if (!is_allowed(ai, entry->situation, &ai->own->moves[route.moves[i]]) ||
            !chance(ai, ai->ability.follow)) {
            route.count = i;
        }
    }
    return route;
}

void fighter_deluxe_drop_line(struct deluxe_ai_memory *memory) {
    memory->footwork = FOOTWORK_NONE;
    memory->hands = (struct hands){.shortcuts = memory->hands.shortcuts};
}

static void hand_over(struct deluxe_ai_memory *memory) {
    fighter_deluxe_drop_line(memory);
    memory->hands.route = memory->route;
}

bool fighter_deluxe_choose_line(const struct deluxe_ai *ai, int situation, int deadline) {
    struct deluxe_ai_memory *memory = ai->memory;
    const struct plan_entry *chosen = NULL;
    int total = 0;
    for (int i = 0; i < ai->own->plan_count; i++) {
        const struct plan_entry *entry = &ai->own->plan[i];
        if (entry->situation == situation && can_work(ai, entry, deadline)) {
            int weight = weight_of(ai, entry);
            total += weight;
            chosen = rng_below(ai->rng, total) < weight ? entry : chosen;
        }
    }
    if (!chosen) {
        return false;
    }
    memory->route = shortened(ai, chosen);
    hand_over(memory);
    if (chosen->footwork != FOOTWORK_NONE) {
        memory->hands.route.count = 0;
        memory->footwork = chosen->footwork;
        memory->footwork_age = 0;
        memory->footwork_ticks = 10 + rng_below(ai->rng, 20);
    }
    return true;
}

unsigned fighter_deluxe_guard(const struct deluxe_ai *ai) {
    const struct deluxe_observation *foe = &ai->foe;
    bool high = foe->move != NO_MOVE ? ai->other->moves[foe->move].guard == GUARD_HIGH
                                     : foe->action >= BODY_SQUAT && foe->action <= BODY_HOP;
    // A player expects a low blow once the jump has ended.
    bool landed = foe->y == 0 && foe->action != BODY_SQUAT &&
                  (foe->move == NO_MOVE || ai->other->moves[foe->move].stance == STANCE_AIR);
    bool stands = high && !landed && ai->memory->luck[LUCK_GUARD] < ai->ability.guard + 15;
    int away = -deluxe_way_to_opponent(ai->state, ai->player);
    return (unsigned)deluxe_held_towards(away) | (stands ? 0 : HELD_DOWN);
}

// Returns true when a walk or a run has done its job.
static bool has_arrived(const struct deluxe_ai *ai) {
    const struct deluxe_ai_memory *memory = ai->memory;
    if (memory->route.count == 0) {
        return memory->footwork_age >= memory->footwork_ticks || ai->gap < ARRIVAL_GAP;
    }
    return ticks_to_hit(ai, &ai->own->moves[memory->route.moves[0]]) >= 0;
}

static unsigned work_feet(const struct deluxe_ai *ai) {
    struct deluxe_ai_memory *memory = ai->memory;
    unsigned forward = (unsigned)deluxe_held_towards(ai->body->facing);
    unsigned back = (unsigned)deluxe_held_towards(-ai->body->facing);
    int age = memory->footwork_age;
    bool done = age >= memory->footwork_ticks;
    unsigned held = 0;
    switch (memory->footwork) {
    case FOOTWORK_BLOCK:
        held = fighter_deluxe_guard(ai);
        break;
    case FOOTWORK_RETREAT:
        held = back;
        break;
    case FOOTWORK_WALK:
    case FOOTWORK_RUN:
        held = memory->footwork == FOOTWORK_RUN && (age == 0 || age == 2) ? 0 : forward;
        memory->route.count = age >= APPROACH_TICKS ? 0 : memory->route.count;
        done = has_arrived(ai);
        break;
    case FOOTWORK_BACKSTEP:
        held = age % 2 ? back : 0;
        done = age >= DASH_TAP_TICKS;
        break;
    case FOOTWORK_HOP:
        held = forward | (age < 2 ? HELD_UP : 0);
        done = age >= 2;
        break;
    case FOOTWORK_JUMP:
    case FOOTWORK_JUMP_UP:
        held = HELD_UP | (memory->footwork == FOOTWORK_JUMP ? forward : 0);
        done = age > SQUAT_TICKS;
        break;
    case FOOTWORK_ROLL:
        held = age == 0 ? ROLL_BUTTON : 0;
        done = age >= 1;
        break;
    default:
        break;
    }
    memory->footwork_age++;
    if (done) {
        hand_over(memory);
    }
    return held;
}

unsigned fighter_deluxe_follow_line(const struct deluxe_ai *ai) {
    struct deluxe_ai_memory *memory = ai->memory;
    if (memory->footwork != FOOTWORK_NONE) {
        bool can_start = memory->footwork_age > 0 || deluxe_is_free(ai->body);
        return can_start ? work_feet(ai) : fighter_deluxe_guard(ai);
    }
    // A player has time to see that a string is being blocked, and then stops short of its risky
    // end.
    struct hands *hands = &memory->hands;
    hands->confirm = ai->ability.reaction <= CONFIRM_TICKS ? ai->ability.reaction + 1 : 0;
    const struct deluxe_move *next = &ai->own->moves[hands->route.moves[hands->step]];
    if (hands->tick == 0 && hands->contact_ago > ai->ability.reaction &&
        (ai->foe.action == BODY_BLOCK || ai->foe.action == BODY_LOW_BLOCK) &&
        next->kind >= MOVE_SPECIAL && !(next->traits & TRAIT_SHOOTS)) {
        fighter_deluxe_drop_line(memory);
        return 0;
    }
    unsigned held = fighter_deluxe_work_hands(hands, ai->state, ai->content, ai->player, &ai->foe);
    bool idle = hands->tick == 0 && deluxe_is_blocking(ai->body);
    return idle ? fighter_deluxe_guard(ai) : held;
}
