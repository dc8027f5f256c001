#include "games/fighter/ai/deluxe/think.h"

#include <stdlib.h>

#include "games/fighter/ai/deluxe/melons.h"
#include "games/fighter/ai/deluxe/plan.h"
#include "games/fighter/rules/deluxe/combat/actions.h"

// These are gaps between the edges of the bodies, in units.
enum {
    CLOSE_GAP = 110,
    JUMP_REACH = 260,
    FAR_GAP = 400,
};

enum {
    WAITING_TICKS = 30,
    SHOT_WARNING_TICKS = 30, // It answers a shot that is this near.
    SHOT_ANSWER_TICKS = 16,  // It can only block one that is nearer than this.
    READY_TICKS = 6,         // It starts on its next line this long before it is free.
};

// Time that stands still in a hit's stop is time in which to react, and not time in which to move.
static void look(struct outlook *outlook) {
    struct deluxe_mind *mind = outlook->mind;
    const struct deluxe_fighter_state *state = outlook->state;
    const struct glimpse *last = &mind->glimpses[mind->ticks % GLIMPSE_COUNT];
    struct glimpse now = fighter_deluxe_glimpse(&state->bodies[!outlook->player]);
    now.serial = last->serial +
                 (now.action != last->action || now.move != last->move || now.age < last->age);
    now.clock = state->phase_age;
    mind->glimpses[++mind->ticks % GLIMPSE_COUNT] = now;
    const struct glimpse *seen =
        &mind->glimpses[max_int(mind->ticks - outlook->ability.reaction, 1) % GLIMPSE_COUNT];
    outlook->foe = fighter_deluxe_look_ahead(*seen, outlook->other, now.clock - seen->clock);
    int widths = (outlook->own->body.width + outlook->other->body.width) / 2;
    outlook->gap = abs(outlook->foe.x - outlook->body->x) / SUBUNITS - widths;
    if (state->hit_stop + state->freeze == 0) {
        fighter_deluxe_learn(&mind->habits, seen, outlook->other, outlook->body);
    }
    if (seen->serial != mind->serial) {
        mind->serial = seen->serial;
        mind->answered = false;
        for (int i = 0; i < COUNT_OF(mind->luck); i++) {
            mind->luck[i] = rng_below(outlook->rng, 100);
        }
    }
    int shots = seen->shots[0].live | seen->shots[1].live << 1;
    if (shots & ~mind->shot_seen) {
        mind->shot_luck = rng_below(outlook->rng, 100);
    }
    mind->shot_seen = shots;
}

// Returns the ticks for which the opponent still cannot block.
static int opening(const struct outlook *outlook) {
    const struct glimpse *foe = &outlook->foe;
    if (foe->action == BODY_DIZZY || foe->action == BODY_GUARD_BROKEN) {
        return foe->stun - foe->age;
    }
    if (foe->action == BODY_ROLL) {
        return ROLL_TICKS - foe->age;
    }
    const struct deluxe_move *move =
        foe->move == NO_MOVE ? NULL : &outlook->other->moves[foe->move];
    if (!move || move->carry_count > 0 || move->stance == STANCE_AIR) {
        return 0;
    }
    if (move->travel.y > 0) {
        // Such a move recovers only once it has landed.
        bool falling = foe->age >= move->startup + move->active && foe->y > -90 * SUBUNITS;
        return falling ? max_int(deluxe_move_length(move) - foe->age, move->recovery / 2) : 0;
    }
    bool blocked = deluxe_is_blocking(outlook->body) &&
                   foe->age - outlook->body->age >= deluxe_hit_age(move, move->hits - 1);
    bool spent = foe->age >= move->startup + move->active || blocked;
    return spent ? deluxe_move_length(move) - foe->age : 0;
}

// Returns true if a blow that has been seen can still arrive.
static bool is_blow_coming(const struct outlook *outlook) {
    const struct glimpse *foe = &outlook->foe;
    if (foe->action == BODY_SQUAT || (foe->y < 0 && foe->action < BODY_BLOCK)) {
        // A jump that is not coming this way threatens only what is just in front of it.
        bool nearing = foe->action == BODY_SQUAT || foe->vx * outlook->body->facing < 0;
        return outlook->gap < (nearing ? JUMP_REACH : CLOSE_GAP + 30);
    }
    if (foe->move == NO_MOVE) {
        return false;
    }
    const struct deluxe_move *move = &outlook->other->moves[foe->move];
    int travel = move->travel.x * (move->travelling.to - move->travelling.from) / SUBUNITS;
    int flight = move->flight.speed * outlook->ability.reaction / SUBUNITS;
    int reach = move->box.x + move->box.width + travel + flight + move->dive.x / 3;
    int end = move->startup + move->active + (flight > 0 ? outlook->ability.reaction : 0);
    return foe->age <= end + (move->again != NO_MOVE ? 12 : 0) && move->damage > 0 &&
           outlook->gap < reach;
}

// Returns the ticks until a shot that has been seen can hurt, or -1.
static int ticks_to_shot(const struct outlook *outlook, int slot) {
    const struct glimpse *foe = &outlook->foe;
    const struct deluxe_move *move = &outlook->other->moves[foe->shots[slot].move];
    int vx = foe->shots[slot].vx;
    int ahead = outlook->body->x - foe->shots[slot].x;
    int gap = abs(ahead) - (move->box.width + outlook->own->body.width) * SUBUNITS / 2;
    if (!foe->shots[slot].live || (ahead * (int64_t)vx < 0 && gap > 0)) {
        return -1;
    }
    if (vx == 0) {
        return gap < 90 * SUBUNITS + abs(outlook->body->vx) * 6
                   ? max_int(move->shot_delay - foe->shots[slot].age, 0)
                   : -1;
    }
    int ticks = max_int(gap, 0) / abs(vx);
    return foe->shots[slot].age + ticks <= move->shot_life + 6 ? ticks : -1;
}

static bool is_jumping_in(const struct outlook *outlook) {
    const struct glimpse *foe = &outlook->foe;
    return foe->y < 0 && foe->action < BODY_BLOCK && outlook->gap < FAR_GAP;
}

// Takes up a line that answers what the opponent is doing. Returns true if it found one.
static bool answer(const struct outlook *outlook) {
    struct deluxe_mind *mind = outlook->mind;
    const struct ability *ability = &outlook->ability;
    int shot = ticks_to_shot(outlook, 0);
    int open = opening(outlook);
    if (shot >= 0 && shot < SHOT_WARNING_TICKS) {
        bool answers = shot > SHOT_ANSWER_TICKS && mind->shot_luck < ability->answer;
        // It answers each shot once, and then blocks it.
        mind->shot_luck = answers ? ability->answer : mind->shot_luck;
        return answers && fighter_deluxe_choose_line(outlook, WHEN_SHOT_AT, NO_DEADLINE);
    }
    if (mind->answered) {
        return false;
    }
    if (open > 0 && mind->luck[LUCK_PUNISH] < ability->punish) {
        mind->answered = fighter_deluxe_choose_line(outlook, WHEN_OPEN, open);
    } else if (is_jumping_in(outlook) && mind->luck[LUCK_ANSWER] < ability->answer) {
        mind->answered = fighter_deluxe_choose_line(outlook, WHEN_JUMPED_AT, NO_DEADLINE);
    } else if (outlook->foe.move != NO_MOVE && outlook->foe.y == 0 && is_blow_coming(outlook) &&
               mind->luck[LUCK_ANSWER] < ability->answer / 3) {
        // Only a slow blow leaves time to beat it.
        const struct deluxe_move *move = &outlook->other->moves[outlook->foe.move];
        mind->answered = true;
        return move->startup - outlook->foe.age > 4 && !(move->traits & TRAIT_SHOOTS) &&
               fighter_deluxe_choose_line(outlook, WHEN_RUSHED, NO_DEADLINE);
    }
    return mind->answered;
}

static bool must_block(const struct outlook *outlook) {
    const struct deluxe_mind *mind = outlook->mind;
    int guard = outlook->ability.guard;
    int shot = ticks_to_shot(outlook, 0);
    // A shot is slow enough for anyone to block it most of the time.
    bool heeds_shot = mind->shot_luck < 50 + guard / 2;
    return (is_blow_coming(outlook) && mind->luck[LUCK_GUARD] < guard) ||
           (shot >= 0 && shot < SHOT_WARNING_TICKS && heeds_shot);
}

// Returns true if it has noticed a trap just ahead, or a marked spot under its feet.
static bool is_wary_of_trap(const struct outlook *outlook) {
    int ticks = ticks_to_shot(outlook, 1);
    if (ticks < 0 || outlook->mind->shot_luck >= 30 + outlook->ability.guard * 7 / 10) {
        return false;
    }
    const struct deluxe_move *move = &outlook->other->moves[outlook->foe.shots[1].move];
    bool ahead = (outlook->foe.shots[1].x - outlook->body->x) * outlook->body->facing > 0;
    return move->traits & TRAIT_AIMED || ahead;
}

static void start_pause(const struct outlook *outlook) {
    struct deluxe_mind *mind = outlook->mind;
    const struct ability *ability = &outlook->ability;
    mind->pause = rng_below(outlook->rng, 2 * ability->pause + 1);
    mind->guards = chance(outlook, outlook->cautious ? 100 : ability->guard);
    mind->misjudgement = rng_below(outlook->rng, 3 * ability->aim / 2 + 1) - ability->aim / 2;
    mind->hands.shortcuts = !chance(outlook, ability->motions) && !outlook->one_button;
}

// Acts on a guess at what a predictable opponent will do next. Returns true if it does.
static bool act_on_guess(const struct outlook *outlook) {
    struct deluxe_mind *mind = outlook->mind;
    int read = mind->habits.predictability;
    int expected = mind->habits.sequels[mind->habits.last_choice];
    bool was_waiting = mind->waiting;
    mind->waiting = false;
    if (was_waiting || outlook->gap > LEAP_GAP ||
        !chance(outlook, read * read * outlook->ability.answer / 11000)) {
        return false;
    }
    if (mind->habits.shots > 500 ||
        (expected < CHOICE_JUMP && outlook->other->moves[expected].traits & TRAIT_SHOOTS)) {
        return fighter_deluxe_choose_line(outlook, WHEN_SHOT_AT, NO_DEADLINE);
    }
    // It waits a while for the blow or the jump to come, and answers that.
    mind->waiting = true;
    mind->pause = WAITING_TICKS;
    mind->guards = true;
    return true;
}

static void choose_next(const struct outlook *outlook) {
    const struct glimpse *foe = &outlook->foe;
    const struct habits *habits = &outlook->mind->habits;
    int gap = outlook->gap;
    bool floored = foe->action == BODY_FALL || foe->action == BODY_DOWN ||
                   (foe->action == BODY_RISE && foe->age < RISE_TICKS - 12);
    bool expects_blow =
        gap < CLOSE_GAP + 60 && !floored &&
        chance(outlook, (habits->attacking - 1500) / 100 * outlook->ability.answer / 100);
    if ((!floored && act_on_guess(outlook)) ||
        (expects_blow && fighter_deluxe_choose_line(outlook, WHEN_RUSHED, NO_DEADLINE))) {
        return;
    }
    fighter_deluxe_choose_line(outlook,
                               floored           ? WHEN_FLOORED
                               : gap < CLOSE_GAP ? WHEN_CLOSE
                               : gap < FAR_GAP   ? WHEN_MIDDLE
                                                 : WHEN_FAR,
                               NO_DEADLINE);
}

// Returns the controls of a fighter who has been hit, thrown or floored.
static unsigned endure(const struct outlook *outlook, bool is_new) {
    struct deluxe_mind *mind = outlook->mind;
    const struct deluxe_body *body = outlook->body;
    fighter_deluxe_drop_line(mind);
    if (is_new) {
        mind->reflex = chance(outlook, outlook->ability.reflexes);
        mind->rising_answered = false;
        start_pause(outlook);
    }
    if (body->action == BODY_HELD) {
        // The grab's stop and the time to escape together are as long as a quick reaction.
        return mind->reflex && body->age == max_int(outlook->ability.reaction - 6, 1) ? LIGHT_BUTTON
                                                                                      : 0;
    }
    if (body->action == BODY_DOWN) {
        return mind->reflex && body->age == 1 ? LIGHT_BUTTON : 0;
    }
    if (body->action == BODY_DIZZY) {
        return mind->reflex && mind->ticks % 8 < 4 ? HELD_DOWN : 0;
    }
    return mind->guards ? fighter_deluxe_guard(outlook) : 0;
}

static unsigned fight(const struct outlook *outlook) {
    struct deluxe_mind *mind = outlook->mind;
    const struct deluxe_body *body = outlook->body;
    int busy = fighter_deluxe_ticks_to_recover(body, outlook->own);
    bool is_new = body->action != mind->own_action;
    bool was_blocking = mind->own_action == BODY_BLOCK || mind->own_action == BODY_LOW_BLOCK;
    mind->own_action = body->action;
    bool rising = body->action == BODY_RISE || body->action == BODY_QUICK_RISE;
    if (body->action >= BODY_HIT && !(rising && busy <= READY_TICKS)) {
        return endure(outlook, is_new);
    }
    if (is_new && deluxe_is_blocking(body) && !was_blocking) {
        fighter_deluxe_drop_line(mind);
        mind->guards = true;
    }
    if (rising && !mind->rising_answered) {
        mind->rising_answered = true;
        if (outlook->gap < CLOSE_GAP + 60 && chance(outlook, outlook->ability.answer)) {
            fighter_deluxe_choose_line(outlook, WHEN_RISING, NO_DEADLINE);
        }
    }
    // Walking and waiting can be broken off, and a blow or a jump cannot.
    bool committed = hands_are_busy(&mind->hands) || mind->footwork >= FOOTWORK_BACKSTEP ||
                     (mind->answered && mind->footwork != FOOTWORK_NONE && mind->route.count > 0);
    bool ready =
        busy >= 0 && busy + outlook->state->hit_stop + outlook->state->freeze <= READY_TICKS;
    if (!committed && !(ready && answer(outlook))) {
        bool threatened = must_block(outlook) || deluxe_is_blocking(body);
        if (threatened || is_wary_of_trap(outlook)) {
            fighter_deluxe_drop_line(mind);
            // A trap does not go away, so after a moment it looks for a way past.
            if (!threatened && deluxe_is_free(body) &&
                chance(outlook, 3 + outlook->ability.answer / 12)) {
                fighter_deluxe_choose_line(outlook, WHEN_SHOT_AT, NO_DEADLINE);
            }
            return fighter_deluxe_guard(outlook);
        }
        if (!deluxe_mind_has_line(mind) && deluxe_is_free(body) && mind->pause-- <= 0) {
            start_pause(outlook);
            choose_next(outlook);
        }
    }
    if (deluxe_mind_has_line(mind)) {
        return fighter_deluxe_follow_line(outlook);
    }
    // It crouches only for a pause that is long enough not to look like a twitch.
    bool settled = body->action == BODY_CROUCH || !deluxe_is_free(body) || mind->pause > 5;
    return mind->guards && settled && outlook->gap < FAR_GAP * 2 / 3 ? fighter_deluxe_guard(outlook)
                                                                     : 0;
}

unsigned fighter_deluxe_think(struct outlook *outlook) {
    const struct deluxe_fighter_state *state = outlook->state;
    struct deluxe_mind *mind = outlook->mind;
    outlook->body = &state->bodies[outlook->player];
    outlook->own = deluxe_move_list(state, outlook->content, outlook->player);
    outlook->other = deluxe_move_list(state, outlook->content, !outlook->player);
    if (state->phase != DELUXE_FIGHT) {
        // Each round starts afresh, but what it knows of the opponent lasts for the bout.
        if (mind->ticks > 0 || mind->bout != state->bout) {
            struct habits habits = mind->bout == state->bout ? mind->habits : (struct habits){0};
            *mind = (struct deluxe_mind){.bout = state->bout, .habits = habits};
        }
        return 0;
    }
    if (state->bonus.playing) {
        return outlook->player == 0 ? fighter_deluxe_chase_melons(outlook) : 0;
    }
    look(outlook);
    if (mind->ticks == 1) {
        start_pause(outlook);
    }
    return fight(outlook);
}
