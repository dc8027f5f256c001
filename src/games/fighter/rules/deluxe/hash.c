#include "games/fighter/rules/deluxe/hash.h"

#include "games/fighter/rules/deluxe/state.h"

// Feeds in eight bytes at a time.
static void hash_bytes(struct hash *hash, const unsigned char *bytes, int count) {
    for (int i = 0; i < count; i += 8) {
        uint64_t word = 0;
        for (int k = i; k < i + 8 && k < count; k++) {
            word = word << 8 | bytes[k];
        }
        hash_int(hash, (int64_t)word);
    }
}

static void hash_body(const struct deluxe_body *body, struct hash *hash) {
    const struct deluxe_input *input = &body->input;
    HASH_INTS(hash, body->x, body->y, body->vx, body->vy, body->facing, body->health, body->meter,
              body->guard, body->daze, body->action, body->age, body->move, body->stun,
              body->hits_made, body->contact, body->shortcut, body->chained, body->armour_spent,
              body->dared, body->combo, body->combo_damage, body->combo_moves, body->juggles,
              body->floored, body->unthrowable, body->rested, input->held, input->pressed,
              input->pressed_ticks, input->pressed_stick, input->motions);
    hash_bytes(hash, input->sticks, STICK_HISTORY);
    for (const struct deluxe_shot *shot = body->shots; shot < body->shots + SHOT_SLOTS; shot++) {
        HASH_INTS(hash, shot->live, shot->move, shot->x, shot->y, shot->vx, shot->vy, shot->facing,
                  shot->age, shot->shortcut);
    }
}

static void hash_bonus(const struct bonus_round *bonus, struct hash *hash) {
    HASH_INTS(hash, bonus->playing, bonus->tossed, bonus->chain);
    for (int i = 0; i < TARGET_LIMIT; i++) {
        const struct bonus_target *target = &bonus->targets[i];
        HASH_INTS(hash, target->kind, target->x, target->y, target->vx, target->vy, target->age);
    }
}

static void hash_practice(const struct deluxe_practice *practice, struct hash *hash) {
    HASH_INTS(hash, practice->menu_open, practice->row, practice->hold, practice->held,
              practice->dummy, practice->shows_boxes, practice->trial, practice->trial_step,
              practice->trials_passed, practice->passed_ticks, practice->has_advantage,
              practice->advantage, practice->measuring, practice->lead, practice->last_combo,
              practice->last_damage, practice->recording, practice->recorded, practice->played);
    hash_bytes(hash, practice->tape, RECORDING_TICKS);
}

void fighter_deluxe_hash_state(const void *memory, struct hash *hash) {
    const struct deluxe_fighter_state *state = memory;
    hash_int(hash, (int64_t)state->rng.state);
    HASH_INTS(hash, state->players, state->is_ladder, state->phase, state->phase_age, state->bout,
              state->round, state->stage, state->time_left, state->hit_stop, state->freeze,
              state->freezer, state->enraged, state->round_winner, state->bout_winner,
              state->winner, state->super_finish, state->first_hit_made, state->best_combo,
              state->rounds_lost, state->supers_used);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct deluxe_record *record = &state->records[player];
        HASH_INTS(hash, state->fighters[player], state->scores[player], record->rounds,
                  record->best_combo, record->perfects);
        hash_body(&state->bodies[player], hash);
    }
    for (int bout = 0; bout < DELUXE_BOUT_COUNT; bout++) {
        hash_int(hash, state->ladder[bout]);
    }
    for (int item = 0; item < TALLY_ITEM_COUNT; item++) {
        HASH_INTS(hash, state->tally.counts[item], state->tally.points[item]);
    }
    hash_bonus(&state->bonus, hash);
    hash_practice(&state->practice, hash);
}

static void hash_move(const struct deluxe_move *move, struct hash *hash) {
    HASH_INTS(hash, move->kind, move->stance, move->motion, move->button, move->shortcut,
              move->traits, move->startup, move->active, move->recovery, move->hits, move->damage,
              move->stun, move->block_stun, move->stop, move->push, move->launch, move->guard);
    HASH_INTS(hash, move->box.x, move->box.y, move->box.width, move->box.height, move->limb.x,
              move->limb.y, move->limb.width, move->limb.height, move->travelling.from,
              move->travelling.to, move->travel.x, move->travel.y, move->dive.x, move->dive.y);
    HASH_INTS(hash, move->evades, move->evading.from, move->evading.to, move->flight.speed,
              move->flight.rise, move->flight.gravity, move->shot_delay, move->shot_life,
              move->then, move->again, move->carry_count);
    for (int i = 0; i < move->carry_count; i++) {
        HASH_INTS(hash, move->carry[i].x, move->carry[i].y);
    }
}

static void hash_fighter(const struct move_list *list, bool practice, struct hash *hash) {
    HASH_INTS(hash, list->body.health, list->body.width, list->body.height,
              list->body.crouch_height, list->body.walk, list->body.retreat, list->body.run,
              list->body.jump, list->body.hop, list->body.leap, list->body.gravity, list->stage,
              list->move_count);
    for (int i = 0; i < list->move_count; i++) {
        hash_move(&list->moves[i], hash);
    }
    for (int i = 0; practice && i < list->trial_count; i++) {
        hash_int(hash, list->trials[i].count);
        for (int step = 0; step < list->trials[i].count; step++) {
            hash_int(hash, list->trials[i].moves[step]);
        }
    }
}

void fighter_deluxe_hash_used_content(const void *loaded, const void *first_state,
                                      struct hash *hash) {
    const struct deluxe_content *content = loaded;
    const struct deluxe_fighter_state *state = first_state;
    hash_fighter(deluxe_move_list(state, content, 0), content->practice, hash);
    hash_fighter(deluxe_move_list(state, content, 1), false, hash);
    for (int bout = state->bout + 1; state->is_ladder && bout < DELUXE_BOUT_COUNT; bout++) {
        hash_fighter(content->fighters[state->ladder[bout]], false, hash);
    }
}
