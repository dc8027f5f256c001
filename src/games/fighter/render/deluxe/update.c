#include "games/fighter/render/deluxe/update.h"

#include "games/fighter/render/deluxe/bout/playback.h"
#include "games/fighter/render/deluxe/camera.h"
#include "games/fighter/render/deluxe/effects/cues.h"
#include "games/fighter/render/deluxe/effects/feedback.h"
#include "games/fighter/render/deluxe/hud/calls.h"
#include "games/fighter/render/deluxe/pages/pages.h"
#include "games/fighter/render/deluxe/stage/stage.h"
#include "games/fighter/render/deluxe/view.h"
#include "gfx/ui/ease.h"

enum {
    DARKENING_TICKS = 4,
    AFTERGLOW_TICKS = 20, // A super's backdrop stays this long after its last hit.
    GHOST_GAP = 3,
    DUST_GAP = 8,
    DUSTY_SPEED = 550,
};

static bool is_frozen(const struct deluxe_fighter_state *state) {
    return state->hit_stop > 0 || state->freeze > 0 || state->practice.menu_open;
}

static void update_gauges(const struct scene *scene, int player) {
    const struct deluxe_body *body =
        &((const struct deluxe_fighter_state *)scene->state)->bodies[player];
    struct side_view *side = &((struct deluxe_view *)scene->view)->sides[player];
    double share = fighter_deluxe_health_share(scene, player);
    side->health = fmin(share, side->health + 0.025);
    // The trail waits for the end of a combo, to show what the whole of it took.
    side->trail = fmax(side->health, side->trail - (deluxe_is_reeling(body) ? 0 : 0.008));
    side->meter = ease_towards(side->meter, (double)body->meter / METER_STOCK, 0.25);
}

static void leave_ghost(const struct scene *scene, int player) {
    struct deluxe_view *view = scene->view;
    struct side_view *side = &view->sides[player];
    struct playback playback = fighter_body_playback(scene, player);
    if (playback.clip->ghosts && view->clock % GHOST_GAP == 0) {
        POOL_ADD(side->ghosts,
                 (struct ghost){fighter_deluxe_actor(scene, player), playback,
                                fighter_body_feet(scene, player), .life = GHOST_TICKS});
    }
}

static void trail_shots(const struct scene *scene, int player) {
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_shot *shot = &state->bodies[player].shots[0];
    if (shot->live && scene->age % 2 == 0) {
        effects_burst(scene->effects,
                      (struct particle){PARTICLE_STAR, fighter_deluxe_colour(scene, player), 15, 22,
                                        .at = field_point(shot->x, shot->y), .drift = {0, -2},
                                        .drag = 0.1},
                      1, 6);
    }
}

// Feet that run or slide along the floor raise dust.
static void trail_dust(const struct scene *scene, int player) {
    const struct deluxe_view *view = scene->view;
    const struct deluxe_body *body = deluxe_body(scene, player);
    if (!deluxe_airborne(body) && abs(body->vx) >= DUSTY_SPEED && view->clock % DUST_GAP == 0) {
        fighter_add_spark(scene, SPARK_DUST, field_point(body->x, 0), -body->vx);
    }
}

static void update_side(const struct scene *scene, int player) {
    const struct deluxe_fighter_state *state = scene->state;
    struct side_view *side = &((struct deluxe_view *)scene->view)->sides[player];
    update_gauges(scene, player);
    POOL_STEP(side->callouts);
    POOL_STEP(side->ghosts);
    side->stock_ticks -= side->stock_ticks > 0;
    side->flash_ticks -= side->flash_ticks > 0;
    side->silent_ticks -= side->silent_ticks > 0;
    side->combo_ticks -= side->combo_ticks > 0 && state->freeze == 0;
    if (!is_frozen(state)) {
        leave_ghost(scene, player);
        trail_shots(scene, player);
        trail_dust(scene, player);
    }
}

static void update_darkness(const struct scene *scene) {
    const struct deluxe_fighter_state *state = scene->state;
    struct deluxe_view *view = scene->view;
    bool dark = state->freeze > 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const struct deluxe_move *move = deluxe_current_move(state, scene->content, player);
        if (move && move->kind == MOVE_SUPER &&
            state->bodies[player].age <
                move->startup + move->active + (move->carry_count ? AFTERGLOW_TICKS : 0)) {
            dark = true;
            view->darkener = player;
        }
    }
    view->darkener = state->freeze > 0 ? state->freezer : view->darkener;
    view->darkness = clamp(view->darkness + (dark ? 1.0 : -0.5) / DARKENING_TICKS, 0, 1);
}

// A page or a new round leaves nothing of the last round behind, but the gauges refill in view.
static void clear_stage(const struct scene *scene) {
    struct deluxe_view *view = scene->view;
    struct deluxe_view fresh = {.practice = view->practice, .clock = view->clock};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        fresh.sides[player].meter = view->sides[player].meter;
    }
    *view = fresh;
    fighter_follow_fighters(scene, true);
}

void fighter_deluxe_update(const struct scene *scene, const struct events *events) {
    const struct deluxe_content *content = scene->content;
    const struct deluxe_fighter_state *state = scene->state;
    struct deluxe_view *view = scene->view;
    bool changed = state->phase != view->phase || state->phase_age < view->phase_age;
    bool advanced = changed || state->phase_age != view->phase_age;
    bool page = fighter_deluxe_shows_page(scene);
    if (page || (changed && state->phase <= DELUXE_CALL)) {
        clear_stage(scene);
    }
    view->phase = state->phase;
    view->phase_age = state->phase_age;
    if (page) {
        fighter_deluxe_play_page(scene);
        return;
    }
    POOL_STEP(view->sparks);
    POOL_STEP(view->blasts);
    view->clock += !is_frozen(state);
    view->excitement -= view->excitement > 0;
    view->impact_ticks -= view->impact_ticks > 0;
    update_side(scene, 0);
    update_side(scene, 1);
    update_darkness(scene);
    boss_bar_update(&view->boss_bar, fighter_deluxe_health_share(scene, 1));
    fighter_follow_fighters(scene, false);
    for (int i = 0; i < events->count; i++) {
        fighter_give_feedback(scene, &events->list[i]);
    }
    if (advanced) {
        fighter_play_calls(scene);
    }
    if (content->practice) {
        fighter_practice_update(scene, &view->practice, events);
    }
    bool decided = state->phase >= DELUXE_FINISH && state->bout_winner != WINNER_NONE;
    bool hushed = decided || state->phase == DELUXE_ENTRANCE || state->phase == DELUXE_RAGE;
    mixer_play_tune(scene->mixer, hushed ? NULL : fighter_deluxe_stage_tune(scene));
}
