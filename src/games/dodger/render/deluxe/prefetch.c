#include "games/dodger/render/deluxe/prefetch.h"

#include "games/dodger/render/deluxe/view.h"
#include "games/dodger/rules/deluxe/actors/enemies.h"
#include "games/dodger/rules/deluxe/tick.h"

// The next wave is loaded behind the tally.
static int wave_to_load(const struct deluxe_state *state) {
    return state->wave + (state->stage == STAGE_TALLY && state->wave < DELUXE_WAVES);
}

struct stage_load dodger_stage_to_load(const struct scene *scene) {
    const struct deluxe_state *state = scene->state;
    return (struct stage_load){wave_to_load(state), state->stage == STAGE_FIGHT};
}

static void draw_stage(struct mock_up *mock_up, enum wave_stage stage, int age) {
    struct deluxe_state *state = mock_up->state;
    state->stage = stage;
    state->stage_age = age;
    mock_up_draw(mock_up);
}

// Returns a bit for each kind of enemy that the wave can have.
static unsigned enemies_of(const struct deluxe_wave *wave) {
    unsigned kinds = 1U << ENEMY_MITE | 1U << ENEMY_DROP | 1U << ENEMY_SHOT;
    for (int i = 0; i < wave->send_count; i++) {
        kinds |= 1U << wave->sends[i].kind;
    }
    if (wave->boss_health > 0) {
        kinds |= 1U << ENEMY_HAIL | 1U << ENEMY_HUNTER | 1U << ENEMY_METEOR;
    }
    return kinds | (kinds >> ENEMY_POD & 1) << ENEMY_SPORE |
           (kinds >> ENEMY_SERPENT & 1) << ENEMY_SEGMENT;
}

static void prefetch_enemies(struct mock_up *mock_up, const struct deluxe_wave *wave) {
    struct deluxe_state *state = mock_up->state;
    state->enemy_count = 2;
    for (enum enemy_kind kind = 0; kind < ENEMY_KINDS; kind++) {
        if (enemies_of(wave) >> kind & 1) {
            int aims = kind == ENEMY_DART ? DART_AIMS : PINWHEEL_AIMS;
            state->enemies[0] = (struct enemy){kind, .heading = {1, 0}, .warning = WARNING_TICKS};
            state->enemies[1] =
                (struct enemy){kind, .heading = {1, 0}, .age = aims + 1, .load = VORTEX_FULL + 1};
            mock_up_draw(mock_up);
        }
    }
    state->enemy_count = 0;
}

static void prefetch_boss(struct mock_up *mock_up, const struct deluxe_wave *wave) {
    struct deluxe_state *state = mock_up->state;
    state->boss = (struct boss){.full_health = wave->boss_health};
    for (int phase = 0; phase < wave->phase_count; phase++) {
        state->boss.phase = phase;
        mock_up_draw(mock_up);
    }
    state->stage = STAGE_CLEAR;
    state->stage_age = DEATH_BLAST_GAP_TICKS;
    mock_up_draw_event(mock_up, (struct event){.kind = DELUXE_BOSS_BEATEN});
    state->stage = STAGE_FIGHT;
    state->boss = (struct boss){0};
}

static void prefetch_sparks(struct mock_up *mock_up) {
    struct deluxe_state *state = mock_up->state;
    struct deluxe_view *view = mock_up->scene.view;
    const struct deluxe_tuning *tuning =
        &((const struct deluxe_content *)mock_up->scene.content)->tuning;
    state->gate_count = state->shard_count = 1;
    for (int i = 0, multiplier = 1; i < 10; i++, multiplier *= i % 2 ? 1 : 10) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            struct spark *spark = &state->sparks[player];
            spark->lives = spark->joined;
            spark->multiplier = multiplier;
            spark->shield = i == 0;
            spark->slow = spark->invulnerable = i == 1;
            spark->charge = tuning->nova_shards;
            view->sparks[player].pop = i % 2;
            state->strikes[player] = (struct strike){.speed = {1, 0}, .player = player, .age = 1};
        }
        state->gates[0] = (struct gate){state->sparks[0].at, .axis = {1, 0},
                                        .age = TICKS_PER_SECOND, .gold = i % 2};
        state->pickup = (struct pickup){i % 2 ? POWER_SHIELD : POWER_SLOW, .ticks_left = 1};
        mock_up_draw(mock_up);
    }
}

static void prefetch_events(struct mock_up *mock_up) {
    const struct deluxe_state *state = mock_up->state;
    static const struct event events[] = {
        {DELUXE_ENEMY_ATTACKED, .value = ENEMY_VORTEX},
        {DELUXE_BLAST, .value = BLAST_GATE},
        {DELUXE_BLAST, .value = BLAST_GOLD},
        {DELUXE_BLAST, .value = BLAST_NOVA},
        {DELUXE_BLAST, .value = BLAST_HIT},
        {.kind = DELUXE_CHARGED},
        {DELUXE_PICKED_UP, .value = POWER_SHIELD},
        {DELUXE_PICKED_UP, .value = POWER_SLOW},
        {.kind = DELUXE_HIT},
        {.kind = DELUXE_JOINED},
        {.kind = DELUXE_EXTRA_LIFE},
        {.kind = DELUXE_BEAM_LIT},
    };
    for (int player = 0; player <= state->sparks[1].joined; player++) {
        for (int i = 0; i < COUNT_OF(events); i++) {
            struct event event = events[i];
            event.player = player;
            mock_up_draw_event(mock_up, event);
        }
        for (int herd = 0; herd <= 3 * GREAT_HERD; herd += GREAT_HERD) {
            struct spark_view *spark = &((struct deluxe_view *)mock_up->scene.view)->sparks[player];
            spark->last_herd = herd;
            spark->close_call = true;
            mock_up_draw_event(mock_up, (struct event){DELUXE_BLAST_POINTS, player, .value = 1});
        }
    }
}

void dodger_prefetch_stage(struct mock_up *mock_up) {
    struct deluxe_state *state = mock_up->state;
    int coming = wave_to_load(state);
    draw_stage(mock_up, STAGE_TALLY, TALLY_TICKS - 1);
    state->wave = coming;
    state->boss = (struct boss){0};
    state->fight_ticks = 0;
    const struct deluxe_wave *wave = deluxe_wave_of(state, mock_up->scene.content);
    draw_stage(mock_up, STAGE_INTRO, 30);
    draw_stage(mock_up, STAGE_INTRO, INTRO_TICKS - 30);
    draw_stage(mock_up, STAGE_TALLY, TALLY_TICKS - 1);
    draw_stage(mock_up, STAGE_FIGHT, 1);
    state->fight_ticks = wave->twist_at + 1;
    mock_up_draw_scores(mock_up);
    prefetch_enemies(mock_up, wave);
    if (wave->boss_health > 0) {
        prefetch_boss(mock_up, wave);
    }
    prefetch_sparks(mock_up);
    prefetch_events(mock_up);
}
