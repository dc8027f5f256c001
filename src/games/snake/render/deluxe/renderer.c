#include "games/snake/render/deluxe/renderer.h"

#include "engine/transpose.h"
#include "games/snake/render/deluxe/art/backdrop.h"
#include "games/snake/render/deluxe/enemies.h"
#include "games/snake/render/deluxe/ground.h"
#include "games/snake/render/deluxe/hud.h"
#include "games/snake/render/deluxe/messages.h"
#include "games/snake/render/deluxe/prefetch.h"
#include "games/snake/render/deluxe/runners.h"
#include "games/snake/render/deluxe/story.h"
#include "games/snake/render/deluxe/update.h"
#include "gfx/palette.h"

static void turn_effects(const struct maze_picture *picture, struct effects *effects) {
    POOL_FOR_EACH (particle, effects->particles) {
        particle->at = picture_point(picture, particle->at);
    }
    POOL_FOR_EACH (popup, effects->popups) {
        popup->at = picture_point(picture, popup->at);
    }
}

static void draw_field(const struct maze_picture *picture, const struct effects *effects) {
    const struct maze_state *state = picture->state;
    snake_draw_ground(picture);
    if (state->slow > 0 && state->phase == PHASE_PLAY && !effects->calm) {
        canvas_fill(picture->canvas, picture_field(picture), COLOUR_INK, 0.35);
    }
    snake_draw_threats(picture);
    snake_draw_food(picture);
    // Particles go under the creatures, so that they never hide one.
    effects_draw_particles(effects, picture->canvas);
    snake_draw_beetles(picture);
    for (int player = MAX_PLAYERS - 1; player >= 0; player--) {
        if (snake_is_shown(&state->snakes[player])) {
            snake_draw_runner(picture, player);
        }
    }
    snake_draw_attackers(picture);
}

static void draw(const struct scene *scene, const struct canvas *canvas) {
    const struct maze_state *state = scene->state;
    if (state->phase == PHASE_ENDING) {
        snake_draw_ending(scene, canvas);
        return;
    }
    struct maze_layout layout = snake_lay_out_maze(canvas->width, scene->preview);
    struct maze_picture picture = {scene,       state,  scene_stage(scene),
                                   scene->view, canvas, layout.turned};
    const struct effects *effects = scene->effects;
    struct effects turned;
    if (layout.turned) {
        turned = *effects;
        turn_effects(&picture, &turned);
        effects = &turned;
    }
    snake_draw_backdrop(canvas, picture.stage->look, layout.field, layout.cell);
    canvas_push_offset(canvas,
                       vec_add((struct vec){layout.field.x, layout.field.y}, effects->shake),
                       layout.cell / CELL);
    draw_field(&picture, effects);
    canvas_pop(canvas);
    effects_draw_popups(effects, canvas, layout.field, layout.cell / CELL);
    if (!scene->preview) {
        snake_draw_maze_hud(&picture, &layout);
        snake_draw_messages(&picture, &layout);
    }
}

static struct rect field_of(double canvas_width) {
    return snake_lay_out_maze(canvas_width, false).field;
}

static struct controls turn_controls(struct controls controls, double canvas_width) {
    return snake_lay_out_maze(canvas_width, false).turned ? controls_transposed(controls)
                                                          : controls;
}

static const struct game_hit hits[] = {
    {MAZE_BUMPED, RUMBLE_LIGHT, HIT_PLAYER},
    {MAZE_BITTEN, RUMBLE_MEDIUM, HIT_PLAYER},
    {MAZE_CRASHED, RUMBLE_HEAVY, HIT_PLAYER},
    {0},
};

const struct game_renderer snake_deluxe_renderer = {
    .view_size = sizeof(struct maze_view),
    .update = snake_update_maze,
    .draw = draw,
    .stage_to_load = snake_stage_to_load,
    .prefetch_stage = snake_prefetch_stage,
    .field = field_of,
    .turn_controls = turn_controls,
    .hits = hits,
};
