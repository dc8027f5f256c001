#include "games/dodger/render/deluxe/floor.h"

#include <glib.h>

#include "games/dodger/render/art/sky.h"
#include "games/dodger/render/deluxe/art/props.h"
#include "games/dodger/render/deluxe/palette.h"
#include "games/dodger/render/deluxe/view.h"
#include "games/dodger/rules/deluxe/actors/boss.h"
#include "games/dodger/rules/deluxe/actors/enemies.h"
#include "games/dodger/rules/deluxe/geometry.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    COLUMNS = 20,
    ROWS = 12,
    POINTS_PER_CELL = 3,
    POINT_LIMIT = COLUMNS * POINTS_PER_CELL + 1,
    // A long thin polygon that lies along the screen's rows is slow to fill, so it is cut up.
    STRETCH_LIMIT = 5,
    BEND_LIMIT = RIPPLE_LIMIT + 8,
    DUST_COUNT = 18,
};

struct PACKED floor_params {
    uint32_t colour;
    bool preview;
};

// The sky, the floor and the frame are one sprite, so drawing starts with one plain copy.
PAINTER(dodger_floor_sprite, struct floor_params) {
    struct rect field = dodger_deluxe_layout(sprite->box.width, params->preview).field;
    struct rng rng = rng_seeded(params->colour, 'f');
    dodger_paint_sky(cr, sprite->box.width);
    cairo_save(cr);
    path_rounded(cr, rect_inset(field, -3), 6);
    cairo_clip(cr);
    paint_source(cr, FLOOR_DARK, 0.8);
    cairo_paint(cr);
    double size = fmax(field.width, field.height);
    paint_glow(cr, rect_centre(field).x, rect_centre(field).y, 0.8 * size, params->colour, 0.62);
    for (int i = 0; i < 5; i++) {
        double x = field.x + field.width * rng_between(&rng, 0, 1);
        double y = field.y + field.height * rng_between(&rng, 0, 1);
        paint_glow(cr, x, y, size * rng_between(&rng, 0.2, 0.35), params->colour, 0.34);
    }
    cairo_restore(cr);
    dodger_paint_frame(cr, field, colour_mix(params->colour, COLOUR_WHITE, 0.25));
}

void dodger_draw_floor(const struct canvas *canvas, const struct deluxe_wave *wave, bool preview) {
    struct floor_params params = {dodger_wave_colour(wave->enemy), preview};
    sprite_draw_opaque(canvas, dodger_floor_sprite(canvas_whole(canvas->width), params));
}

// A bend pushes the grid outwards by up to `height`, within `width` of a circle.
struct bend {
    struct vec at;
    double radius, width, height;
    double light;
};

struct grid {
    const struct field_canvas *field;
    struct bend bends[BEND_LIMIT];
    int bend_count;
    uint32_t colour;
    double thickness;
};

// This is one line of the grid, with where each of its points has been pushed to.
struct grid_line {
    struct vec start, along, across;
    double step;
    int count;
    struct vec pushes[POINT_LIMIT];
    double lights[POINT_LIMIT];
};

static void add_well(struct grid *grid, struct vec at, double reach, double depth, double light) {
    if (grid->bend_count < BEND_LIMIT) {
        grid->bends[grid->bend_count++] = (struct bend){at, reach / 2, reach / 2, -depth, light};
    }
}

static void find_bends(struct grid *grid, const struct scene *scene) {
    const struct deluxe_state *state = scene->state;
    const struct deluxe_view *view = scene->view;
    POOL_FOR_EACH (ripple, view->ripples) {
        double spent = (double)ripple->age / ripple->life;
        double left = 1 - spent;
        grid->bends[grid->bend_count++] =
            (struct bend){ripple->at, ripple->reach * (1 - left * left), 46 + 22 * spent,
                          ripple->height * left, left};
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (state->sparks[player].lives > 0) {
            add_well(grid, state->sparks[player].at, 76, -7, 0.4);
        }
    }
    if (state->boss.health > 0) {
        double pull = deluxe_boss_pull(&state->boss, deluxe_wave_of(state, scene->content));
        add_well(grid, state->boss.at, 170 + 60 * pull,
                 22 + 12 * pull + 5 * ease_wave(scene->age, 80), 0.3);
    }
    for (const struct enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count;
         enemy++) {
        if (enemy->kind == ENEMY_VORTEX && enemy->still == 0) {
            add_well(grid, enemy->at, 150, fmin(enemy->age, 14) + 16.0 * enemy->load / VORTEX_FULL,
                     0.5);
        }
    }
}

static void bend_line(struct grid_line *line, const struct bend *bend) {
    struct vec gap = vec_sub(bend->at, line->start);
    double outer = bend->radius + bend->width;
    if (fabs(dodger_dot_product(gap, line->across)) >= outer) {
        return;
    }
    double middle = dodger_dot_product(gap, line->along);
    int first = MAX((int)((middle - outer) / line->step), 0);
    int last = MIN((int)((middle + outer) / line->step) + 1, line->count - 1);
    for (int i = first; i <= last; i++) {
        struct vec out = vec_sub(vec_scale(line->along, i * line->step), gap);
        double distance = vec_length(out);
        double place = (distance - bend->radius) / bend->width;
        if (place > -1 && place < 1) {
            double swell = (1 - place * place) * (1 - place * place);
            line->pushes[i] =
                deluxe_ahead(line->pushes[i], out, bend->height * swell / (distance + 8));
            line->lights[i] += bend->light * swell;
        }
    }
}

static void draw_straight(const struct grid *grid, const struct grid_line *line, int first,
                          int last) {
    struct vec side = vec_scale(line->across, grid->thickness / 2);
    struct vec from = vec_sub(deluxe_ahead(line->start, line->along, first * line->step), side);
    struct vec to = vec_add(deluxe_ahead(line->start, line->along, last * line->step), side);
    from = field_point(grid->field, from);
    to = field_point(grid->field, to);
    canvas_fill(&grid->field->canvas, (struct rect){from.x, from.y, to.x - from.x, to.y - from.y},
                grid->colour, 0.3);
}

// A bent stretch is thicker and brighter where it is pushed hardest.
static void draw_bent(const struct grid *grid, const struct grid_line *line, int first, int last) {
    struct vec outline[2 * (STRETCH_LIMIT + 1)];
    int count = last - first + 1;
    double peak = 0;
    for (int i = 0; i < count; i++) {
        double light = MIN(line->lights[first + i], 1);
        struct vec at = vec_add(deluxe_ahead(line->start, line->along, (first + i) * line->step),
                                line->pushes[first + i]);
        struct vec side = vec_scale(line->across, 0.4 * grid->thickness + 1.1 * light);
        outline[i] = field_point(grid->field, vec_add(at, side));
        outline[2 * count - 1 - i] = field_point(grid->field, vec_sub(at, side));
        peak = MAX(peak, light);
    }
    canvas_fill_polygon(&grid->field->canvas, outline, 2 * count,
                        colour_mix(grid->colour, COLOUR_WHITE, 0.25 * peak), 0.33 + 0.55 * peak);
}

// A push of less than about a pixel does not show.
static bool is_pushed(const struct grid_line *line, int point) {
    return fabs(dodger_dot_product(line->pushes[point], line->across)) > 0.8 ||
           line->lights[point] > 0.3;
}

// Only the stretches that are bent are polygons. The rest are plain fills, which cost far less.
static void draw_line(const struct grid *grid, struct grid_line *line) {
    for (int i = 0; i < grid->bend_count; i++) {
        bend_line(line, &grid->bends[i]);
    }
    int first = 0;
    bool was_bent = false;
    for (int i = 0; i < line->count; i++) {
        bool at_end = i + 1 == line->count;
        bool bent = !at_end && (is_pushed(line, i) || is_pushed(line, i + 1));
        if (i > first && (at_end || bent != was_bent || (bent && i - first == STRETCH_LIMIT))) {
            (was_bent ? draw_bent : draw_straight)(grid, line, first, i);
            first = i;
        }
        was_bent = bent;
    }
}

static void draw_dust(const struct scene *scene, const struct field_canvas *field,
                      uint32_t colour) {
    const struct deluxe_state *state = scene->state;
    const struct deluxe_view *view = scene->view;
    struct rng rng = rng_seeded(3, 's');
    struct sprite dust =
        dodger_streak(colour, field_point(field, state->wind), vec_length(state->wind) > 2 ? 2 : 0);
    for (int i = 0; i < DUST_COUNT; i++) {
        struct vec at = vec_scale(view->drift, 0.8 + 0.5 * (i % 4));
        at.x += rng_between(&rng, 0, DODGER_WIDTH);
        at.y += rng_between(&rng, 0, DODGER_HEIGHT);
        at.x -= DODGER_WIDTH * floor(at.x / DODGER_WIDTH);
        at.y -= DODGER_HEIGHT * floor(at.y / DODGER_HEIGHT);
        field_draw(field, dust, at, 0.5);
    }
}

void dodger_draw_grid(const struct scene *scene, const struct field_canvas *field) {
    const struct deluxe_state *state = scene->state;
    uint32_t colour = dodger_wave_colour(deluxe_wave_of(state, scene->content)->enemy);
    double pixels = vec_length(vec_sub(canvas_to_screen(&field->canvas, (struct vec){1, 0}),
                                       canvas_to_screen(&field->canvas, (struct vec){0})));
    // A whole number of pixels keeps the lines even.
    struct grid grid = {field, .colour = colour_mix(colour, COLOUR_WHITE, 1 - state->time_scale),
                        .thickness = fmax(round(1.4 * pixels), 1) / pixels};
    struct vec cell = {(double)DODGER_WIDTH / COLUMNS, (double)DODGER_HEIGHT / ROWS};
    find_bends(&grid, scene);
    for (int row = 1; row < ROWS; row++) {
        draw_line(&grid, &(struct grid_line){{0, row * cell.y},
                                             {1, 0},
                                             {0, 1},
                                             .step = cell.x / POINTS_PER_CELL,
                                             .count = COLUMNS * POINTS_PER_CELL + 1});
    }
    for (int column = 1; column < COLUMNS; column++) {
        draw_line(&grid, &(struct grid_line){{column * cell.x, 0},
                                             {0, 1},
                                             {1, 0},
                                             .step = cell.y / POINTS_PER_CELL,
                                             .count = ROWS * POINTS_PER_CELL + 1});
    }
    draw_dust(scene, field, colour);
}
