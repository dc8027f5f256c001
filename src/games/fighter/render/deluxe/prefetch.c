#include "games/fighter/render/deluxe/prefetch.h"

#include "games/fighter/render/deluxe/bout/bout.h"
#include "games/fighter/render/deluxe/view.h"

enum {
    // The bout waits on the versus page, unless that is skipped.
    VERSUS_DUE_AGE = DELUXE_VERSUS_TICKS - 20,
    PAGE_STEP = 4, // No picture of a page shows for fewer ticks than this.
    POSING_TICKS = 100,
};

struct stage_load fighter_deluxe_stage_to_load(const struct scene *scene) {
    const struct deluxe_fighter_state *state = scene->state;
    int bout = 2 * state->bout + state->bonus.playing;
    if (state->phase >= DELUXE_RESULT) {
        return (struct stage_load){-1 - bout, false};
    }
    bool is_due = state->phase == DELUXE_VERSUS ? state->phase_age >= VERSUS_DUE_AGE
                                                : state->phase != DELUXE_RAGE;
    return (struct stage_load){2 * bout + state->enraged, is_due};
}

static void draw_phase(struct mock_up *mock_up, enum deluxe_phase phase, int age) {
    struct deluxe_fighter_state *state = mock_up->state;
    state->phase = phase;
    state->phase_age = age;
    mock_up_draw(mock_up);
}

static void prefetch_last_pages(struct mock_up *mock_up) {
    const struct deluxe_fighter_state *state = mock_up->state;
    for (int age = 0; age <= POSING_TICKS; age += PAGE_STEP) {
        if (!state->bonus.playing) {
            draw_phase(mock_up, DELUXE_RESULT, age);
        }
        if (state->is_ladder) {
            draw_phase(mock_up, DELUXE_TALLY, age);
        }
    }
    if (state->is_ladder) {
        draw_phase(mock_up, DELUXE_TALLY, TALLY_TICKS - 1);
        mock_up_draw_scores(mock_up);
    }
}

// The boss's colours change in the middle of his rage, and so do those of his lightning.
static void prefetch_boss(struct mock_up *mock_up) {
    struct deluxe_fighter_state *state = mock_up->state;
    for (int age = 2; age < DELUXE_RAGE_TICKS; age += PAGE_STEP) {
        state->phase = state->enraged ? DELUXE_RAGE : DELUXE_ENTRANCE;
        state->phase_age = age;
        mock_up_draw_event(mock_up, (struct event){.kind = DELUXE_LANDED});
    }
}

static void prefetch_opening(struct mock_up *mock_up) {
    struct deluxe_fighter_state *state = mock_up->state;
    const struct deluxe_content *content = mock_up->scene.content;
    bool has_versus = !state->bonus.playing && !state->enraged && !mock_up->scene.preview;
    for (int age = 0; has_versus && age < DELUXE_VERSUS_TICKS; age += PAGE_STEP) {
        draw_phase(mock_up, DELUXE_VERSUS, age);
    }
    if (fighter_deluxe_is_boss(&mock_up->scene, 1)) {
        prefetch_boss(mock_up);
    }
    for (state->round = 2 * content->rounds_to_win; state->round > 0; state->round--) {
        draw_phase(mock_up, DELUXE_CALL, 10);
    }
    draw_phase(mock_up, DELUXE_CALL, DELUXE_CALL_TICKS - 10);
}

// The crowd, the lamps and the gauges change with time, so they are drawn at several times.
static void prefetch_gauges(struct mock_up *mock_up) {
    struct deluxe_fighter_state *state = mock_up->state;
    struct deluxe_view *view = mock_up->scene.view;
    for (int i = 0; i < 12; i++) {
        view->clock = 53 * i;
        view->excitement = i % 2 * 100;
        mock_up->scene.age = 10 * i;
        state->time_left = i * TICKS_PER_SECOND;
        for (int player = 0; player < MAX_PLAYERS; player++) {
            state->bodies[player].health = 1;
            state->bodies[player].meter = i % 2 * METER_STOCK;
            state->bodies[player].action = i % 3 ? BODY_HIT : BODY_DIZZY;
            state->bodies[player].y = -i * 30 * SUBUNITS;
            view->sides[player].combo = view->sides[player].combo_ticks = i;
            view->sides[player].combo_damage = i;
        }
        draw_phase(mock_up, DELUXE_FIGHT, 1);
    }
    mock_up_draw_scores(mock_up);
}

static void prefetch_supers(struct mock_up *mock_up) {
    struct deluxe_fighter_state *state = mock_up->state;
    struct deluxe_view *view = mock_up->scene.view;
    for (int player = 0; player < deluxe_body_count(state); player++) {
        view->darkness = 1;
        view->darkener = state->freezer = player;
        for (state->freeze = 1; state->freeze >= 0; state->freeze--) {
            mock_up_draw(mock_up);
        }
    }
    state->freeze = 0;
}

static void prefetch_events(struct mock_up *mock_up) {
    const struct deluxe_fighter_state *state = mock_up->state;
    for (int kind = DELUXE_HIT; kind <= DELUXE_ROSE_QUICKLY; kind++) {
        mock_up_draw_event(mock_up, (struct event){.kind = kind});
    }
    for (int hits = 4; hits <= 12; hits += 4) {
        mock_up_draw_event(mock_up, (struct event){DELUXE_COMBO_ENDED, .value = hits});
    }
    for (int target = TARGET_MELON; state->bonus.playing && target <= TARGET_FIRECRACKER;
         target++) {
        mock_up_draw_event(mock_up, (struct event){DELUXE_TARGET_SMASHED, .value = target});
        mock_up_draw_event(mock_up, (struct event){DELUXE_TARGET_DROPPED, .value = target});
    }
}

static void prefetch_finish(struct mock_up *mock_up) {
    struct deluxe_fighter_state *state = mock_up->state;
    state->super_finish = true;
    for (int beaten = 0; beaten <= MAX_PLAYERS; beaten++) {
        state->round_winner = beaten;
        state->bodies[0].health = beaten < 1;
        state->bodies[1].health = beaten < 2;
        draw_phase(mock_up, DELUXE_FINISH, 10);
        draw_phase(mock_up, DELUXE_CHEER, 10);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        state->round_winner = player + 1;
        state->bodies[player].action = BODY_WIN;
        state->bodies[player].health =
            deluxe_move_list(state, mock_up->scene.content, player)->body.health;
        mock_up_draw(mock_up);
    }
}

void fighter_deluxe_prefetch_stage(struct mock_up *mock_up) {
    struct deluxe_fighter_state *state = mock_up->state;
    if (state->phase >= DELUXE_RESULT) {
        prefetch_last_pages(mock_up);
        return;
    }
    // A demo may start in the middle of a blow, so the mock-up is first put at rest.
    *(struct deluxe_view *)mock_up->scene.view = (struct deluxe_view){0};
    state->freeze = state->round_winner = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        state->bodies[player].action = BODY_IDLE;
        state->bodies[player].health = 1;
    }
    prefetch_opening(mock_up);
    for (int kind = TARGET_MELON; state->bonus.playing && kind <= TARGET_FIRECRACKER; kind++) {
        state->bonus.targets[kind].kind = kind;
    }
    prefetch_gauges(mock_up);
    prefetch_supers(mock_up);
    prefetch_events(mock_up);
    fighter_prefetch_moves(mock_up);
    prefetch_finish(mock_up);
}
