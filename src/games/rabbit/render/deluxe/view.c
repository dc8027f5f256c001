#include "games/rabbit/render/deluxe/view.h"

#include <glib.h>

#include "games/rabbit/rules/deluxe/drops.h"
#include "gfx/ui/ease.h"

enum {
    HINT_TICKS = 4 * TICKS_PER_SECOND,
    HINT_BEATS = 6, // A hint can start this far into its wave, if a lesson has held it up.
};

static struct backdrop backdrop_of(const struct scene *scene) {
    const struct rabbit_deluxe_state *state = scene->state;
    return (struct backdrop){rabbit_round(state, scene->content)->place,
                             state->step == STEP_PLAY ? rabbit_wave(state, scene->content)->light
                                                      : LIGHT_FULL};
}

static void start_view(const struct scene *scene) {
    struct deluxe_view *view = scene->view;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        view->rabbits[i] = (struct rabbit_ages){AGE_LIMIT, AGE_LIMIT, AGE_LIMIT,
                                                AGE_LIMIT, AGE_LIMIT, .shield = AGE_LIMIT};
        view->tigers[i] = (struct tiger_ages){AGE_LIMIT, AGE_LIMIT, AGE_LIMIT, AGE_LIMIT,
                                              .strikes = {AGE_LIMIT, AGE_LIMIT, AGE_LIMIT}};
    }
    view->backdrop = backdrop_of(scene);
    view->backdrop_age = AGE_LIMIT;
    view->hint_wave = -1;
    view->started = true;
}

static void grow_older(int *age) {
    *age += *age < AGE_LIMIT;
}

static void step_rabbit(const struct scene *scene, int player) {
    const struct rabbit_deluxe_state *state = scene->state;
    struct rabbit_ages *ages = &((struct deluxe_view *)scene->view)->rabbits[player];
    int lane = state->rabbits[player].lane;
    struct strike next =
        rabbit_next_strike(&state->boards[rabbit_board_of(state, player)],
                           rabbit_round(state, scene->content)->beat, state->clock);
    // The rabbit ducks just as a dodge starts to count as a close one.
    int close = ((const struct rabbit_deluxe_content *)scene->content)->tuning.close_ticks;
    bool ducks = next.lanes & 1 << lane && next.time - state->clock <= close + 3;
    ages->crouch = ease_towards(ages->crouch, ducks, 0.35);
    ages->seeker_at = ease_towards(ages->seeker_at, lane, 0.3);
    grow_older(&ages->hop);
    grow_older(&ages->glad);
    grow_older(&ages->hurt);
    grow_older(&ages->multiplier);
    grow_older(&ages->join);
    grow_older(&ages->shield);
}

static void step_tiger(const struct scene *scene, int board) {
    struct tiger_ages *ages = &((struct deluxe_view *)scene->view)->tigers[board];
    enum tiger_mood mood = rabbit_tiger_mood(scene->state, scene->content, board);
    grow_older(&ages->hop);
    grow_older(&ages->throw);
    grow_older(&ages->hit);
    grow_older(&ages->mood_age);
    for (int lane = 0; lane < RABBIT_LANES; lane++) {
        grow_older(&ages->strikes[lane]);
    }
    if (mood != ages->mood) {
        ages->mood = mood;
        ages->mood_age = 0;
    }
}

// A lesson's hint stays for as long as its hazards do.
static void step_hint(const struct scene *scene) {
    const struct rabbit_deluxe_state *state = scene->state;
    const struct rabbit_deluxe_content *content = scene->content;
    struct deluxe_view *view = scene->view;
    const struct rabbit_wave *wave = rabbit_wave(state, content);
    bool teaching = view->hint_wave >= 0 && rabbit_is_shielded(state) &&
                    content->script.waves[view->hint_wave].kind == WAVE_LESSON;
    view->hint_age += view->clock_runs;
    bool fresh = *wave->hint && state->wave_beat <= HINT_BEATS;
    if (state->step != STEP_PLAY || (view->hint_age > HINT_TICKS && !teaching && !fresh)) {
        view->hint_wave = -1;
    } else if (fresh && view->hint_wave != state->wave && !teaching) {
        view->hint_wave = state->wave;
        view->hint_age = 0;
    }
}

static double boss_health_share(const struct rabbit_deluxe_state *state,
                                const struct rabbit_round *round) {
    double of_phase = (double)state->boss_health / round->phases[state->boss_phase].health;
    return (round->phase_count - state->boss_phase - 1 + of_phase) / round->phase_count;
}

void rabbit_step_deluxe_view(const struct scene *scene) {
    const struct rabbit_deluxe_state *state = scene->state;
    const struct rabbit_round *round = rabbit_round(state, scene->content);
    struct deluxe_view *view = scene->view;
    if (!view->started) {
        start_view(scene);
    }
    view->clock_runs =
        view->clock != state->clock || view->step != state->step || view->round != state->round;
    view->clock = state->clock;
    view->step = state->step;
    view->round = state->round;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        step_rabbit(scene, i);
        step_tiger(scene, i);
    }
    step_hint(scene);
    POOL_STEP(view->bursts);
    struct backdrop backdrop = backdrop_of(scene);
    grow_older(&view->backdrop_age);
    if (backdrop.place != view->backdrop.place || backdrop.light != view->backdrop.light) {
        view->old_backdrop = view->backdrop;
        view->backdrop = backdrop;
        view->backdrop_age = 0;
    }
    if (round->kind == ROUND_BOSS) {
        boss_bar_update(&view->boss_bar, boss_health_share(state, round));
    } else {
        view->boss_bar = (struct boss_bar){0};
    }
}

double rabbit_beat_pulse(const struct scene *scene) {
    const struct rabbit_deluxe_state *state = scene->state;
    const struct rabbit_round *round = rabbit_round(state, scene->content);
    // A bonus round's rows come on half beats.
    int beat = round->kind == ROUND_BONUS ? 2 * round->beat : round->beat;
    return state->step == STEP_PLAY && !state->over ? 1 - ease_out(state->clock % beat / 16.0) : 0;
}

void rabbit_draw_on_board(const struct board_scene *board, struct sprite sprite, struct vec at,
                          struct transform transform) {
    canvas_push_offset(board->canvas, at, board->layout->scale);
    sprite_draw_transformed(board->canvas, &sprite, (struct vec){0}, transform);
    canvas_pop(board->canvas);
}
