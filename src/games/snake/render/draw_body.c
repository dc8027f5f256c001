// A snake as one rounded, tapering body that follows its cells.
#include <glib.h>

#include "games/snake/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    SAMPLES_PER_CELL = 4,
    TIP_POINTS = 7,
    JOINT_PITCH = 3, // in cells
    HEAD_ANGLES = 32,
    EYE_FORWARD = 3,
    EYE_APART = 7,
};

static const double half_width = 8.6;
static const double outline = 2.4;

struct rib {
    struct vec at, across;
    double radius;
    bool is_joint;
};

// One of the body's layers.
struct coat {
    uint32_t colour;
    double alpha;
    double scale, extra; // of each rib's radius, and beyond it
    struct vec shift;
};

struct skin snake_skin(const struct scene *scene, int player) {
    if (((const struct snake_rules *)scene->content)->classic_colours) {
        return (struct skin){0x2f6bff, 0xff3b3b, 0xbcd6ff, scene->turn == 1};
    }
    uint32_t colour = colour_of_player(player);
    return (struct skin){colour, colour, player == 0 ? COLOUR_YELLOW : COLOUR_TEXT, player == 1};
}

static const struct snake *snake_of(const struct scene *scene, int player) {
    return &((const struct snake_state *)scene->state)->snakes[player];
}

// How far the picture is behind the cells: a gliding head arrives just as the next step is due.
static double lag_of(const struct scene *scene, const struct snake *snake) {
    bool glides = ((const struct snake_rules *)scene->content)->glides;
    return glides ? clamp(1 - (double)snake->progress / SNAKE_STEP, 0, 1) : 0;
}

// Through each cell runs a curve from the middle of one edge to the middle of the next.
static struct vec point_on_cells(const struct snake *snake, double index) {
    int nearest = clamp_int((int)lround(index), 0, snake->length);
    struct vec centre = cell_centre(snake->body[nearest]);
    struct vec before = cell_centre(snake->body[MAX(nearest - 1, 0)]);
    struct vec after = cell_centre(snake->body[MIN(nearest + 1, snake->length)]);
    if (nearest == 0 || (after.x == centre.x && after.y == centre.y)) {
        struct vec onward = nearest == 0 ? vec_sub(after, centre) : vec_sub(centre, before);
        return vec_scale(vec_add(centre, vec_scale(onward, index - nearest)), CELL);
    }
    double t = index - nearest + 0.5;
    struct vec in = vec_lerp(vec_lerp(before, centre, 0.5), centre, t);
    struct vec out = vec_lerp(centre, vec_lerp(centre, after, 0.5), t);
    return vec_scale(vec_lerp(in, out, t), CELL);
}

struct vec snake_point(const struct scene *scene, int player, double along) {
    const struct snake *snake = snake_of(scene, player);
    return point_on_cells(snake, lag_of(scene, snake) + along);
}

// In cells, from the middle of the head to the tip of the tail, which stands still in growth.
static double drawn_length(const struct scene *scene, const struct snake *snake) {
    bool grew = cell_equal(snake->body[snake->length], snake->body[snake->length - 1]);
    return snake->length - 0.7 - (grew ? lag_of(scene, snake) : 0);
}

static double radius_at(const struct snake_figure *figure, double along, double length) {
    double radius = half_width * lerp(0.25, 1, ease_out((length - along) / 4.5));
    double swell = 0;
    for (int i = 0; i < BULGE_LIMIT; i++) {
        if (figure->bulges[i] > 0 && fabs(along - figure->bulges[i]) < 1.3) {
            swell = fmax(swell, ease_in_out(1 - fabs(along - figure->bulges[i]) / 1.3));
        }
    }
    return radius * (1 + 0.6 * swell);
}

// Down one side, round the end, and up the other.
static void fill_section(const struct canvas *field, const struct rib *ribs, int count,
                         bool is_last, struct coat coat) {
    g_assert(count >= 2);
    // A solid coat reaches under the next section, so that no seam shows.
    int end_points = is_last ? TIP_POINTS : coat.alpha == 1;
    g_autofree struct vec *points = g_new(struct vec, 2 * count + TIP_POINTS);
    for (int i = 0; i < count; i++) {
        struct vec at = vec_add(ribs[i].at, coat.shift);
        struct vec side = vec_scale(ribs[i].across, ribs[i].radius * coat.scale + coat.extra);
        points[i] = vec_add(at, side);
        points[2 * count + end_points - 1 - i] = vec_sub(at, side);
    }
    struct vec tip = vec_add(ribs[count - 1].at, coat.shift);
    struct vec side = vec_sub(points[count - 1], tip);
    for (int i = 0; i < end_points; i++) {
        double angle = TAU / 2 * (i + 1) / (end_points + 1);
        points[count + i] =
            vec_add(vec_add(tip, vec_scale(side, cos(angle))),
                    vec_scale((struct vec){side.y, -side.x}, sin(angle) * (is_last ? 1 : 0.3)));
    }
    canvas_fill_polygon(field, points, 2 * count + end_points, coat.colour, coat.alpha);
}

static void fill_body(const struct canvas *field, const struct rib *ribs, int count,
                      struct coat coat) {
    int first = 0;
    for (int i = 1; i < count; i++) {
        if (ribs[i].is_joint || i == count - 1) {
            fill_section(field, ribs + first, i + 1 - first, i == count - 1, coat);
            first = i;
        }
    }
}

static bool are_alike(const struct rib *a, const struct rib *b) {
    return a->radius == b->radius && a->across.x == b->across.x && a->across.y == b->across.y;
}

// Those within a straight and even stretch add nothing. Returns how many are left.
static int drop_plain_ribs(struct rib *ribs, int count) {
    int kept = 1;
    for (int i = 1; i < count; i++) {
        if (i == count - 1 || ribs[i].is_joint || !are_alike(&ribs[i], &ribs[kept - 1]) ||
            !are_alike(&ribs[i], &ribs[i + 1])) {
            ribs[kept++] = ribs[i];
        }
    }
    return kept;
}

static void paint_mark(cairo_t *cr, const struct sprite *sprite) {
    double size = sprite->box.width / 2;
    if (sprite->variant) {
        path_circle(cr, 0, 0, size * 0.7);
    } else {
        path_star(cr, 0, 0, size, size * 0.68, 4);
    }
    paint_fill(cr, sprite->colour, 1);
}

static void draw_body(const struct scene *scene, const struct canvas *field, int player) {
    const struct snake *snake = snake_of(scene, player);
    const struct snake_figure *figure = &((const struct snake_view *)scene->view)->figures[player];
    struct skin skin = snake_skin(scene, player);
    double length = fmax(drawn_length(scene, snake), 0.3);
    double lag = lag_of(scene, snake);
    // Ribs and joints keep to the ground, so most sections stay the same as the snake slides on.
    int first = (int)(lag * SAMPLES_PER_CELL);
    int count = (int)ceil((lag + length) * SAMPLES_PER_CELL) + 1 - first;
    g_autofree struct rib *ribs = g_new0(struct rib, count);
    for (int i = 0; i < count; i++) {
        double index = clamp((double)(first + i) / SAMPLES_PER_CELL, lag, lag + length);
        struct vec at = point_on_cells(snake, index);
        struct vec back = vec_unit(vec_sub(point_on_cells(snake, index + 0.001), at));
        struct cell cell = snake->body[MIN((int)index, snake->length)];
        ribs[i] = (struct rib){at,
                               {-back.y, back.x},
                               radius_at(figure, index - lag, length),
                               (first + i) % SAMPLES_PER_CELL == 0 &&
                                   (cell.x + cell.y) % JOINT_PITCH == 0};
    }

    count = drop_plain_ribs(ribs, count);
    const struct coat coats[] = {
        {COLOUR_INK, 0.28, 1, outline, {2, 4}},
        {COLOUR_INK, 1, 1, outline, {0, 0}},
        {colour_shade(skin.body), 1, 1, 0, {0, 0}},
        {skin.body, 1, 0.74, 0, {-1.3, -1.7}},
    };
    for (int i = 0; i < COUNT_OF(coats); i++) {
        fill_body(field, ribs, count, coats[i]);
    }

    for (int i = 1; i + 0.75 < length; i++) {
        double size = round(radius_at(figure, i + 0.5, length) * 1.3);
        struct sprite mark = {paint_mark, rect_around((struct vec){0}, size, size), skin.marks,
                              .variant = skin.spotted};
        sprite_draw(field, &mark,
                    vec_add(point_on_cells(snake, lag + i + 0.5), (struct vec){-0.7, -0.9}));
    }
}

static void paint_head(cairo_t *cr, const struct sprite *sprite) {
    int look = sprite->variant / HEAD_ANGLES;
    cairo_rotate(cr, TAU * (sprite->variant % HEAD_ANGLES) / HEAD_ANGLES);
    snake_paint_head(cr, sprite->colour, look / FACE_COUNT, look % FACE_COUNT);
}

static void paint_pupil(cairo_t *cr, const struct sprite *sprite) {
    (void)sprite;
    path_circle(cr, 0, 0, 3.3);
    paint_fill(cr, COLOUR_INK, 1);
    path_circle(cr, -1, -1.2, 1.1);
    paint_fill(cr, COLOUR_WHITE, 1);
}

static void paint_dizzy_star(cairo_t *cr, const struct sprite *sprite) {
    path_star(cr, 0, 0, 7, 3.4, 5);
    paint_solid(cr, sprite->colour, 1.5, 1.5);
}

static void draw_head(const struct scene *scene, const struct canvas *field, int player) {
    const struct snake_state *state = scene->state;
    const struct snake *snake = &state->snakes[player];
    double angle = ((const struct snake_view *)scene->view)->figures[player].angle;
    struct vec forward = {cos(angle), sin(angle)};
    struct vec at = snake_point(scene, player, 0);
    struct vec to_food = vec_sub(vec_scale(cell_centre(state->food), CELL), at);
    struct vec gaze = vec_unit(to_food);
    bool food_ahead =
        vec_length(to_food) < 4 * CELL && gaze.x * forward.x + gaze.y * forward.y > 0.6;
    enum face face = snake->crashed                         ? FACE_DAZED
                     : food_ahead                           ? FACE_GAPE
                     : (scene->age + 37 * player) % 80 < 16 ? FACE_TONGUE
                                                            : FACE_CALM;

    struct skin skin = snake_skin(scene, player);
    int turned = (int)(lround(angle / TAU * HEAD_ANGLES) & (HEAD_ANGLES - 1));
    struct sprite head = {paint_head,
                          {-34, -34, 68, 68},
                          skin.head,
                          .variant = (skin.spotted * FACE_COUNT + (int)face) * HEAD_ANGLES + turned,
                          .set_size = HEAD_ANGLES};
    sprite_draw(field, &head, at);

    for (int side = -1; side <= 1 && !snake->crashed; side += 2) {
        struct vec eye = {forward.x * EYE_FORWARD - forward.y * EYE_APART * side,
                          forward.y * EYE_FORWARD + forward.x * EYE_APART * side};
        sprite_draw(field, &(struct sprite){.paint = paint_pupil, .box = {-4, -4, 8, 8}},
                    vec_add(vec_add(at, eye), vec_scale(gaze, 2.3)));
    }
    for (int star = 0; star < 3 && snake->crashed; star++) {
        double orbit = scene->age * 0.12 + star * TAU / 3;
        sprite_draw(field,
                    &(struct sprite){paint_dizzy_star, {-9, -9, 18, 18}, .colour = COLOUR_YELLOW},
                    vec_add(at, (struct vec){24 * cos(orbit), 8 * sin(orbit) - 20}));
    }
}

void snake_draw_snake(const struct scene *scene, const struct canvas *field, int player) {
    draw_body(scene, field, player);
    draw_head(scene, field, player);
}
