#include "games/snake/render/renderer.h"

#include "games/snake/render/art/garden.h"
#include "games/snake/render/board.h"
#include "games/snake/render/body.h"
#include "games/snake/render/fruit.h"
#include "games/snake/render/head.h"
#include "games/snake/render/hud.h"
#include "games/snake/render/layout.h"
#include "games/snake/render/update.h"
#include "games/snake/render/view.h"

static void draw_field(const struct scene *scene, const struct canvas *field) {
    const struct snake_state *state = scene->state;
    snake_draw_board(scene, field);
    snake_draw_fruit(scene, field);
    for (int player = 0; player < state->players; player++) {
        snake_draw_body(scene, field, player);
        snake_draw_head(scene, field, player);
    }
    effects_draw_particles(scene->effects, field);
}

// Returns where the field goes on the menu's card. The card is small, so it zooms in and follows
// the snake as far as the fence.
static struct rect close_up(const struct snake_view *view, double width) {
    double scale = 2.6;
    struct vec size = {FIELD_WIDTH * scale, FIELD_HEIGHT * scale};
    struct vec slack = {fmax(size.x - width, 0) / 2 + 50, fmax(size.y - CANVAS_HEIGHT, 0) / 2 + 50};
    struct vec middle = {width / 2 - clamp(view->camera.x * scale, -slack.x, slack.x),
                         CANVAS_HEIGHT / 2.0 - clamp(view->camera.y * scale, -slack.y, slack.y)};
    return rect_around(middle, size.x, size.y);
}

static void draw(const struct scene *scene, const struct canvas *canvas) {
    struct snake_layout layout = snake_lay_out(canvas->width);
    if (scene->preview) {
        layout.field = close_up(scene->view, canvas->width);
    }
    snake_draw_garden(canvas);
    snake_draw_fireflies(canvas, scene->age);
    canvas_push_offset(canvas,
                       vec_add((struct vec){layout.field.x, layout.field.y}, scene->effects->shake),
                       layout.field.width / FIELD_WIDTH);
    draw_field(scene, canvas);
    canvas_pop(canvas);
    if (!scene->preview) {
        snake_draw_hud(scene, canvas, &layout);
    }
}

static struct rect field_of(double canvas_width) {
    return snake_lay_out(canvas_width).field;
}

static const struct game_hit hits[] = {
    {SNAKE_CRASHED, RUMBLE_HEAVY, HIT_PLAYER},
    {0},
};

const struct game_renderer snake_renderer = {
    .view_size = sizeof(struct snake_view),
    .update = snake_update,
    .draw = draw,
    .field = field_of,
    .hits = hits,
};
