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

// Records the opponent as it is now, recalls it as it was a reaction time ago, and estimates where
// it has got to. Hit-stop counts towards the reaction time, although nobody moves during it.
static void observe(struct deluxe_ai *ai) {
    struct deluxe_ai_memory *memory = ai->memory;
    const struct deluxe_fighter_state *state = ai->state;
    const struct deluxe_observation *last =
        &memory->observations[memory->ticks % DELUXE_OBSERVATION_COUNT];
    struct deluxe_observation now = fighter_deluxe_observe(&state->bodies[!ai->player]);
    now.serial = last->serial +
                 (now.action != last->action || now.move != last->move || now.age < last->age);
    now.clock = state->phase_age;
    memory->observations[++memory->ticks % DELUXE_OBSERVATION_COUNT] = now;
    const struct deluxe_observation *seen =
        &memory->observations[max_int(memory->ticks - ai->ability.reaction, 1) %
                              DELUXE_OBSERVATION_COUNT];
    ai->foe = fighter_deluxe_look_ahead(*seen, ai->other, now.clock - seen->clock);
    int widths = (ai->own->body.width + ai->other->body.width) / 2;
    ai->gap = abs(ai->foe.x - ai->body->x) / SUBUNITS - widths;
    if (state->hit_stop + state->freeze == 0) {
        fighter_deluxe_learn(&memory->habits, seen, ai->other, ai->body);
    }
    if (seen->serial != memory->serial) {
        memory->serial = seen->serial;
        memory->answered = false;
        for (int i = 0; i < COUNT_OF(memory->luck); i++) {
            memory->luck[i] = rng_below(ai->rng, 100);
        }
    }
    int shots = seen->shots[0].live | seen->shots[1].live << 1;
    if (shots & ~memory->shot_seen) {
        memory->shot_luck = rng_below(ai->rng, 100);
    }
    memory->shot_seen = shots;
}

// Returns the ticks for which the opponent still cannot block.
static int opening(const struct deluxe_ai *ai) {
    const struct deluxe_observation *foe = &ai->foe;
    if (foe->action == BODY_DIZZY || foe->action == BODY_GUARD_BROKEN) {
        return foe->stun - foe->age;
    }
    if (foe->action == BODY_ROLL) {
        return ROLL_TICKS - foe->age;
    }
    const struct deluxe_move *move = foe->move == NO_MOVE ? NULL : &ai->other->moves[foe->move];
    if (!move || move->carry_count > 0 || move->stance == STANCE_AIR) {
        return 0;
    }
    if (move->travel.y > 0) {
        // Such a move recovers only once it has landed.
        bool falling = foe->age >= move->startup + move->active && foe->y > -90 * SUBUNITS;
        return falling ? max_int(deluxe_move_length(move) - foe->age, move->recovery / 2) : 0;
    }
    bool blocked = deluxe_is_blocking(ai->body) &&
                   foe->age - ai->body->age >= deluxe_hit_age(move, move->hits - 1);
    bool spent = foe->age >= move->startup + move->active || blocked;
    return spent ? deluxe_move_length(move) - foe->age : 0;
}

// Returns true if a blow that has been seen can still arrive.
static bool is_blow_coming(const struct deluxe_ai *ai) {
    const struct deluxe_observation *foe = &ai->foe;
    if (foe->action == BODY_SQUAT || (foe->y < 0 && foe->action < BODY_BLOCK)) {
        // A jump that is not coming this way threatens only what is just in front of it.
        bool nearing = foe->action == BODY_SQUAT || foe->vx * ai->body->facing < 0;
        return ai->gap < (nearing ? JUMP_REACH : CLOSE_GAP + 30);
    }
    if (foe->move == NO_MOVE) {
        return false;
    }
    const struct deluxe_move *move = &ai->other->moves[foe->move];
    int travel = move->travel.x * (move->travelling.to - move->travelling.from) / SUBUNITS;
    int flight = move->flight.speed * ai->ability.reaction / SUBUNITS;
    int reach = move->box.x + move->box.width + travel + flight + move->dive.x / 3;
    int end = move->startup + move->active + (flight > 0 ? ai->ability.reaction : 0);
    return foe->age <= end + (move->again != NO_MOVE ? 12 : 0) && move->damage > 0 &&
           ai->gap < reach;
}

// Returns the ticks until a shot that has been seen can hurt, or -1.
static int ticks_to_shot(const struct deluxe_ai *ai, int slot) {
    const struct deluxe_observation *foe = &ai->foe;
    const struct deluxe_move *move = &ai->other->moves[foe->shots[slot].move];
    int vx = foe->shots[slot].vx;
    int ahead = ai->body->x - foe->shots[slot].x;
    int gap = abs(ahead) - (move->box.width + ai->own->body.width) * SUBUNITS / 2;
    if (!foe->shots[slot].live || (ahead * (int64_t)vx < 0 && gap > 0)) {
        return -1;
    }
    if (vx == 0) {
        return gap < 90 * SUBUNITS + abs(ai->body->vx) * 6
                   ? max_int(move->shot_delay - foe->shots[slot].age, 0)
                   : -1;
    }
    int ticks = max_int(gap, 0) / abs(vx);
    return foe->shots[slot].age + ticks <= move->shot_life + 6 ? ticks : -1;
}

static bool is_jumping_in(const struct deluxe_ai *ai) {
    const struct deluxe_observation *foe = &ai->foe;
    return foe->y < 0 && foe->action < BODY_BLOCK && ai->gap < FAR_GAP;
}

// Takes up a line that answers what the opponent is doing. Returns true if it found one.
static bool answer(const struct deluxe_ai *ai) {
    struct deluxe_ai_memory *memory = ai->memory;
    const struct ability *ability = &ai->ability;
    int shot = ticks_to_shot(ai, 0);
    int open = opening(ai);
    if (shot >= 0 && shot < SHOT_WARNING_TICKS) {
        bool answers = shot > SHOT_ANSWER_TICKS && memory->shot_luck < ability->answer;
        // It answers each shot once, and then blocks it.
        memory->shot_luck = answers ? ability->answer : memory->shot_luck;
        return answers && fighter_deluxe_choose_line(ai, WHEN_SHOT_AT, NO_DEADLINE);
    }
    if (memory->answered) {
        return false;
    }
    if (open > 0 && memory->luck[LUCK_PUNISH] < ability->punish) {
        memory->answered = fighter_deluxe_choose_line(ai, WHEN_OPEN, open);
    } else if (is_jumping_in(ai) && memory->luck[LUCK_ANSWER] < ability->answer) {
        memory->answered = fighter_deluxe_choose_line(ai, WHEN_JUMPED_AT, NO_DEADLINE);
    } else if (ai->foe.move != NO_MOVE && ai->foe.y == 0 && is_blow_coming(ai) &&
               memory->luck[LUCK_ANSWER] < ability->answer / 3) {
        // Only a slow blow leaves time to beat it.
        const struct deluxe_move *move = &ai->other->moves[ai->foe.move];
        memory->answered = true;
        return move->startup - ai->foe.age > 4 && !(move->traits & TRAIT_SHOOTS) &&
               fighter_deluxe_choose_line(ai, WHEN_RUSHED, NO_DEADLINE);
    }
    return memory->answered;
}

static bool must_block(const struct deluxe_ai *ai) {
    const struct deluxe_ai_memory *memory = ai->memory;
    int guard = ai->ability.guard;
    int shot = ticks_to_shot(ai, 0);
    // A shot is slow enough for anyone to block it most of the time.
    bool heeds_shot = memory->shot_luck < 50 + guard / 2;
    return (is_blow_coming(ai) && memory->luck[LUCK_GUARD] < guard) ||
           (shot >= 0 && shot < SHOT_WARNING_TICKS && heeds_shot);
}

// Returns true if it has noticed a trap just ahead, or a marked spot under its feet.
static bool is_wary_of_trap(const struct deluxe_ai *ai) {
    int ticks = ticks_to_shot(ai, 1);
    if (ticks < 0 || ai->memory->shot_luck >= 30 + ai->ability.guard * 7 / 10) {
        return false;
    }
    const struct deluxe_move *move = &ai->other->moves[ai->foe.shots[1].move];
    bool ahead = (ai->foe.shots[1].x - ai->body->x) * ai->body->facing > 0;
    return move->traits & TRAIT_AIMED || ahead;
}

static void start_pause(const struct deluxe_ai *ai) {
    struct deluxe_ai_memory *memory = ai->memory;
    const struct ability *ability = &ai->ability;
    memory->pause = rng_below(ai->rng, 2 * ability->pause + 1);
    memory->guards = chance(ai, ai->cautious ? 100 : ability->guard);
    memory->misjudgement = rng_below(ai->rng, 3 * ability->aim / 2 + 1) - ability->aim / 2;
    memory->hands.shortcuts = !chance(ai, ability->motions) && !ai->one_button;
}

// Acts on a guess at what a predictable opponent will do next. Returns true if it does.
static bool act_on_guess(const struct deluxe_ai *ai) {
    struct deluxe_ai_memory *memory = ai->memory;
    int read = memory->habits.predictability;
    int expected = memory->habits.sequels[memory->habits.last_choice];
    bool was_waiting = memory->waiting;
    memory->waiting = false;
    if (was_waiting || ai->gap > LEAP_GAP ||
        !chance(ai, read * read * ai->ability.answer / 11000)) {
        return false;
    }
    if (memory->habits.shots > 500 ||
        (expected < CHOICE_JUMP && ai->other->moves[expected].traits & TRAIT_SHOOTS)) {
        return fighter_deluxe_choose_line(ai, WHEN_SHOT_AT, NO_DEADLINE);
    }
    // It waits a while for the blow or the jump to come, and answers that.
    memory->waiting = true;
    memory->pause = WAITING_TICKS;
    memory->guards = true;
    return true;
}

static void choose_next(const struct deluxe_ai *ai) {
    const struct deluxe_observation *foe = &ai->foe;
    const struct habits *habits = &ai->memory->habits;
    int gap = ai->gap;
    bool floored = foe->action == BODY_FALL || foe->action == BODY_DOWN ||
                   (foe->action == BODY_RISE && foe->age < RISE_TICKS - 12);
    bool expects_blow = gap < CLOSE_GAP + 60 && !floored &&
                        chance(ai, (habits->attacking - 1500) / 100 * ai->ability.answer / 100);
    if ((!floored && act_on_guess(ai)) ||
        (expects_blow && fighter_deluxe_choose_line(ai, WHEN_RUSHED, NO_DEADLINE))) {
        return;
    }
    fighter_deluxe_choose_line(ai,
                               floored           ? WHEN_FLOORED
                               : gap < CLOSE_GAP ? WHEN_CLOSE
                               : gap < FAR_GAP   ? WHEN_MIDDLE
                                                 : WHEN_FAR,
                               NO_DEADLINE);
}

// Returns the controls of a fighter who has been hit, thrown or floored.
static unsigned endure(const struct deluxe_ai *ai, bool is_new) {
    struct deluxe_ai_memory *memory = ai->memory;
    const struct deluxe_body *body = ai->body;
    fighter_deluxe_drop_line(memory);
    if (is_new) {
        memory->reflex = chance(ai, ai->ability.reflexes);
        memory->rising_answered = false;
        start_pause(ai);
    }
    if (body->action == BODY_HELD) {
        // The grab's stop and the time to escape together are as long as a quick reaction.
        return memory->reflex && body->age == max_int(ai->ability.reaction - 6, 1) ? LIGHT_BUTTON
                                                                                   : 0;
    }
    if (body->action == BODY_DOWN) {
        return memory->reflex && body->age == 1 ? LIGHT_BUTTON : 0;
    }
    if (body->action == BODY_DIZZY) {
        return memory->reflex && memory->ticks % 8 < 4 ? HELD_DOWN : 0;
    }
    return memory->guards ? fighter_deluxe_guard(ai) : 0;
}

static unsigned fight(const struct deluxe_ai *ai) {
    struct deluxe_ai_memory *memory = ai->memory;
    const struct deluxe_body *body = ai->body;
    int busy = fighter_deluxe_ticks_to_recover(body, ai->own);
    bool is_new = body->action != memory->own_action;
    bool was_blocking = memory->own_action == BODY_BLOCK || memory->own_action == BODY_LOW_BLOCK;
    memory->own_action = body->action;
    bool rising = body->action == BODY_RISE || body->action == BODY_QUICK_RISE;
    if (body->action >= BODY_HIT && !(rising && busy <= READY_TICKS)) {
        return endure(ai, is_new);
    }
    if (is_new && deluxe_is_blocking(body) && !was_blocking) {
        fighter_deluxe_drop_line(memory);
        memory->guards = true;
    }
    if (rising && !memory->rising_answered) {
        memory->rising_answered = true;
        if (ai->gap < CLOSE_GAP + 60 && chance(ai, ai->ability.answer)) {
            fighter_deluxe_choose_line(ai, WHEN_RISING, NO_DEADLINE);
        }
    }
    // Walking and waiting can be broken off, and a blow or a jump cannot.
    bool committed =
        hands_are_busy(&memory->hands) || memory->footwork >= FOOTWORK_BACKSTEP ||
        (memory->answered && memory->footwork != FOOTWORK_NONE && memory->route.count > 0);
    bool ready = busy >= 0 && busy + ai->state->hit_stop + ai->state->freeze <= READY_TICKS;
    if (!committed && !(ready && answer(ai))) {
        bool threatened = must_block(ai) || deluxe_is_blocking(body);
        if (threatened || is_wary_of_trap(ai)) {
            fighter_deluxe_drop_line(memory);
            // A trap does not go away, so after a moment it looks for a way past.
            if (!threatened && deluxe_is_free(body) && chance(ai, 3 + ai->ability.answer / 12)) {
                fighter_deluxe_choose_line(ai, WHEN_SHOT_AT, NO_DEADLINE);
            }
            return fighter_deluxe_guard(ai);
        }
        if (!deluxe_ai_has_line(memory) && deluxe_is_free(body) && memory->pause-- <= 0) {
            start_pause(ai);
            choose_next(ai);
        }
    }
    if (deluxe_ai_has_line(memory)) {
        return fighter_deluxe_follow_line(ai);
    }
    // It crouches only for a pause that is long enough not to look like a twitch.
    bool settled = body->action == BODY_CROUCH || !deluxe_is_free(body) || memory->pause > 5;
    return memory->guards && settled && ai->gap < FAR_GAP * 2 / 3 ? fighter_deluxe_guard(ai) : 0;
}

unsigned fighter_deluxe_think(struct deluxe_ai *ai) {
    const struct deluxe_fighter_state *state = ai->state;
    struct deluxe_ai_memory *memory = ai->memory;
    ai->body = &state->bodies[ai->player];
    ai->own = deluxe_move_list(state, ai->content, ai->player);
    ai->other = deluxe_move_list(state, ai->content, !ai->player);
    if (state->phase != DELUXE_FIGHT) {
        // Each round starts afresh, but what it knows of the opponent lasts for the bout.
        if (memory->ticks > 0 || memory->bout != state->bout) {
            struct habits habits =
                memory->bout == state->bout ? memory->habits : (struct habits){0};
            *memory = (struct deluxe_ai_memory){.bout = state->bout, .habits = habits};
        }
        return 0;
    }
    if (state->bonus.playing) {
        return ai->player == 0 ? fighter_deluxe_chase_melons(ai) : 0;
    }
    observe(ai);
    if (memory->ticks == 1) {
        start_pause(ai);
    }
    return fight(ai);
}
