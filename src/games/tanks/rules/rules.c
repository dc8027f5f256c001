// The rule sets, and the order of a tick.
#include "games/tanks/ai/bot.h"

const struct tanks_rules tanks_classic = {
    .starts = {{0, 0}, {500 * UNIT, 480 * UNIT}},
    .side = 20 * UNIT,
    .side_step = 5 * UNIT,
    .least_side = 10 * UNIT,
    .top_side = 45 * UNIT,
    .speed = 125,
    .speed_step = 25,
    .top_speed = 225,
    .shell_speeds = {333, 400, 500},
    .reload_ticks = 30,
    .reload_step = 3,
    .least_reload_ticks = 15,
    .lives = 3,
    .top_lives = 5,
    .powerup_ticks = 5 * TICKS_PER_SECOND,
    .powerup_draws = 1,
};

const struct tanks_rules tanks_arcade = {
    .starts = {{10 * UNIT, 10 * UNIT}, {480 * UNIT, 480 * UNIT}},
    .keeps_centre = true,
    .side = 30 * UNIT,
    .side_step = 5 * UNIT,
    .least_side = 20 * UNIT,
    .top_side = 45 * UNIT,
    .speed = 125,
    .speed_step = 25,
    .top_speed = 225,
    .shell_speeds = {333, 400, 500},
    .reload_ticks = 30,
    .reload_step = 3,
    .least_reload_ticks = 15,
    .lives = 3,
    .top_lives = 5,
    .powerup_ticks = 5 * TICKS_PER_SECOND,
    .powerup_draws = 5,
    .trigger_ticks = 9,
    .corner_assist = 12 * UNIT,
    .wide_blast = true,
    .ramming_side = 35 * UNIT,
    .hit_stop_ticks = 6,
    .wreck_ticks = 60,
    .shield_ticks = 2 * TICKS_PER_SECOND,
    .carrier_percent = 70,
    .flag_return_ticks = 10 * TICKS_PER_SECOND,
    .has_campaign = true,
    .has_flags = true,
    .shuffles_maps = true,
};

struct tank tanks_new_tank(const struct tanks_rules *rules) {
    return (struct tank){.box = {0, 0, rules->side, rules->side},
                         .due_side = rules->side,
                         .speed = rules->speed,
                         .reload_ticks = rules->reload_ticks,
                         .lives = rules->lives};
}

void tanks_set_field(const struct battle *battle) {
    struct tanks_state *state = battle->state;
    const struct tanks_map *map = tanks_map_of(state, battle->content);
    state->wood = map->wood;
    for (int y = 0; y < GRID; y++) {
        state->walls.rows[y] = map->wood.rows[y] | map->iron.rows[y];
    }
    state->shell_count = 0;
    state->powerup.present = false;
    state->powerup_left = battle->rules->powerup_ticks;
    state->computer = (struct driver){0};
    // Both leave the field first, so that neither stands on the other's start.
    state->tanks[0].out = state->tanks[1].out = true;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct tank *tank = &state->tanks[player];
        tank->box.width = tank->box.height = least(tank->due_side, map->top_span * CELL);
        tank->trigger_left = tank->reload_left = tank->wreck_left = tank->shield_left = 0;
        tank->out = tank->moving = false;
        tanks_send_to_start(battle, player);
        tanks_flag_home(state, player);
    }
}

// An empty map is dull to watch, so it is played only when asked for.
static int draw_map(struct rng *rng, const struct tanks_content *content) {
    for (;;) {
        int number = rng_below(rng, content->map_count);
        const struct tanks_map *map = content->maps[number];
        if (content->map_count == 1 || grid_count(&map->wood) + grid_count(&map->iron) > 0) {
            return number;
        }
    }
}

static void start(void *memory, const void *loaded, int players, uint64_t seed) {
    struct tanks_state *state = memory;
    const struct tanks_content *content = loaded;
    struct events unheard = {0};
    struct battle battle = {state, content, content->rules, &unheard};
    state->rng = rng_seeded(seed, 't');
    state->computer_rng = rng_seeded(seed, 'c');
    state->players = players;
    state->winner = WINNER_NONE;
    state->skill = content->difficulty;
    state->flag_mode = content->mode == MODE_FLAG;
    state->campaign = players == 1 && content->mode == MODE_AUTO && content->rules->has_campaign &&
                      content->map_count == STAGE_COUNT;
    state->tanks[0] = state->tanks[1] = tanks_new_tank(content->rules);
    if (state->campaign) {
        tanks_begin_stage(&battle, content->first_stage);
    } else {
        state->map = draw_map(&state->rng, content);
        tanks_set_field(&battle);
    }
}

static void respawn(const struct battle *battle, int player) {
    struct tank *tank = &battle->state->tanks[player];
    tanks_send_to_start(battle, player);
    tank->shield_left = battle->rules->shield_ticks;
    battle_report(battle, TANKS_RESPAWNED, player, tank->box, 0);
}

static void run_timers(const struct battle *battle, int player) {
    struct tank *tank = &battle->state->tanks[player];
    tank->trigger_left -= tank->trigger_left > 0;
    tank->reload_left -= tank->reload_left > 0;
    tank->shield_left -= tank->shield_left > 0;
    if (tank->wreck_left > 0 && --tank->wreck_left == 0) {
        respawn(battle, player);
    }
}

static void take_hit(const struct battle *battle, int player) {
    struct tanks_state *state = battle->state;
    struct tank *tank = &state->tanks[player];
    battle_report(battle, TANKS_HIT, player, tank->box, tanks_award(state, !player, FEAT_HIT));
    state->tanks[!player].hits++;
    state->stop_left = battle->rules->hit_stop_ticks;
    tank->moving = false;
    if (state->flag_mode) {
        tanks_drop_flag(battle, player);
    } else if (tank->lives == 0) {
        tank->out = true;
        return;
    } else {
        tank->lives--;
    }
    tank->wreck_left = battle->rules->wreck_ticks + tanks_respawn_delay(state);
    if (tank->wreck_left == 0) {
        respawn(battle, player);
    }
}

static void judge(const struct battle *battle) {
    struct tanks_state *state = battle->state;
    bool won[MAX_PLAYERS];
    for (int player = 0; player < MAX_PLAYERS; player++) {
        won[player] = state->tanks[!player].out ||
                      state->tanks[player].captures >= battle->content->flags_to_win;
    }
    if (!won[0] && !won[1]) {
        return;
    }
    state->shell_count = 0;
    state->tanks[0].moving = state->tanks[1].moving = false;
    if (state->campaign && !won[1]) {
        tanks_clear_stage(battle);
    } else if (won[0] && won[1] && !state->campaign) {
        state->winner = WINNER_DRAW;
    } else {
        state->winner = won[1] ? 2 : 1;
    }
}

static void fight(const struct battle *battle, const unsigned held[MAX_PLAYERS]) {
    struct tanks_state *state = battle->state;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        // They take turns to go first, so that neither always wins a contested gap.
        int player = (i + state->tick) % MAX_PLAYERS;
        run_timers(battle, player);
        if (tank_on_field(&state->tanks[player])) {
            tanks_drive(battle, player);
            tanks_resize_if_due(battle, player);
        }
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        tanks_pull_trigger(battle, player, held[player] & HELD_BUTTON1);
    }
    bool hit[MAX_PLAYERS] = {false};
    tanks_fly_shells(battle, hit);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (hit[player]) {
            take_hit(battle, player);
        }
    }
    tanks_run_powerups(battle);
    if (state->flag_mode) {
        tanks_run_flags(battle);
    }
    state->stage_ticks++;
    judge(battle);
}

static void step(void *memory, const void *loaded, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct tanks_state *state = memory;
    const struct tanks_content *content = loaded;
    struct battle battle = {state, content, content->rules, events};
    if (state->winner != WINNER_NONE) {
        return;
    }
    unsigned held[MAX_PLAYERS] = {controls[0].held, controls[1].held};
    if (state->players == 1) {
        struct bot computer = {1, state->skill, state->computer_rng, &state->computer};
        held[1] = tanks_bot.play(&computer, state, content).held;
        state->computer_rng = computer.rng;
    }
    state->tick++;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        tanks_note_presses(&state->tanks[player], content->rules, held[player]);
    }
    if (state->stop_left > 0) {
        state->stop_left--;
    } else if (state->break_left > 0) {
        tanks_run_break(&battle, held[0] & HELD_BUTTON1);
    } else {
        fight(&battle, held);
    }
}

static struct game_status status(const void *memory) {
    const struct tanks_state *state = memory;
    struct game_status status = {state->winner != WINNER_NONE, state->winner,
                                 .scores = {state->score}, .unranked = !state->campaign};
    for (int player = 0; status.unranked && player < MAX_PLAYERS; player++) {
        const struct tank *tank = &state->tanks[player];
        status.scores[player] = state->flag_mode ? tank->captures : tank->hits;
    }
    return status;
}

const struct game_rules tanks_game_rules = {
    sizeof(struct tanks_state), start, step, status, tanks_hash, tanks_check,
};
