#include "games/snake/render/deluxe/update.h"

#include <glib.h>

#include "games/snake/render/deluxe/art/palette.h"
#include "games/snake/render/deluxe/ground.h"
#include "games/snake/render/deluxe/runners.h"
#include "games/snake/render/deluxe/sound.h"
#include "games/snake/rules/deluxe/loops.h"
#include "gfx/sprite/paint.h"

enum {
    SPARKLING_MULTIPLIER = 4, // From here on, a snake leaves a wake.
    RICH_BEETLE = 800,
    FLIGHT_TICKS = 16,
};

static const double bulge_speed = 0.5; // In cells a tick.

static void burst(const struct scene *scene, enum particle_shape shape, uint32_t colour,
                  struct vec at, int count, double speed) {
    static const double radii[] = {[PARTICLE_GLOW] = 9, [PARTICLE_BLOB] = 4, [PARTICLE_STAR] = 7};
    effects_burst(scene->effects,
                  (struct particle){shape, colour, radii[shape], 22, .at = at, .drag = 0.1}, count,
                  speed);
}

// Sparks come all the time, so they are brief, which keeps down the area that each frame redraws.
static void spark(const struct scene *scene, enum particle_shape shape, uint32_t colour,
                  struct vec at, double speed) {
    effects_burst(scene->effects, (struct particle){shape, colour, 8, 14, .at = at, .drag = 0.15},
                  1, speed);
}

static void ring(const struct scene *scene, uint32_t colour, struct vec at, bool large) {
    effects_add(scene->effects, (struct particle){PARTICLE_RING, colour, large ? 56 : 24,
                                                  large ? 22 : 14, .at = at});
}

static void show_points(const struct scene *scene, struct vec at, int points, bool large) {
    g_autofree char *text = g_strdup_printf("%d", points);
    (large ? effects_popup : effects_popup_small)(scene->effects, text, at,
                                                  large ? COLOUR_YELLOW : COLOUR_TEXT);
}

// The segments that a snake has just lost are still in its list of cells.
static void scatter_tail(const struct scene *scene, int player, int count) {
    const struct maze_snake *snake = &((const struct maze_state *)scene->state)->snakes[player];
    for (int i = snake->length; i < MIN(snake->length + count, LONGEST_SNAKE); i++) {
        burst(scene, PARTICLE_BLOB, colour_of_player(player), cell_position(snake->body[i]), 3,
              2.5);
    }
}

// A berry that was swept up from afar flies to the head.
static void show_berry(const struct scene *scene, int player, struct vec at) {
    const struct maze_snake *snake = &((const struct maze_state *)scene->state)->snakes[player];
    uint32_t colour = snake_look_colours[scene_stage(scene)->look].berry;
    struct vec way = vec_sub(cell_position(snake->body[0]), at);
    spark(scene, PARTICLE_STAR, colour, at, 6);
    if (vec_length(way) > 0) {
        effects_add(scene->effects,
                    (struct particle){PARTICLE_BLOB, colour, 6, FLIGHT_TICKS, .at = at,
                                      .speed = vec_scale(way, 1.0 / FLIGHT_TICKS)});
    }
}

static void show_pickup_event(const struct scene *scene, const struct event *event, struct vec at) {
    struct maze_view *view = scene->view;
    switch (event->kind) {
    case MAZE_ATE_BERRY:
        show_berry(scene, event->player, at);
        break;
    case MAZE_ATE_FRUIT:
        POOL_ADD(view->snakes[event->player].bulges, (struct bulge){.life = POOL_FOREVER});
        ring(scene, COLOUR_YELLOW, at, true);
        burst(scene, PARTICLE_BLOB, snake_fruit_colour(snake_stage_fruit(scene->state)), at, 16, 6);
        show_points(scene, at, event->value, true);
        break;
    case MAZE_ATE_PEPPER:
    case MAZE_ATE_LANTERN:
        ring(scene, COLOUR_YELLOW, at, true);
        burst(scene, PARTICLE_GLOW, MAZE_FLAME, at, 18, 7);
        break;
    case MAZE_MULTIPLIED:
        view->multiplier_pop_left[event->player] = MULTIPLIER_POP_TICKS;
        ring(scene, COLOUR_YELLOW, at, false);
        break;
    case MAZE_FRUIT_CAME:
        view->fruit_pop_left[event->value] = FRUIT_POP_TICKS;
        ring(scene, COLOUR_YELLOW, at, true);
        break;
    case MAZE_REGREW:
        view->old_shapes[event->value] = view->shapes[event->value];
        view->regrow_left[event->value] = REGROW_TICKS;
        break;
    case MAZE_LOOP_CLOSED:
        view->loop = snake_looped_cells(scene->state, event->player);
        view->loop_left = LOOP_GLOW_TICKS;
        break;
    case MAZE_BEETLE_SCORED:
        ring(scene, COLOUR_TEXT, at, false);
        burst(scene, PARTICLE_STAR, COLOUR_YELLOW, at, 4, 5);
        spark(scene, PARTICLE_BLOB, BEETLE_SLEEPER_SHELL, at, 6);
        // Each beetle's points replace the last one's, so that the player sees them double.
        POOL_FOR_EACH (popup, scene->effects->popups) {
            popup->life =
                popup->age < 12 && vec_length(vec_sub(popup->at, at)) < 4 * CELL ? 0 : popup->life;
        }
        show_points(scene, at, event->value, event->value >= RICH_BEETLE);
        break;
    default:
        break;
    }
}

static void show_impact_event(const struct scene *scene, const struct event *event, struct vec at) {
    struct effects *effects = scene->effects;
    switch (event->kind) {
    case MAZE_BUMPED:
    case MAZE_BEETLE_FLIPPED:
        ring(scene, COLOUR_TEXT, at, false);
        burst(scene, PARTICLE_STAR, COLOUR_TEXT, at, 8, 5);
        break;
    case MAZE_DASHED:
        ring(scene, COLOUR_TEXT, at, false);
        scatter_tail(scene, event->player, event->value);
        break;
    case MAZE_BITTEN:
        scatter_tail(scene, event->player, event->value);
        break;
    case MAZE_CRASHED:
        effects_shake(effects, 14);
        effects_flash(effects, COLOUR_TEXT);
        ring(scene, COLOUR_TEXT, at, true);
        burst(scene, PARTICLE_STAR, COLOUR_YELLOW, at, 20, 8);
        break;
    case MAZE_STRIKE_LANDED:
        if (event->value == STRIKE_SPOUT) {
            burst(scene, PARTICLE_BLOB, MAZE_FOAM, at, 8, 4);
        } else {
            effects_shake(effects, event->value == STRIKE_POUNCE ? 6 : 0);
            ring(scene, COLOUR_TEXT, at, true);
            burst(scene, PARTICLE_BLOB, snake_look_colours[scene_stage(scene)->look].hedge, at, 20,
                  9);
        }
        break;
    case MAZE_BOSS_HIT:
        effects_shake(effects, 14);
        effects_flash(effects, COLOUR_YELLOW);
        ring(scene, COLOUR_YELLOW, at, true);
        burst(scene, PARTICLE_STAR, COLOUR_YELLOW, at, 30, 11);
        show_points(scene, at, event->value, true);
        break;
    case MAZE_JOINED:
    case MAZE_EXTRA_LIFE:
        ring(scene, colour_of_player(event->player), at, true);
        break;
    default:
        break;
    }
}

static void animate_snake(const struct scene *scene, int player) {
    const struct maze_state *state = scene->state;
    const struct maze_snake *snake = &state->snakes[player];
    struct snake_animation *animation = &((struct maze_view *)scene->view)->snakes[player];
    struct vec forward = heading_vector(snake->heading);
    // The head leans towards a turn as soon as it is asked for.
    if (snake->steering.turn != NO_HEADING && snake->status == STATUS_RUNNING) {
        forward = vec_add(forward, vec_scale(heading_vector(snake->steering.turn), 0.4));
    }
    animation->head_angle += remainder(atan2(forward.y, forward.x) - animation->head_angle, TAU) *
                             (snake->status == STATUS_WAITING ? 1 : 0.55);
    POOL_FOR_EACH (bulge, animation->bulges) {
        bulge->life = bulge->along < snake->length ? bulge->life : 0;
        bulge->along += bulge_speed;
    }
    int length = snake_shown_length(snake);
    struct vec tail = cell_position(snake->body[length - 1]);
    if (state->phase == PHASE_CLEARED || (snake->status == STATUS_RUNNING && snake->glide > 0)) {
        struct cell cell = snake->body[rng_below(&scene->effects->rng, length)];
        spark(scene, PARTICLE_STAR, COLOUR_YELLOW, cell_position(cell), 5);
    } else if (snake->status == STATUS_CRASHED && length > 1 && length < snake->length) {
        burst(scene, PARTICLE_BLOB, colour_of_player(player), tail, 2, 3);
    } else if (snake->status != STATUS_RUNNING || state->phase != PHASE_PLAY) {
        return;
    } else if (snake->pepper > 0 || snake->dash_cells > 0) {
        spark(scene, PARTICLE_GLOW, MAZE_FLAME, snake_head_point(snake), 5);
    } else if (maze_multiplier(snake) >= SPARKLING_MULTIPLIER && scene->age % 2) {
        spark(scene, PARTICLE_GLOW, colour_of_player(player), tail, 0.6);
    }
}

// Sparks fly from the edge of a half that is regrowing, and fireworks greet a cleared stage.
static void animate_garden(const struct scene *scene) {
    const struct maze_state *state = scene->state;
    const struct look_colours *colours = &snake_look_colours[scene_stage(scene)->look];
    struct maze_view *view = scene->view;
    struct rng *rng = &scene->effects->rng;
    for (int half = 0; half < HALVES; half++) {
        view->shapes[half] = state->halves[half].shape;
        count_down(&view->fruit_pop_left[half]);
        count_down(&view->regrow_left[half]);
        if (view->regrow_left[half] > 0) {
            int x = HALF_COLUMNS * view->regrow_left[half] / REGROW_TICKS;
            spark(scene, PARTICLE_STAR, colours->berry,
                  cell_position(maze_cell_of(half, x, rng_below(rng, MAZE_ROWS))), 5);
        }
    }
    if (state->phase == PHASE_CLEARED && state->phase_age % 8 == 0) {
        int place = rng_below(rng, MAZE_COLUMNS * MAZE_ROWS);
        struct vec at = cell_position(cell_at(place % MAZE_COLUMNS, place / MAZE_COLUMNS));
        ring(scene, COLOUR_YELLOW, at, true);
        burst(scene, PARTICLE_STAR, state->phase_age % 16 ? colours->berry : COLOUR_YELLOW, at, 16,
              8);
    }
}

void snake_update_maze(const struct scene *scene, const struct events *events) {
    const struct maze_state *state = scene->state;
    const struct maze_stage *stage = scene_stage(scene);
    struct maze_view *view = scene->view;
    count_down(&view->loop_left);
    count_down(&view->call_left);
    for (const struct event *event = events->list; event < events->list + events->count; event++) {
        struct vec at = vec_scale(event->at, CELL);
        if (event->kind == MAZE_STAGE_BEGAN) {
            *view = (struct maze_view){0};
        }
        snake_sound_event(scene, event);
        show_pickup_event(scene, event, at);
        show_impact_event(scene, event, at);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        count_down(&view->multiplier_pop_left[player]);
        if (snake_is_shown(&state->snakes[player])) {
            animate_snake(scene, player);
        }
    }
    animate_garden(scene);
    if (stage->boss_phases) {
        boss_bar_update(&view->boss_bar,
                        (double)state->mongoose.health / (stage->boss_phases * HITS_PER_PHASE));
    }
    snake_sound_phase(scene);
}
