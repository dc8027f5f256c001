#include "games/fighter/content/figure.h"

enum {
    AIM_PASSES = 4,
    BENT_ARM = 36,
    AIM_LIMIT = 90, // Aiming moves a body at most this far.
};

static void free_part(void *shapes) {
    g_array_unref(shapes);
}

struct fighter_figure *fighter_create_figure(void) {
    struct fighter_figure *figure = g_new0(struct fighter_figure, 1);
    figure->parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_part);
    figure->knots = g_array_new(FALSE, FALSE, sizeof(struct knot));
    figure->bounds = g_malloc0_n(ACTION_COUNT, sizeof(*figure->bounds));
    figure->clips = g_ptr_array_new_with_free_func(g_free);
    figure->clip_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    figure->pictures = g_array_new(FALSE, FALSE, sizeof(struct figure_picture));
    figure->clip_bounds = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    return figure;
}

void fighter_destroy_figure(struct fighter_figure *figure) {
    if (figure) {
        g_hash_table_unref(figure->parts);
        g_array_unref(figure->knots);
        g_free(figure->bounds);
        g_ptr_array_unref(figure->clips);
        g_hash_table_unref(figure->clip_names);
        g_array_unref(figure->pictures);
        g_hash_table_unref(figure->clip_bounds);
        g_free(figure);
    }
}

const struct clip *fighter_find_clip(const struct fighter_figure *figure, const char *name) {
    return g_hash_table_lookup(figure->clip_names, name);
}

// Returns how far a part hangs below its origin.
static double part_length(const struct fighter_figure *figure, const char *name) {
    const GArray *shapes = g_hash_table_lookup(figure->parts, name);
    double length = 0;
    for (guint i = 0; shapes && i < shapes->len; i++) {
        const struct shape *shape = &g_array_index(shapes, struct shape, i);
        for (int k = 0; shape->kind == SHAPE_SOLID && k < shape->count; k++) {
            length = fmax(length, g_array_index(figure->knots, struct knot, shape->first + k).at.y);
        }
    }
    return length;
}

struct vec fighter_reach(const struct fighter_figure *figure, const struct pose *pose, int limb) {
    struct skeleton skeleton = fighter_solve_skeleton(&figure->bones, pose);
    const struct prop *prop = &pose->props[PROP_FIRST];
    if (!prop->part || prop->place != limb) {
        return skeleton.tips[limb];
    }
    struct vec wrist = skeleton.limbs[limb].end;
    struct vec grip = vec_lerp(wrist, skeleton.tips[limb], 0.5);
    struct vec way = prop->follows
                         ? vec_unit(vec_sub(skeleton.tips[limb], wrist))
                         : fighter_rotate((struct vec){0, 1}, prop->angle + pose->hips.angle);
    double length = fmax(part_length(figure, prop->part) * prop->size, 1);
    // A prop that would go through the floor tilts up instead.
    double steepest = clamp(-grip.y / length, 0, 1);
    if (way.y > steepest) {
        way = (struct vec){copysign(sqrt(1 - steepest * steepest), way.x), steepest};
    }
    return vec_add(grip, vec_scale(way, length));
}

struct figure_picture fighter_aim_picture(const struct fighter_figure *figure,
                                          const struct figure_picture *picture, struct box box) {
    struct figure_picture aimed = *picture;
    struct pose *pose = &aimed.pose;
    int limb = picture->striking;
    double margin = fmin(box.height / 2.0, 22);
    double moved = 0;
    for (int pass = 0; pass < AIM_PASSES; pass++) {
        struct vec tip = vec_scale(fighter_reach(figure, pose, limb), figure->scale);
        struct vec goal = {box.x + box.width - 6,
                           clamp(tip.y, box.y + margin, box.y + box.height - margin)};
        struct vec miss = vec_scale(vec_sub(goal, tip), 1 / figure->scale);
        // An arm that reaches too far bends, so that the body need not back away so much.
        double bend =
            limb < LIMB_FRONT ? clamp(miss.x / 2, fmin(BENT_ARM - pose->limbs[limb].x, 0), 0) : 0;
        pose->limbs[limb].x += bend;
        double step = clamp(moved + miss.x - bend, -AIM_LIMIT, AIM_LIMIT) - moved;
        moved += step;
        pose->hips.x += step;
        pose->limbs[LIMB_FRONT].x += step;
        // The back foot drags, so that a longer blow is also a deeper lunge.
        pose->limbs[LIMB_BACK].x += limb < LIMB_FRONT ? 0.6 * step : step;
        pose->limbs[limb].y -= clamp(miss.y * 0.6, -24, 24);
    }
    return aimed;
}
