#include "games/tanks/ai/bot.h"

#include <stdlib.h>

#include "games/tanks/ai/route.h"
#include "games/tanks/rules/driving.h"
#include "games/tanks/rules/shells.h"

enum {
    STUCK_TICKS = 90,
    PLAN_TICKS = 20,
};

// Returns true with this chance, and gives the same answer whenever it is asked about that thing.
static bool fixed_chance(const struct ai_context *ai, int thing, int percent) {
    struct rng rng = rng_seeded(ai->memory->choice_seed, (uint64_t)thing);
    return rng_below(&rng, 100) < percent;
}

// Returns the shell that would be first to hit a tank at `box`, of those that the computer has
// noticed, or NULL.
static const struct shell *threat_to(const struct ai_context *ai, struct box box) {
    const struct tanks_state *state = ai->state;
    const struct shell *first = NULL;
    int shortest = FIELD;
    for (int i = 0; i < state->shell_count && ai->own->shield_left < 20; i++) {
        const struct shell *shell = &state->shells[i];
        int gap = box_gap(shell->box, box, shell->heading);
        if (shell->owner != ai->player && shell->age >= ai->level->reaction_ticks &&
            gap < shortest && box_overlaps(box_swept(shell->box, shell->heading, FIELD), box) &&
            fixed_chance(ai, shell->serial, ai->level->notice_percent) &&
            grid_free_distance(&state->walls, shell->box, shell->heading, gap) >= gap) {
            first = shell;
            shortest = gap;
        }
    }
    return first;
}

// Returns the HELD_ bit of the quicker way out of the shell's path. Returns 0 if neither way is
// free and at most `limit` long.
static unsigned sidestep(const struct ai_context *ai, struct box shell, int heading, int limit) {
    struct box own = ai->own->box;
    int way = NO_HEADING;
    for (int side = 0; side < 2; side++) {
        int sideways = heading_across(heading, side);
        int needed = box_lead(own, shell, sideways) + (own.width + shell.width) / 2 + 1;
        if (needed <= limit &&
            tanks_free_distance(ai->state, ai->player, own, sideways, needed) == needed) {
            limit = needed;
            way = sideways;
        }
    }
    return way == NO_HEADING ? 0 : tanks_swerve(ai, way, limit);
}

static unsigned evade(const struct ai_context *ai, const struct shell *shell) {
    const struct tank *own = ai->own;
    int ticks = box_gap(shell->box, own->box, shell->heading) / distance_per_tick(shell->speed);
    unsigned held = sidestep(ai, shell->box, shell->heading, (ticks + 1) * ai->drive_distance);
    if (held) {
        ai->memory->plan_left = 0;
        return held;
    }
    // There is no way out, so the computer tries to shoot the shell down.
    return 1U << heading_reversed(shell->heading) | HELD_BUTTON1;
}

// Returns where the enemy will be once a shell has got there.
static struct box expected_enemy(const struct ai_context *ai) {
    const struct tank *enemy = ai->enemy;
    int shell_distance = distance_per_tick(ai->tuning->shell_speeds[ai->own->shell_grade]);
    int ahead = abs(box_lead(ai->own->box, enemy->box, heading_across(enemy->heading, 0)));
    int ticks = max_int(ahead - ai->own->box.width, 0) / shell_distance;
    int distance = ticks * tanks_drive_distance(ai->state, ai->tuning, !ai->player);
    return box_moved(enemy->box, enemy->heading,
                     grid_free_distance(&ai->state->walls, enemy->box, enemy->heading, distance));
}

// Returns the heading in which a shell would reach `target`, or NO_HEADING. Iron blocks the line,
// and so does wood unless the target is within `wood_depth`.
static int line_of_fire(const struct ai_context *ai, struct box target, int wood_depth) {
    for (int heading = 0; heading < HEADINGS; heading++) {
        struct box shell = tanks_shell_start(ai->own->box, heading);
        int gap = box_gap(shell, target, heading);
        if (box_overlaps(box_swept(shell, heading, FIELD), target) &&
            grid_free_distance(&ai->map->iron, shell, heading, gap) >= gap &&
            (gap <= wood_depth ||
             grid_free_distance(&ai->state->wood, shell, heading, gap) >= gap)) {
            return heading;
        }
    }
    return NO_HEADING;
}

// Returns true, and sets `held`, if the computer aims, fires or leaves the enemy's line of fire.
static bool attack(const struct ai_context *ai, unsigned *held) {
    const struct tank *own = ai->own;
    const struct tank *enemy = ai->enemy;
    struct ai_memory *memory = ai->memory;
    bool has_flag = ai->state->flags[!ai->player].carried;
    int heading = NO_HEADING;
    if (tank_on_field(enemy) && enemy->shield_left < 15) {
        if (ai->level->tactical && enemy->moving && own->reload_left <= 1) {
            heading = line_of_fire(ai, expected_enemy(ai), 0);
        }
        if (heading == NO_HEADING) {
            heading = line_of_fire(ai, enemy->box, has_flag ? 0 : 170 * UNIT);
        }
    }
    if (heading == NO_HEADING || own->reload_left > 1) {
        memory->aim_left = 1 + ai->level->aim_ticks / 3 + rng_below(ai->rng, ai->level->aim_ticks);
        struct box muzzle = tanks_shell_start(enemy->box, enemy->heading);
        bool exposed = heading == heading_reversed(enemy->heading) &&
                       enemy->reload_left < own->reload_left && ai->level->tactical;
        *held = exposed ? sidestep(ai, muzzle, enemy->heading, own->box.width) : 0;
        return *held != 0;
    }
    *held = own->heading == heading ? 0 : 1U << heading;
    if (--memory->aim_left <= 0) {
        *held |= HELD_BUTTON1;
    }
    return true;
}

static bool wants_powerup(const struct ai_context *ai, int detour) {
    const struct powerup *powerup = &ai->state->powerup;
    int distance = box_distance(ai->own->box, powerup->box);
    // Being a larger target is only worth it for ramming.
    bool harmful = powerup->kind == POWER_GROW &&
                   (ai->tuning->ramming_side == 0 || tank_rams(ai->own, ai->tuning));
    return powerup->present && !harmful && distance < detour &&
           distance < ai->state->powerup_left * ai->drive_distance &&
           fixed_chance(ai, -powerup->serial, ai->level->greed_percent);
}

static void plan_for_flags(const struct ai_context *ai) {
    const struct flag *own = &ai->state->flags[ai->player];
    const struct flag *theirs = &ai->state->flags[!ai->player];
    struct box tank = ai->own->box;
    struct box home = box_resized(tanks_base(ai->player), FLAG_SIDE);
    bool wins_the_race =
        box_distance(tank, home) < box_distance(ai->enemy->box, tanks_base(!ai->player));
    if (theirs->carried && (!own->carried || wins_the_race)) {
        tanks_route_to(ai, home);
    } else if (own->carried) {
        tanks_route_to_firing_line(ai, 160 * UNIT);
    } else if (own->return_left > 0 &&
               box_distance(tank, own->box) < box_distance(tank, theirs->box)) {
        tanks_route_to(ai, own->box);
    } else if (wants_powerup(ai, 130 * UNIT)) {
        tanks_route_to(ai, ai->state->powerup.box);
    } else {
        tanks_route_to(ai, theirs->box);
    }
}

static void plan(const struct ai_context *ai) {
    const struct tank *enemy = ai->enemy;
    struct ai_memory *memory = ai->memory;
    bool no_target = !tank_on_field(enemy) || enemy->shield_left > TICKS_PER_SECOND;
    int detour = no_target ? 2 * FIELD : box_distance(enemy->box, ai->state->powerup.box);
    memory->plan_left = PLAN_TICKS + rng_below(ai->rng, PLAN_TICKS);
    if (rng_below(ai->rng, 100) < ai->level->rest_percent) {
        memory->rest_left = PLAN_TICKS;
    }
    if (ai->state->flag_mode) {
        plan_for_flags(ai);
    } else if (wants_powerup(ai, detour + 60 * UNIT)) {
        tanks_route_to(ai, ai->state->powerup.box);
    } else if (no_target) {
        // Falling back towards its own half gives the enemy room to leave its base.
        int along = FIELD / 2 + (ai->player ? 1 : -1) * FIELD / 5;
        tanks_route_to(ai, box_square(along, along, 5 * CELL));
    } else {
        tanks_route_to_firing_line(ai, (50 + rng_below(ai->rng, 110)) * UNIT);
    }
}

// Returns the HELD_ bits that follow the plan, or a random swerve if the tank is stuck.
static unsigned travel(const struct ai_context *ai) {
    struct ai_memory *memory = ai->memory;
    if (memory->still_ticks > STUCK_TICKS) {
        int heading = rng_below(ai->rng, HEADINGS);
        memory->still_ticks = STUCK_TICKS - 5;
        memory->plan_left = 0;
        return tanks_swerve(ai, heading, CELL + rng_below(ai->rng, 4 * CELL)) | HELD_BUTTON1;
    }
    if (memory->rest_left > 0) {
        memory->rest_left--;
        return 0;
    }
    if (--memory->plan_left < 0) {
        plan(ai);
    }
    unsigned held = tanks_follow_route(ai);
    if (!held) {
        memory->plan_left = min_int(memory->plan_left, PLAN_TICKS / 3);
    }
    return held;
}

// Returns true if these controls would take the tank into the path of a shell.
static bool drives_into_danger(const struct ai_context *ai, unsigned held) {
    for (int heading = 0; heading < HEADINGS; heading++) {
        if (held & 1U << heading) {
            return threat_to(ai, box_moved(ai->own->box, heading, ai->drive_distance));
        }
    }
    return false;
}

static unsigned decide(const struct ai_context *ai) {
    struct ai_memory *memory = ai->memory;
    const struct shell *threat = threat_to(ai, ai->own->box);
    unsigned held = 0;
    if (threat) {
        return evade(ai, threat);
    }
    if (memory->swerve_left > 0) {
        memory->swerve_left--;
        held = 1U << memory->swerve_heading;
    } else if (!attack(ai, &held)) {
        held = travel(ai);
    }
    return drives_into_danger(ai, held) ? 0 : held;
}

static struct controls play(struct bot *bot, const void *match_state, const void *loaded) {
    const struct tanks_state *state = match_state;
    const struct tanks_content *content = loaded;
    const struct ai_level *level = &content->tuning->ai_levels[bot->skill];
    const struct tank *own = &state->tanks[bot->player];
    struct ai_memory *memory = bot->memory;
    if (!tank_on_field(own) || state->break_left > 0 || state->winner != WINNER_NONE) {
        *memory = (struct ai_memory){0};
        return (struct controls){0};
    }
    if (state->stop_left > 0) {
        return (struct controls){0};
    }
    if (!memory->started) {
        memory->started = true;
        memory->choice_seed = rng_next(&bot->rng);
        memory->rest_left = rng_below(&bot->rng, level->reaction_ticks);
    }
    // Shuffling on the spot counts as standing still.
    int moved = abs(own->box.x - memory->was_at.x) + abs(own->box.y - memory->was_at.y);
    memory->still_ticks++;
    if (moved > 2 * CELL) {
        memory->was_at = (struct cell){own->box.x, own->box.y};
        memory->still_ticks = 0;
    }
    if (moved > 3 * CELL) {
        // The tank has been sent back to its start.
        memory->plan_left = memory->swerve_left = 0;
    }
    struct ai_context ai = {state,
                            content->tuning,
                            tanks_map_of(state, content),
                            level,
                            bot->player,
                            own,
                            &state->tanks[!bot->player],
                            tanks_drive_distance(state, content->tuning, bot->player),
                            memory,
                            &bot->rng};
    return (struct controls){.held = decide(&ai)};
}

const struct game_bot tanks_bot = {sizeof(struct ai_memory), play};
