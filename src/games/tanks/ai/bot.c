// What the computer player decides: to dodge, to shoot, or where to go.
#include "games/tanks/ai/bot.h"

#include <stdlib.h>

enum {
    STUCK_TICKS = 90,
    PLAN_TICKS = 20,
};

// The levels differ in attention alone: all have the same tank and the same controls.
struct level {
    int reaction_ticks; // before it sees a shell
    int notice_percent; // of the shells that it sees at all
    int aim_ticks;      // the longest wait between lining up and firing
    int rest_percent;   // of its plans that start with a pause
    int greed_percent;  // of the power-ups that it goes for
    bool cunning;       // it leads a moving target, and reloads out of the line of fire
};

static const struct level levels[] = {
    [SKILL_BEGINNER] = {26, 40, 50, 30, 40, false},
    [SKILL_GOOD] = {17, 75, 22, 8, 75, false},
    [SKILL_BEST] = {10, 96, 6, 0, 100, true},
};

// The same answer every time that it is asked about the same thing.
static bool by_habit(const struct outlook *outlook, int thing, int percent) {
    struct rng rng = rng_seeded(outlook->driver->habits, (uint64_t)thing);
    return rng_below(&rng, 100) < percent;
}

// The shell that it has seen and that would be first to hit a tank at `box`, or NULL.
static const struct shell *threat_to(const struct outlook *outlook, const struct level *level,
                                     struct box box) {
    const struct tanks_state *state = outlook->state;
    const struct shell *first = NULL;
    int shortest = FIELD;
    for (int i = 0; i < state->shell_count && outlook->own->shield_left < 20; i++) {
        const struct shell *shell = &state->shells[i];
        int gap = box_gap(shell->box, box, shell->heading);
        if (shell->owner != outlook->player && shell->age >= level->reaction_ticks &&
            gap < shortest && box_overlaps(box_swept(shell->box, shell->heading, FIELD), box) &&
            by_habit(outlook, shell->serial, level->notice_percent) &&
            grid_room(&state->walls, shell->box, shell->heading, gap) >= gap) {
            first = shell;
            shortest = gap;
        }
    }
    return first;
}

// The quicker way out of the lane that `shell` flies along, within `limit`; or 0 for none.
static unsigned sidestep(const struct outlook *outlook, struct box shell, int heading, int limit) {
    struct box own = outlook->own->box;
    int way = NO_HEADING;
    for (int side = 0; side < 2; side++) {
        int sideways = heading_across(heading, side);
        int needed = box_lead(own, shell, sideways) + (own.width + shell.width) / 2 + 1;
        if (needed <= limit &&
            tanks_room(outlook->state, outlook->player, own, sideways, needed) == needed) {
            limit = needed;
            way = sideways;
        }
    }
    return way == NO_HEADING ? 0 : tanks_swerve(outlook, way, limit);
}

static unsigned evade(const struct outlook *outlook, const struct shell *shell) {
    const struct tank *own = outlook->own;
    int ticks = box_gap(shell->box, own->box, shell->heading) / distance_a_tick(shell->speed);
    unsigned held = sidestep(outlook, shell->box, shell->heading, (ticks + 1) * outlook->pace);
    if (held) {
        outlook->driver->plan_left = 0;
        return held;
    }
    // There is no way out, so it tries to shoot the shell down.
    return 1U << heading_reversed(shell->heading) | HELD_BUTTON1;
}

// Where the enemy will be once a shell has got there.
static struct box expected_enemy(const struct outlook *outlook) {
    const struct tank *enemy = outlook->enemy;
    int shell_pace = distance_a_tick(outlook->rules->shell_speeds[outlook->own->shell_grade]);
    int ahead = abs(box_lead(outlook->own->box, enemy->box, heading_across(enemy->heading, 0)));
    int ticks = most(ahead - outlook->own->box.width, 0) / shell_pace;
    int distance = ticks * tanks_pace(outlook->state, outlook->rules, !outlook->player);
    return box_moved(enemy->box, enemy->heading,
                     grid_room(&outlook->state->walls, enemy->box, enemy->heading, distance));
}

// The heading in which a shell would reach `target`, past no iron and only a little wood.
static int line_of_fire(const struct outlook *outlook, struct box target, int wood_depth) {
    for (int heading = 0; heading < HEADINGS; heading++) {
        struct box shell = tanks_breech(outlook->own->box, heading);
        int gap = box_gap(shell, target, heading);
        if (box_overlaps(box_swept(shell, heading, FIELD), target) &&
            grid_room(&outlook->map->iron, shell, heading, gap) >= gap &&
            (gap <= wood_depth || grid_room(&outlook->state->wood, shell, heading, gap) >= gap)) {
            return heading;
        }
    }
    return NO_HEADING;
}

// Returns whether the enemy's being in its sights decides the controls.
static bool attack(const struct outlook *outlook, const struct level *level, unsigned *held) {
    const struct tank *own = outlook->own;
    const struct tank *enemy = outlook->enemy;
    struct driver *driver = outlook->driver;
    bool running = outlook->state->flags[!outlook->player].carried;
    int heading = NO_HEADING;
    if (tank_on_field(enemy) && enemy->shield_left < 15) {
        if (level->cunning && enemy->moving && own->reload_left <= 1) {
            heading = line_of_fire(outlook, expected_enemy(outlook), 0);
        }
        if (heading == NO_HEADING) {
            heading = line_of_fire(outlook, enemy->box, running ? 0 : 170 * UNIT);
        }
    }
    if (heading == NO_HEADING || own->reload_left > 1) {
        driver->aim_left = 1 + level->aim_ticks / 3 + rng_below(outlook->rng, level->aim_ticks);
        struct box muzzle = tanks_breech(enemy->box, enemy->heading);
        bool exposed = heading == heading_reversed(enemy->heading) &&
                       enemy->reload_left < own->reload_left && level->cunning;
        *held = exposed ? sidestep(outlook, muzzle, enemy->heading, own->box.width) : 0;
        return *held != 0;
    }
    *held = own->heading == heading ? 0 : 1U << heading;
    if (--driver->aim_left <= 0) {
        *held |= HELD_BUTTON1;
    }
    return true;
}

static bool wants_powerup(const struct outlook *outlook, const struct level *level, int detour) {
    const struct powerup *powerup = &outlook->state->powerup;
    int distance = box_distance(outlook->own->box, powerup->box);
    // Being a larger target is only worth it for ramming.
    bool harmful = powerup->kind == POWER_GROW &&
                   (outlook->rules->ramming_side == 0 || tank_rams(outlook->own, outlook->rules));
    return powerup->present && !harmful && distance < detour &&
           distance < outlook->state->powerup_left * outlook->pace &&
           by_habit(outlook, -powerup->serial, level->greed_percent);
}

static void plan_for_flags(const struct outlook *outlook, const struct level *level) {
    const struct flag *own = &outlook->state->flags[outlook->player];
    const struct flag *theirs = &outlook->state->flags[!outlook->player];
    struct box tank = outlook->own->box;
    struct box home = box_resized(tanks_base(outlook->player), FLAG_SIDE);
    bool wins_the_race =
        box_distance(tank, home) < box_distance(outlook->enemy->box, tanks_base(!outlook->player));
    if (theirs->carried && (!own->carried || wins_the_race)) {
        tanks_route_to(outlook, home);
    } else if (own->carried) {
        tanks_route_to_firing_line(outlook, 160 * UNIT);
    } else if (own->return_left > 0 &&
               box_distance(tank, own->box) < box_distance(tank, theirs->box)) {
        tanks_route_to(outlook, own->box);
    } else if (wants_powerup(outlook, level, 130 * UNIT)) {
        tanks_route_to(outlook, outlook->state->powerup.box);
    } else {
        tanks_route_to(outlook, theirs->box);
    }
}

static void plan(const struct outlook *outlook, const struct level *level) {
    const struct tank *enemy = outlook->enemy;
    struct driver *driver = outlook->driver;
    bool no_target = !tank_on_field(enemy) || enemy->shield_left > TICKS_PER_SECOND;
    int detour = no_target ? 2 * FIELD : box_distance(enemy->box, outlook->state->powerup.box);
    driver->plan_left = PLAN_TICKS + rng_below(outlook->rng, PLAN_TICKS);
    if (rng_below(outlook->rng, 100) < level->rest_percent) {
        driver->rest_left = PLAN_TICKS;
    }
    if (outlook->state->flag_mode) {
        plan_for_flags(outlook, level);
    } else if (wants_powerup(outlook, level, detour + 60 * UNIT)) {
        tanks_route_to(outlook, outlook->state->powerup.box);
    } else if (no_target) {
        // Falling back towards its own half leaves the other room to come out.
        int along = FIELD / 2 + (outlook->player ? 1 : -1) * FIELD / 5;
        tanks_route_to(outlook, box_square(along, along, 5 * CELL));
    } else {
        tanks_route_to_firing_line(outlook, (50 + rng_below(outlook->rng, 110)) * UNIT);
    }
}

static unsigned travel(const struct outlook *outlook, const struct level *level) {
    struct driver *driver = outlook->driver;
    if (driver->still_ticks > STUCK_TICKS) {
        int heading = rng_below(outlook->rng, HEADINGS);
        driver->still_ticks = STUCK_TICKS - 5;
        driver->plan_left = 0;
        return tanks_swerve(outlook, heading, CELL + rng_below(outlook->rng, 4 * CELL)) |
               HELD_BUTTON1;
    }
    if (driver->rest_left > 0) {
        driver->rest_left--;
        return 0;
    }
    if (--driver->plan_left < 0) {
        plan(outlook, level);
    }
    unsigned held = tanks_follow_route(outlook);
    if (!held) {
        driver->plan_left = least(driver->plan_left, PLAN_TICKS / 3);
    }
    return held;
}

// It waits for a shell to pass rather than drive into it.
static bool drives_into_danger(const struct outlook *outlook, const struct level *level,
                               unsigned held) {
    for (int heading = 0; heading < HEADINGS; heading++) {
        if (held & 1U << heading) {
            return threat_to(outlook, level, box_moved(outlook->own->box, heading, outlook->pace));
        }
    }
    return false;
}

static unsigned decide(const struct outlook *outlook, const struct level *level) {
    struct driver *driver = outlook->driver;
    const struct shell *threat = threat_to(outlook, level, outlook->own->box);
    unsigned held = 0;
    if (threat) {
        return evade(outlook, threat);
    }
    if (driver->swerve_left > 0) {
        driver->swerve_left--;
        held = 1U << driver->swerve_heading;
    } else if (!attack(outlook, level, &held)) {
        held = travel(outlook, level);
    }
    return drives_into_danger(outlook, level, held) ? 0 : held;
}

static struct controls play(struct bot *bot, const void *memory, const void *loaded) {
    const struct tanks_state *state = memory;
    const struct tanks_content *content = loaded;
    const struct tank *own = &state->tanks[bot->player];
    struct driver *driver = bot->memory;
    if (!tank_on_field(own) || state->break_left > 0 || state->winner != WINNER_NONE) {
        *driver = (struct driver){0};
        return (struct controls){0};
    }
    if (state->stop_left > 0) {
        return (struct controls){0};
    }
    if (!driver->started) {
        driver->started = true;
        driver->habits = rng_next(&bot->rng);
        driver->rest_left = rng_below(&bot->rng, levels[bot->skill].reaction_ticks);
    }
    // Shuffling on the spot counts as standing still.
    int moved = abs(own->box.x - driver->was_at.x) + abs(own->box.y - driver->was_at.y);
    driver->still_ticks++;
    if (moved > 2 * CELL) {
        driver->was_at = (struct cell){own->box.x, own->box.y};
        driver->still_ticks = 0;
    }
    if (moved > 3 * CELL) {
        // It has been sent back to its start.
        driver->plan_left = driver->swerve_left = 0;
    }
    struct outlook outlook = {state,
                              content->rules,
                              tanks_map_of(state, content),
                              bot->player,
                              own,
                              &state->tanks[!bot->player],
                              tanks_pace(state, content->rules, bot->player),
                              driver,
                              &bot->rng};
    return (struct controls){.held = decide(&outlook, &levels[bot->skill])};
}

const struct game_bot tanks_bot = {sizeof(struct driver), play};
