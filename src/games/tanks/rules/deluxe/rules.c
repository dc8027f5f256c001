#include "games/tanks/rules/deluxe/rules.h"

#include <string.h>

#include "games/tanks/rules/deluxe/actors/boss.h"
#include "games/tanks/rules/deluxe/actors/enemies.h"
#include "games/tanks/rules/deluxe/actors/players.h"
#include "games/tanks/rules/deluxe/actors/waves.h"
#include "games/tanks/rules/deluxe/checks.h"
#include "games/tanks/rules/deluxe/field/blasts.h"
#include "games/tanks/rules/deluxe/field/flags.h"
#include "games/tanks/rules/deluxe/field/ground.h"
#include "games/tanks/rules/deluxe/field/pickups.h"
#include "games/tanks/rules/deluxe/field/shells.h"

enum {
    CLEARED_TICKS = 2 * TICKS_PER_SECOND,
    CLEARED_TICKS_LIMIT = 4 * TICKS_PER_SECOND, // It lasts this long while anything lies about.
};

static struct battle battle_of(struct battle_state *state, const struct battle_content *content,
                               struct events *events) {
    return (struct battle){state, content, content->tuning, &content->stages[state->stage], events};
}

static void enter(struct battle_state *state, enum battle_phase phase) {
    state->phase = phase;
    state->phase_ticks = 0;
}

static void deploy_players(const struct battle *battle) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (battle->state->players[i].playing) {
            battle_deploy(battle, i);
        }
    }
}

static void begin_stage(const struct battle *battle) {
    struct battle_state *state = battle->state;
    enter(state, PHASE_INTRO);
    battle_lay_ground(battle);
    state->stage_ticks = state->sent = state->wave_left = state->raids = 0;
    state->freeze_left = state->fortify_left = state->base_grace_left = 0;
    state->shell_count = state->blast_count = state->pickup_count = state->mine_count = 0;
    state->boss_beaten = false;
    state->is_for_two = state->players[1].joined;
    state->base_health = battle->tuning->base_health;
    state->gate = rng_below(&state->rng, GATE_LIMIT);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        struct player *player = &state->players[i];
        memset(player->kills, 0, sizeof(player->kills));
        memset(player->kill_points, 0, sizeof(player->kill_points));
        player->chain = player->chain_left = player->stage_chain = 0;
        player->base_points = player->extra_points = 0;
        player->came_late = false;
    }
    deploy_players(battle);
    battle_event(battle, BATTLE_STAGE_BEGAN, 0, battle->stage->base, state->stage);
}

static void start(void *memory, const void *loaded, int players, uint64_t seed) {
    struct battle_state *state = memory;
    const struct battle_content *content = loaded;
    bool campaign = content->mode == BATTLE_CAMPAIGN;
    struct events unseen = {.count = 0};
    state->rng = rng_seeded(seed, 0);
    state->mode = content->mode;
    state->winner = WINNER_NONE;
    state->stage = campaign ? content->first_stage : rng_below(&state->rng, content->stage_count);
    state->drop_left = content->tuning->duel_drop_ticks / 2;
    struct battle battle = battle_of(state, content, &unseen);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        battle_return_flag(state, i);
        if (i < players || !campaign) {
            battle_enlist(&battle, i);
        }
    }
    begin_stage(&battle);
}

static bool is_stage_won(const struct battle_state *state) {
    return state->phase == PHASE_CLEARED || state->phase == PHASE_TALLY || state->boss_beaten ||
           state->boss.action == BOSS_DYING;
}

// Once the last boss is beaten, a credit would buy nothing but the ending.
static bool can_join(const struct battle_state *state, int player) {
    bool won = state->stage == BATTLE_STAGES - 1 && is_stage_won(state);
    return state->mode == BATTLE_CAMPAIGN && !won && state->phase != PHASE_OVER &&
           !state->players[player].playing;
}

static void join(const struct battle *battle, int player) {
    struct battle_state *state = battle->state;
    battle_enlist(battle, player);
    state->players[player].came_late = is_stage_won(state);
    state->is_for_two |= player == 1 && !is_stage_won(state);
    battle_event(battle, BATTLE_JOINED, player, state->players[player].box, 0);
}

static void finish(struct battle_state *state, int winner) {
    state->winner = winner;
    enter(state, PHASE_OVER);
}

static void judge_contest(const struct battle *battle) {
    struct battle_state *state = battle->state;
    bool won[MAX_PLAYERS];
    for (int i = 0; i < MAX_PLAYERS; i++) {
        won[i] = !state->players[!i].playing ||
                 state->players[i].captures >= battle->content->flags_to_win;
    }
    if (won[0] || won[1]) {
        finish(state, winner_by_higher(won[0], won[1]));
    }
}

static void judge_campaign(const struct battle *battle) {
    struct battle_state *state = battle->state;
    if (state->base_health == 0 || (!state->players[0].playing && !state->players[1].playing)) {
        finish(state, WINNER_NONE);
    } else if (battle_boss_is_due(battle)) {
        // The players are pulled back to the base, so that the boss cannot land on them.
        state->shell_count = state->blast_count = state->freeze_left = 0;
        state->wave_left = battle->stage->wave_ticks;
        deploy_players(battle);
        battle_summon_boss(battle);
        enter(state, PHASE_BOSS_ENTRANCE);
    } else if (battle_enemies_left(state, battle->stage) == 0 && state->blast_count == 0 &&
               (battle->stage->boss == BOSS_NONE || state->boss_beaten)) {
        enter(state, PHASE_CLEARED);
        battle_event(battle, BATTLE_STAGE_CLEARED, 0, battle->stage->base, 0);
    }
}

static void update_base(const struct battle *battle) {
    struct battle_state *state = battle->state;
    count_down(&state->base_grace_left);
    if (state->fortify_left > 0 && --state->fortify_left == 0) {
        battle_rebuild_fort(battle, false);
    }
}

static void play(const struct battle *battle, const struct controls controls[MAX_PLAYERS]) {
    struct battle_state *state = battle->state;
    bool campaign = state->mode == BATTLE_CAMPAIGN;
    state->stage_ticks++;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        // The players take turns to move first, so that neither always wins a race for a gap.
        int player = (i + state->stage_ticks) % MAX_PLAYERS;
        battle_update_player(battle, player, controls[player].held);
    }
    if (state->phase == PHASE_PLAY) {
        update_base(battle);
        battle_update_waves(battle);
        battle_update_enemies(battle);
        battle_update_boss(battle);
    }
    battle_update_shells(battle);
    battle_update_blasts(battle);
    battle_update_pickups(battle);
    if (state->mode == BATTLE_FLAG) {
        battle_update_flags(battle);
    }
    if (state->phase == PHASE_PLAY) {
        (campaign ? judge_campaign : judge_contest)(battle);
    }
}

static int kills_of(const struct player *player) {
    int kills = 0;
    for (int kind = 0; kind < ENEMY_KINDS; kind++) {
        kills += player->kills[kind];
    }
    return kills;
}

// A lone player earns a bonus for their best chain. Of two, the one with more kills earns it.
static void begin_tally(const struct battle *battle) {
    struct battle_state *state = battle->state;
    const struct battle_tuning *tuning = battle->tuning;
    enter(state, PHASE_TALLY);
    state->shell_count = state->blast_count = 0;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        struct player *player = &state->players[i];
        if (!player->playing || player->came_late) {
            continue;
        }
        bool leads = kills_of(player) >= kills_of(&state->players[!i]);
        player->base_points = tuning->base_points * state->base_health;
        player->extra_points = state->is_for_two ? leads * tuning->top_gun_points
                                                 : tuning->chain_points * player->stage_chain;
        player->score += player->base_points + player->extra_points;
    }
}

static bool is_skipped(const struct battle_state *state,
                       const struct controls controls[MAX_PLAYERS]) {
    bool skipped = false;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        skipped |= state->players[i].playing && state->phase_ticks >= TALLY_SKIP_TICKS &&
                   controls[i].held & ~state->players[i].held & HELD_BUTTON1;
    }
    return skipped;
}

static void update_tally(const struct battle *battle, const struct controls controls[MAX_PLAYERS]) {
    struct battle_state *state = battle->state;
    if (state->phase_ticks < TALLY_TICKS && !is_skipped(state, controls)) {
        return;
    }
    if (state->stage + 1 == battle->content->stage_count) {
        state->cleared = true;
        finish(state, WINNER_NONE);
        return;
    }
    state->stage++;
    struct battle next = battle_of(state, battle->content, battle->events);
    begin_stage(&next);
}

static void update_phase(const struct battle *battle, const struct controls controls[MAX_PLAYERS]) {
    struct battle_state *state = battle->state;
    int ticks = ++state->phase_ticks;
    switch (state->phase) {
    case PHASE_INTRO:
        if (ticks >= INTRO_TICKS) {
            enter(state, PHASE_PLAY);
        } else if (is_skipped(state, controls)) {
            state->phase_ticks = max_int(ticks, INTRO_GO_TICKS);
        }
        break;
    case PHASE_BOSS_ENTRANCE:
        battle_bring_boss_in(battle, ticks);
        if (ticks >= BOSS_ENTRANCE_TICKS) {
            enter(state, PHASE_PLAY);
        }
        break;
    case PHASE_PLAY:
        play(battle, controls);
        break;
    case PHASE_CLEARED:
        play(battle, controls);
        if (ticks >= (state->pickup_count > 0 ? CLEARED_TICKS_LIMIT : CLEARED_TICKS)) {
            begin_tally(battle);
        }
        break;
    case PHASE_TALLY:
        update_tally(battle, controls);
        break;
    case PHASE_OVER:
        state->shell_count = state->blast_count = 0;
        break;
    }
}

static void step(void *memory, const void *content, const struct controls controls[MAX_PLAYERS],
                 struct events *events) {
    struct battle_state *state = memory;
    struct battle battle = battle_of(state, content, events);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (can_join(state, i) && controls[i].held & HELD_START) {
            join(&battle, i);
        }
    }
    if (state->hit_stop_left > 0) {
        state->hit_stop_left--;
        return;
    }
    update_phase(&battle, controls);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        state->players[i].held = controls[i].held;
    }
}

static struct game_status status(const void *memory) {
    const struct battle_state *state = memory;
    return (struct game_status){
        .over = state->phase == PHASE_OVER,
        .winner = state->winner,
        .scores = {state->players[0].score, state->players[1].score},
        .unranked = state->mode != BATTLE_CAMPAIGN,
        .can_join = {can_join(state, 0), can_join(state, 1)},
    };
}

const struct game_rules battle_rules = {
    sizeof(struct battle_state), start, step, status, battle_hash, battle_check_invariants,
};
