#include "games/fighter/render/deluxe/bout/bout.h"

#include "games/fighter/render/deluxe/bout/bodies.h"
#include "games/fighter/render/deluxe/bout/shots.h"
#include "games/fighter/render/deluxe/bout/super.h"
#include "games/fighter/render/deluxe/bout/targets.h"
#include "games/fighter/render/deluxe/camera.h"
#include "games/fighter/render/deluxe/hud/callouts.h"
#include "games/fighter/render/deluxe/hud/calls.h"
#include "games/fighter/render/deluxe/hud/hud.h"
#include "games/fighter/render/deluxe/palette.h"
#include "games/fighter/render/deluxe/stage/stage.h"
#include "games/fighter/render/deluxe/view.h"

enum {
    SHAKE_MARGIN = 60 // Backdrops reach this far beyond the screen, in field units.
};

static void draw_blasts(const struct deluxe_view *view, const struct canvas *field, bool behind) {
    POOL_FOR_EACH (blast, view->blasts) {
        if (blast->behind == behind) {
            fighter_draw_blast(field, blast);
        }
    }
}

static void draw_backdrop(const struct scene *scene, const struct canvas *field, struct rect seen) {
    const struct deluxe_view *view = scene->view;
    struct stage_view stage = {seen, view->clock, view->excitement};
    canvas_push_offset(field, (struct vec){seen.x, seen.y}, 1);
    if (view->darkness < 1 && view->impact_ticks == 0) {
        fighter_deluxe_draw_stage(scene, field, stage);
    } else {
        // This keeps the stage's bitmaps in the cache.
        struct canvas soon = canvas_prefetch_soon(field);
        fighter_deluxe_draw_stage(scene, &soon, stage);
    }
    canvas_pop(field);
    if (view->impact_ticks > 0) {
        canvas_fill(field, rect_inset(seen, -SHAKE_MARGIN), IMPACT_BACKDROP, 1);
    } else if (view->darkness > 0) {
        fighter_draw_super_backdrop(scene, field, rect_inset(seen, -SHAKE_MARGIN));
    }
}

static void draw_background(const struct scene *scene, const struct canvas *field,
                            struct rect seen) {
    draw_backdrop(scene, field, seen);
    fighter_draw_shadows(scene, field);
    draw_blasts(scene->view, field, true);
}

static void draw_action(const struct scene *scene, const struct canvas *field) {
    const struct deluxe_content *content = scene->content;
    const struct deluxe_view *view = scene->view;
    fighter_draw_bodies(scene, field);
    fighter_draw_targets(scene, field);
    fighter_draw_shots(scene, field);
    draw_blasts(view, field, false);
    POOL_FOR_EACH (spark, view->sparks) {
        fighter_draw_spark(field, spark);
    }
    effects_draw_particles(scene->effects, field);
    if (content->practice) {
        fighter_practice_draw_boxes(scene, field);
    }
}

// A super comes out in the frame of its press, with more new sprites than that can decompress.
static void prefetch_supers(const struct scene *scene, const struct canvas *canvas, double scale) {
    const struct deluxe_fighter_state *state = scene->state;
    for (int player = 0; player < deluxe_body_count(state); player++) {
        if (state->bodies[player].meter >= METER_STOCK && !canvas->prefetch) {
            fighter_prefetch_close_up(scene, canvas, player);
            canvas_push_offset(canvas, (struct vec){0}, scale);
            fighter_prefetch_super(scene, canvas, player);
            canvas_pop(canvas);
        }
    }
}

void fighter_deluxe_draw_bout(const struct scene *scene, const struct canvas *canvas) {
    const struct deluxe_content *content = scene->content;
    const struct deluxe_fighter_state *state = scene->state;
    const struct deluxe_view *view = scene->view;
    struct camera camera = fighter_camera(scene, canvas->width);
    bool upright = canvas_shape(canvas->width) == SHAPE_TALL;
    struct vec origin = {-camera.seen.x * camera.scale, -camera.seen.y * camera.scale};
    struct vec shaken = vec_add(origin, vec_scale(scene->effects->shake, upright ? 0.5 : 1));
    struct canvas field = canvas_with_width(canvas, camera.seen.width);
    canvas_push_offset(canvas, shaken, camera.scale);
    draw_background(scene, &field, camera.seen);
    canvas_pop(canvas);
    // The HUD is behind the fighters, or it would hide whoever is at the top of a jump.
    if (state->phase != DELUXE_ENTRANCE && state->phase != DELUXE_RAGE) {
        fighter_deluxe_draw_hud(scene, canvas);
    }
    canvas_push_offset(canvas, shaken, camera.scale);
    draw_action(scene, &field);
    canvas_pop(canvas);
    // Pop-ups are placed from the left side of the arena, because they cannot have a negative x.
    effects_draw_popups(scene->effects, canvas,
                        (struct rect){origin.x - ARENA_WIDTH / 2.0 * camera.scale, origin.y,
                                      ARENA_WIDTH * camera.scale, CANVAS_HEIGHT},
                        camera.scale);
    fighter_draw_callouts(scene, canvas);
    if (content->practice) {
        fighter_practice_draw(scene, &view->practice, canvas, upright ? 200 : 140,
                              upright ? 690 : 650);
    }
    fighter_draw_close_up(scene, canvas);
    prefetch_supers(scene, canvas, camera.scale);
    if (!state->practice.menu_open) {
        fighter_draw_calls(scene, canvas);
    }
}

void fighter_prefetch_moves(struct mock_up *mock_up) {
    const struct scene *scene = &mock_up->scene;
    struct camera camera = fighter_camera(scene, mock_up->canvas->width);
    struct canvas field = canvas_with_width(mock_up->canvas, camera.seen.width);
    canvas_push_offset(&field, (struct vec){0}, camera.scale);
    for (int player = 0; player < deluxe_body_count(scene->state); player++) {
        fighter_prefetch_poses(mock_up, &field, player);
        if (!mock_up_counts_drawing(mock_up)) {
            continue;
        }
        uint32_t colour = fighter_deluxe_colour(scene, player);
        for (int move = 0;
             move < deluxe_move_list(scene->state, scene->content, player)->move_count; move++) {
            fighter_prefetch_shot(scene, &field, player, move);
        }
        for (int i = 0; i < 2 * SPARK_KIND_COUNT; i++) {
            fighter_prefetch_sparks(&field, i);
        }
        fighter_prefetch_blast(&field, fighter_blast(BLAST_IMPACT, COLOUR_WHITE));
        fighter_prefetch_blast(&field, fighter_blast(BLAST_RAYS, colour));
        if (fighter_deluxe_is_boss(scene, player)) {
            fighter_prefetch_blast(&field, fighter_burst_blast(BURST_LIGHTNING, true, colour));
        }
    }
    canvas_pop(&field);
}
