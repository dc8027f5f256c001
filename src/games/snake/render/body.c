#include "games/snake/render/body.h"

#include <glib.h>

#include "games/snake/render/palette.h"
#include "games/snake/render/view.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    SAMPLES_PER_CELL = 4,
    TIP_POINTS = 7,
    JOINT_SPACING = 3, // In cells.
};

static const double half_width = 8.6;
static const double outline = 2.4;

// A rib is a cross-section of the body. The ribs from one joint to the next make one polygon.
struct rib {
    struct vec at, across;
    double radius;
    bool is_joint;
};

// The body is drawn in several passes: shadow, outline, shade and colour.
struct pass {
    uint32_t colour;
    double alpha;
    double scale, extra; // Each rib's radius is multiplied by `scale`, and `extra` is added.
    struct vec shift;
};

struct skin snake_skin(const struct scene *scene, int player) {
    if (((const struct snake_tuning *)scene->content)->classic_colours) {
        return (struct skin){SNAKE_CLASSIC_BODY, SNAKE_CLASSIC_HEAD, SNAKE_CLASSIC_MARKS,
                             scene->turn == 1};
    }
    uint32_t colour = colour_of_player(player);
    return (struct skin){colour, colour, player == 0 ? COLOUR_YELLOW : COLOUR_TEXT, player == 1};
}

// A gliding head arrives in its cell just as the next step is due.
static struct spine spine_of(const struct scene *scene, int player) {
    const struct snake *snake = &((const struct snake_state *)scene->state)->snakes[player];
    bool glides = ((const struct snake_tuning *)scene->content)->glides;
    double lag = glides ? clamp(1 - (double)snake->progress / SNAKE_STEP, 0, 1) : 0;
    return (struct spine){snake->body, snake->length, .lag = lag};
}

// Returns a point on the centre line, which curves through each cell from the middle of one edge to
// the middle of the next.
static struct vec point_on_cells(const struct spine *spine, double index) {
    int nearest = clamp_int((int)lround(index), 0, spine->length);
    struct vec centre = cell_centre(spine->body[nearest]);
    struct vec before = cell_centre(spine->body[MAX(nearest - 1, 0)]);
    struct vec after = cell_centre(spine->body[MIN(nearest + 1, spine->length)]);
    if (nearest == 0 || (after.x == centre.x && after.y == centre.y)) {
        struct vec onward = nearest == 0 ? vec_sub(after, centre) : vec_sub(centre, before);
        return vec_scale(vec_add(centre, vec_scale(onward, index - nearest)), CELL);
    }
    double t = index - nearest + 0.5;
    struct vec in = vec_lerp(vec_lerp(before, centre, 0.5), centre, t);
    struct vec out = vec_lerp(centre, vec_lerp(centre, after, 0.5), t);
    return vec_scale(vec_lerp(in, out, t), CELL);
}

struct vec snake_spine_point(const struct spine *spine, double along) {
    return point_on_cells(spine, spine->lag + along);
}

struct vec snake_body_point(const struct scene *scene, int player, double along) {
    struct spine spine = spine_of(scene, player);
    return snake_spine_point(&spine, along);
}

// Returns the length in cells from the middle of the head to the tip of the tail. The tail stands
// still while the snake grows.
static double drawn_length(const struct spine *spine) {
    bool grew = cell_equal(spine->body[spine->length], spine->body[spine->length - 1]);
    return spine->length - 0.7 - (grew ? spine->lag : 0);
}

static double radius_at(const struct snake_animation *animation, double along, double length) {
    double radius = half_width * lerp(0.25, 1, ease_out((length - along) / 4.5));
    double swell = 0;
    POOL_FOR_EACH (bulge, animation->bulges) {
        swell = fmax(swell, ease_in_out(1 - fabs(along - bulge->along) / 1.3));
    }
    return radius * (1 + 0.6 * swell);
}

// Fills a polygon that runs down one side of the ribs, round the end, and up the other side.
static void fill_section(const struct canvas *field, const struct rib *ribs, int count,
                         bool is_last, struct pass pass) {
    g_assert(count >= 2);
    // An opaque pass reaches under the next section, so that no seam shows.
    int end_points = is_last ? TIP_POINTS : pass.alpha == 1;
    g_autofree struct vec *points = g_new(struct vec, 2 * count + TIP_POINTS);
    for (int i = 0; i < count; i++) {
        struct vec at = vec_add(ribs[i].at, pass.shift);
        struct vec side = vec_scale(ribs[i].across, ribs[i].radius * pass.scale + pass.extra);
        points[i] = vec_add(at, side);
        points[2 * count + end_points - 1 - i] = vec_sub(at, side);
    }
    struct vec tip = vec_add(ribs[count - 1].at, pass.shift);
    struct vec side = vec_sub(points[count - 1], tip);
    for (int i = 0; i < end_points; i++) {
        double angle = TAU / 2 * (i + 1) / (end_points + 1);
        points[count + i] =
            vec_add(vec_add(tip, vec_scale(side, cos(angle))),
                    vec_scale((struct vec){side.y, -side.x}, sin(angle) * (is_last ? 1 : 0.3)));
    }
    canvas_fill_polygon(field, points, 2 * count + end_points, pass.colour, pass.alpha);
}

static void fill_body(const struct canvas *field, const struct rib *ribs, int count,
                      struct pass pass) {
    int first = 0;
    for (int i = 1; i < count; i++) {
        if (ribs[i].is_joint || i == count - 1) {
            fill_section(field, ribs + first, i + 1 - first, i == count - 1, pass);
            first = i;
        }
    }
}

static bool are_alike(const struct rib *a, const struct rib *b) {
    return a->radius == b->radius && a->across.x == b->across.x && a->across.y == b->across.y;
}

// Drops the ribs inside a straight stretch of even width. Returns how many are left.
static int drop_redundant_ribs(struct rib *ribs, int count) {
    int kept = 1;
    for (int i = 1; i < count; i++) {
        if (i == count - 1 || ribs[i].is_joint || !are_alike(&ribs[i], &ribs[kept - 1]) ||
            !are_alike(&ribs[i], &ribs[i + 1])) {
            ribs[kept++] = ribs[i];
        }
    }
    return kept;
}

struct PACKED mark_params {
    uint32_t colour;
    bool spot;
};

PAINTER(snake_mark_sprite, struct mark_params) {
    double size = sprite->box.width / 2;
    if (params->spot) {
        path_circle(cr, 0, 0, size * 0.7);
    } else {
        path_star(cr, 0, 0, size, size * 0.68, 4);
    }
    paint_fill(cr, params->colour, 1);
}

void snake_draw_spine(const struct canvas *field, const struct spine *spine, struct skin skin,
                      const struct snake_animation *animation) {
    double length = fmax(drawn_length(spine), 0.3);
    double lag = spine->lag;
    // Ribs and joints are fixed to the cells, so most sections stay the same as the snake slides
    // on.
    int first = (int)(lag * SAMPLES_PER_CELL);
    int count = (int)ceil((lag + length) * SAMPLES_PER_CELL) + 1 - first;
    g_autofree struct rib *ribs = g_new0(struct rib, count);
    for (int i = 0; i < count; i++) {
        double index = clamp((double)(first + i) / SAMPLES_PER_CELL, lag, lag + length);
        struct vec at = point_on_cells(spine, index);
        struct vec back = vec_unit(vec_sub(point_on_cells(spine, index + 0.001), at));
        struct cell cell = spine->body[MIN((int)index, spine->length)];
        ribs[i] = (struct rib){at,
                               {-back.y, back.x},
                               radius_at(animation, index - lag, length),
                               (first + i) % SAMPLES_PER_CELL == 0 &&
                                   (cell.x + cell.y) % JOINT_SPACING == 0};
    }

    count = drop_redundant_ribs(ribs, count);
    const struct pass passes[] = {
        {COLOUR_INK, 0.28, 1, outline, {2, 4}},
        {COLOUR_INK, 1, 1, outline, {0, 0}},
        {colour_shade(skin.body), 1, 1, 0, {0, 0}},
        {skin.body, 1, 0.74, 0, {-1.3, -1.7}},
    };
    for (int i = 0; i < COUNT_OF(passes); i++) {
        fill_body(field, ribs, count, passes[i]);
    }

    double slip = spine->has_still_marks ? 0.5 - lag : 0;
    for (int i = 1; i + slip + 0.75 < length; i++) {
        double size = round(radius_at(animation, i + slip + 0.5, length) * 1.3);
        struct sprite mark = snake_mark_sprite(rect_around((struct vec){0}, size, size),
                                               (struct mark_params){skin.marks, skin.spotted});
        sprite_draw(field, &mark,
                    vec_add(point_on_cells(spine, lag + i + slip + 0.5), (struct vec){-0.7, -0.9}));
    }
}

void snake_draw_body(const struct scene *scene, const struct canvas *field, int player) {
    struct spine spine = spine_of(scene, player);
    snake_draw_spine(field, &spine, snake_skin(scene, player),
                     &((const struct snake_view *)scene->view)->snakes[player]);
}
