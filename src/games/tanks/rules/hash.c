#include "games/tanks/rules/hash.h"

#include "games/tanks/rules/state.h"

static void hash_ai_memory(struct hash *hash, const struct ai_memory *memory) {
    hash_int(hash, (int64_t)memory->choice_seed);
    HASH_INTS(hash, memory->started, memory->route_length, memory->route_next, memory->plan_left,
              memory->swerve_heading, memory->swerve_left, memory->aim_left, memory->rest_left,
              memory->was_at.x, memory->was_at.y, memory->still_ticks);
    for (int i = 0; i < memory->route_length; i++) {
        HASH_INTS(hash, memory->route[i].x, memory->route[i].y);
    }
}

void tanks_hash_state(const void *memory, struct hash *hash) {
    const struct tanks_state *state = memory;
    hash_int(hash, (int64_t)state->rng.state);
    hash_int(hash, (int64_t)state->computer_rng.state);
    HASH_INTS(hash, state->players, state->tick, state->campaign, state->flag_mode, state->map,
              state->shell_count, state->shells_fired, state->powerup.present,
              (int)state->powerup.kind, state->powerup.serial, state->powerup_left,
              state->stop_left, state->winner, (int)state->skill, state->stage, state->stage_ticks,
              state->break_left, state->score);
    box_hash(state->powerup.box, hash);
    grid_hash(&state->wood, hash);
    grid_hash(&state->walls, hash);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct tank *tank = &state->tanks[player];
        const struct flag *flag = &state->flags[player];
        box_hash(tank->box, hash);
        box_hash(flag->box, hash);
        for (int heading = 0; heading < HEADINGS; heading++) {
            hash_int(hash, tank->pressed_at[heading]);
        }
        HASH_INTS(hash, tank->heading, tank->target_side, tank->speed, tank->shell_grade,
                  tank->reload_ticks, tank->lives, tank->hits, tank->captures, tank->trigger_left,
                  tank->reload_left, tank->wreck_left, tank->shield_left, tank->out, tank->moving,
                  tank->held_fire, flag->carried, flag->return_left);
    }
    for (int i = 0; i < state->shell_count; i++) {
        const struct shell *shell = &state->shells[i];
        box_hash(shell->box, hash);
        HASH_INTS(hash, shell->owner, shell->heading, shell->speed, shell->blast, shell->age,
                  shell->serial);
    }
    hash_ai_memory(hash, &state->computer);
}
