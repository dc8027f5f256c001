#include "games/snake/render/update.h"

#include <glib.h>

#include "engine/hud.h"
#include "games/snake/render/body.h"
#include "games/snake/render/fruit.h"
#include "games/snake/render/view.h"
#include "gfx/sprite/paint.h"

static const double bulge_speed = 0.3; // In cells a tick.

static void show_bite(const struct scene *scene, const struct event *event, uint32_t colour,
                      int sparks) {
    struct snake_view *view = scene->view;
    struct vec at = vec_scale(event->at, CELL);
    POOL_ADD(view->snakes[event->player].bulges, (struct bulge){bulge_speed, .life = POOL_FOREVER});
    effects_add(scene->effects, (struct particle){PARTICLE_RING, COLOUR_TEXT, 44, 18, .at = at});
    effects_burst(scene->effects,
                  (struct particle){PARTICLE_BLOB, colour, 5, 30, .at = at, .drag = 0.1}, 12, 6);
    effects_burst(scene->effects,
                  (struct particle){PARTICLE_STAR, COLOUR_YELLOW, 10, 40, .at = at, .drag = 0.08},
                  sparks, 7);
    g_autofree char *points = g_strdup_printf("+%d", event->value);
    effects_popup(scene->effects, points, at, COLOUR_YELLOW);
}

static void play_sound(const struct scene *scene, const struct event *event) {
    static const char *const sounds[] = {
        [SNAKE_TURNED] = "snake/turn",       [SNAKE_DASHED] = "snake/dash",
        [SNAKE_ATE] = "snake/eat",           [SNAKE_BONUS_CAME] = "snake/bonus_came",
        [SNAKE_BONUS_EATEN] = "snake/bonus", [SNAKE_BONUS_WENT] = "snake/bonus_went",
        [SNAKE_LEVEL_BEGAN] = "snake/level", [SNAKE_WALLS_ROSE] = "snake/walls",
        [SNAKE_CRASHED] = "snake/crash",     [SNAKE_FILLED] = "snake/level",
    };
    // Each fruit of a combo sounds one step higher on the tune's scale.
    static const int combo_pitches[] = {0, 0, 3, 5, 7, 12};
    const struct snake_state *state = scene->state;
    int combo = state->snakes[event->player].combo;
    bool everywhere = event->kind == SNAKE_LEVEL_BEGAN || event->kind == SNAKE_WALLS_ROSE;
    hud_play_at(scene, sounds[event->kind], everywhere ? FIELD_WIDTH / 2.0 : event->at.x * CELL,
                FIELD_WIDTH, event->kind == SNAKE_ATE ? combo_pitches[combo] : 0);
}

static void on_event(const struct scene *scene, const struct event *event) {
    const struct snake_state *state = scene->state;
    struct snake_view *view = scene->view;
    struct effects *effects = scene->effects;
    struct vec at = vec_scale(event->at, CELL);
    int combo = state->snakes[event->player].combo;
    play_sound(scene, event);
    switch ((enum snake_event)event->kind) {
    case SNAKE_ATE:
        show_bite(scene, event,
                  snake_fruit_colour(snake_fruit_of(scene->content, state->eaten - 1)),
                  2 * (combo - 1));
        view->food_age = 0;
        break;
    case SNAKE_BONUS_EATEN:
        show_bite(scene, event, COLOUR_YELLOW, 24);
        effects_shake(effects, 4);
        break;
    case SNAKE_BONUS_CAME:
        view->bonus_age = 0;
        effects_add(effects, (struct particle){PARTICLE_RING, COLOUR_YELLOW, 70, 30, .at = at});
        break;
    case SNAKE_BONUS_WENT:
        effects_burst(
            effects, (struct particle){PARTICLE_GLOW, COLOUR_YELLOW, 12, 24, .at = at, .drag = 0.1},
            8, 3);
        break;
    case SNAKE_LEVEL_BEGAN:
        view->level_age = 0;
        break;
    case SNAKE_WALLS_ROSE:
        effects_shake(effects, 6);
        break;
    case SNAKE_CRASHED:
        effects_shake(effects, 16);
        effects_flash(effects, COLOUR_TEXT);
        effects_add(effects, (struct particle){PARTICLE_RING, COLOUR_TEXT, 110, 24, .at = at});
        effects_burst(
            effects,
            (struct particle){PARTICLE_STAR, COLOUR_YELLOW, 14, 50, .at = at, .drag = 0.07}, 20,
            10);
        break;
    case SNAKE_FILLED:
        effects_flash(effects, COLOUR_YELLOW);
        break;
    case SNAKE_TURNED:
    case SNAKE_DASHED:
        break;
    }
}

static void animate_snake(const struct scene *scene, int player) {
    const struct snake *snake = &((const struct snake_state *)scene->state)->snakes[player];
    struct snake_view *view = scene->view;
    struct snake_animation *animation = &view->snakes[player];

    // The head swings towards a turn as soon as it is pressed, before the step that makes it.
    double wanted = heading_angle(snake_next_heading(snake));
    animation->head_angle +=
        remainder(wanted - animation->head_angle, TAU) * (view->age == 0 ? 1 : 0.45);
    POOL_FOR_EACH (bulge, animation->bulges) {
        // The snake grows meanwhile, so a bulge's life is known only once it reaches the tail.
        bulge->life = bulge->along < snake->length ? bulge->life : 0;
        bulge->along += bulge_speed;
    }
    if (snake->dashing && view->over_age == 0) {
        double along = rng_between(&scene->effects->rng, 0, MIN(snake->length - 1, 8));
        struct particle spark = {PARTICLE_GLOW,
                                 colour_light(snake_skin(scene, player).body),
                                 12,
                                 26,
                                 .at = snake_body_point(scene, player, along),
                                 .drag = 0.1};
        effects_burst(scene->effects, spark, 1, 3.5);
    }
}

void snake_update(const struct scene *scene, const struct events *events) {
    const struct snake_state *state = scene->state;
    struct snake_view *view = scene->view;
    for (int i = 0; i < events->count; i++) {
        on_event(scene, &events->list[i]);
    }
    for (int player = 0; player < state->players; player++) {
        animate_snake(scene, player);
    }
    for (int y = 0; y < SNAKE_ROWS; y++) {
        for (int x = 0; x < SNAKE_COLUMNS; x++) {
            uint8_t *age = &view->wall_ages[y][x];
            *age = state->ground[y][x] == GROUND_WALL ? (uint8_t)MIN(*age + 1, UINT8_MAX) : 0;
        }
    }
    struct vec head =
        vec_sub(snake_body_point(scene, 0, 0), (struct vec){FIELD_WIDTH / 2.0, FIELD_HEIGHT / 2.0});
    view->camera = vec_lerp(view->camera, head, 0.07);
    view->age++;
    view->food_age++;
    view->bonus_age++;
    view->level_age++;
    view->over_age += state->over;
    mixer_play_tune(scene->mixer, state->over ? NULL : "snake/garden");
}
