#include "games/tanks/render/deluxe/prefetch.h"

#include "games/tanks/render/deluxe/art/enemies.h"
#include "games/tanks/render/deluxe/view.h"

// The next stage is loaded behind the tally.
static int stage_to_load(const struct scene *scene) {
    const struct battle_state *state = scene->state;
    const struct battle_content *content = scene->content;
    return state->stage + (state->phase == PHASE_TALLY && state->stage + 1 < content->stage_count);
}

struct stage_load battle_stage_to_load(const struct scene *scene) {
    const struct battle_state *state = scene->state;
    bool is_opening = state->phase == PHASE_INTRO && state->phase_ticks < INTRO_GO_TICKS - 12;
    return (struct stage_load){stage_to_load(scene), !is_opening && state->phase != PHASE_TALLY};
}

static void draw_phase(struct mock_up *mock_up, enum battle_phase phase, int age) {
    struct battle_state *state = mock_up->state;
    state->phase = phase;
    state->phase_ticks = age;
    mock_up_draw(mock_up);
}

static void draw_tally(struct mock_up *mock_up) {
    struct battle_state *state = mock_up->state;
    state->players[0].stage_chain = 1;
    for (int kind = 0; kind < ENEMY_KINDS; kind++) {
        state->players[0].kills[kind] = 1;
    }
    draw_phase(mock_up, state->mode == BATTLE_CAMPAIGN ? PHASE_TALLY : PHASE_PLAY, TALLY_TICKS - 1);
}

static void prefetch_players(struct mock_up *mock_up) {
    struct battle_state *state = mock_up->state;
    struct battle_view *view = mock_up->scene.view;
    const struct battle_state *original = mock_up->original->state;
    // This draws a tank of each of the three sizes with every gun and every phase of its treads,
    // and then as a wreck.
    for (int i = 0; i < 3 * 2 * (GRADE_LIMIT + 1); i++) {
        int look = i / 3;
        for (int index = 0; index < MAX_PLAYERS; index++) {
            struct player *player = &state->players[index];
            player->playing = original->players[index].joined;
            player->build = BUILD_SMALL + i % 3;
            player->box.width = player->build == BUILD_SMALL ? TANK_SIDE - 1 : TANK_SIDE;
            player->gun = look % (GRADE_LIMIT + 1);
            player->wreck_left = player->playing && look > GRADE_LIMIT;
            player->chain = 2 * i;
            player->frozen_left = player->shield_left = TICKS_PER_SECOND;
            player->gun_heading = i % 4;
            view->players[index].rolled = 3.5 * look;
            view->players[index].recoil_left = 9;
        }
        mock_up->scene.age = 2 * i;
        mock_up_draw(mock_up);
    }
    state->players[0].playing = state->players[1].playing = false;
    mock_up_draw(mock_up);
    memcpy(state->players, original->players, sizeof(state->players));
}

static void prefetch_enemies(struct mock_up *mock_up) {
    struct battle_state *state = mock_up->state;
    struct battle_view *view = mock_up->scene.view;
    const struct battle_stage *stage = battle_stage_of(&mock_up->scene);
    state->sent = stage->recruit_count;
    for (enum enemy_kind kind = 0; kind < ENEMY_KINDS; kind++) {
        if (!battle_stage_sends(stage, kind)) {
            continue;
        }
        state->truce_left[kind] = 1;
        for (int slot = 0; slot < ENEMY_FRAMES; slot++) {
            state->enemies[slot] = (struct enemy){.present = true,
                                                  .kind = kind,
                                                  .box = stage->base,
                                                  .age = TICKS_PER_SECOND,
                                                  .health = INT16_MAX,
                                                  .aim_left = 1};
            view->enemies[slot].rolled = 4 * slot;
        }
        state->enemies[ENEMY_FRAMES] = (struct enemy){.present = true, .age = -1};
        mock_up_draw(mock_up);
        mock_up_draw_event(mock_up, (struct event){BATTLE_ENEMY_MET, .value = (int)kind});
    }
}

static void prefetch_ordnance(struct mock_up *mock_up) {
    struct battle_state *state = mock_up->state;
    state->pickups[0] = (struct pickup){0};
    state->pickup_count = 1;
    state->blast_count = BLAST_MINE + 1;
    for (enum blast_kind kind = 0; kind <= BLAST_MINE; kind++) {
        int side = battle_blast_diameter(kind) * UNIT;
        state->blasts[kind] = (struct blast){kind, {0, 0, side, side}, .fuse_left = 1};
    }
    state->shell_count = 4;
    for (int i = 0; i < 3 * (MAX_PLAYERS + 1); i++) {
        for (int heading = 0; heading < state->shell_count; heading++) {
            int owner = i / 3 < MAX_PLAYERS ? i / 3 : OWNER_ENEMY;
            state->shells[heading] =
                (struct battle_shell){.heading = heading, .owner = owner, .gun = GUN_TWIN + i % 3};
        }
        state->base_health = i % 4;
        state->fortify_left = i % 2;
        mock_up->scene.age = 0;
        mock_up_draw(mock_up);
    }
}

static void prefetch_boss(struct mock_up *mock_up, enum boss_kind kind) {
    struct battle_state *state = mock_up->state;
    struct battle_view *view = mock_up->scene.view;
    state->boss = (struct boss){.kind = kind, .action = BOSS_WARNING, .attack = ATTACK_RING};
    for (int phase = 0; phase < battle_tuning_of(&mock_up->scene)->bosses[kind].phases; phase++) {
        state->boss.phase = phase;
        draw_phase(mock_up, PHASE_BOSS_ENTRANCE, phase % 2 ? BOSS_ENTRANCE_TICKS - 30 : 30);
    }
    state->phase = PHASE_PLAY;
    for (int event = BATTLE_BOSS_ATTACKED; event <= BATTLE_BOSS_EXPLODED; event++) {
        view->notice.ticks_left = 0;
        mock_up_draw_event(mock_up, (struct event){event, .value = 1});
    }
    state->boss = (struct boss){.kind = kind, .action = BOSS_ATTACKING, .attack = ATTACK_DIVE};
    view->age = 0;
    mock_up_draw_event(mock_up, (struct event){BATTLE_BOSS_ATTACKED, .value = ATTACK_DIVE});
    state->boss.kind = BOSS_NONE;
}

static void prefetch_events(struct mock_up *mock_up) {
    struct battle_state *state = mock_up->state;
    state->raids = 1;
    for (int kind = BATTLE_JOINED; kind <= BATTLE_BASE_HIT; kind++) {
        mock_up_draw_event(mock_up, (struct event){.kind = kind});
    }
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        mock_up_draw_event(mock_up, (struct event){BATTLE_PICKUP_TAKEN, .value = kind});
    }
    for (state->players[0].gun = 0; state->players[0].gun < GRADE_LIMIT;) {
        state->players[0].gun++;
        mock_up_draw_event(mock_up, (struct event){BATTLE_PICKUP_TAKEN, .value = PICKUP_GUN});
    }
    mock_up_draw_event(mock_up, (struct event){BATTLE_BLAST, .value = BLAST_MORTAR});
    for (int player = 0; player < MAX_PLAYERS; player++) {
        state->players[player].lives = 0;
        mock_up_draw_event(mock_up, (struct event){BATTLE_PLAYER_DESTROYED, .player = player});
        mock_up_draw_event(mock_up, (struct event){BATTLE_RESPAWNED, .player = player});
        for (int kind = BATTLE_FLAG_TAKEN; state->mode == BATTLE_FLAG && kind < BATTLE_EVENT_KINDS;
             kind++) {
            mock_up_draw_event(mock_up, (struct event){kind, .player = player});
        }
    }
}

void battle_prefetch_stage(struct mock_up *mock_up) {
    struct battle_state *state = mock_up->state;
    int coming = stage_to_load(&mock_up->scene);
    ((struct battle_view *)mock_up->scene.view)->notice.ticks_left = 0;
    draw_tally(mock_up);
    state->stage = coming;
    const struct battle_stage *stage = battle_stage_of(&mock_up->scene);
    state->wood = stage->map.wood;
    state->iron = stage->map.iron;
    state->boss.kind = BOSS_NONE;
    memset(state->enemies, 0, sizeof(state->enemies));
    state->sent = 0;
    state->cleared = false;
    draw_phase(mock_up, PHASE_INTRO, INTRO_GO_TICKS / 2);
    draw_phase(mock_up, PHASE_INTRO, INTRO_GO_TICKS);
    draw_tally(mock_up);
    for (int health = 0; health <= 1; health++) {
        state->base_health = health;
        draw_phase(mock_up, PHASE_OVER, TICKS_PER_SECOND);
    }
    state->phase = PHASE_PLAY;
    mock_up_draw_scores(mock_up);
    prefetch_players(mock_up);
    prefetch_enemies(mock_up);
    if (stage->boss != BOSS_NONE) {
        prefetch_boss(mock_up, stage->boss);
    }
    prefetch_events(mock_up);
    prefetch_ordnance(mock_up);
}
