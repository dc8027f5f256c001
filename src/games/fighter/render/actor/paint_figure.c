#include "games/fighter/render/actor/paint_figure.h"

#include "games/fighter/content/names.h"
#include "games/fighter/render/actor/ink.h"
#include "games/fighter/render/actor/smear.h"
#include "gfx/sprite/paint.h"

enum {
    LAYER_LIMIT = 32,
    STREAK_STEPS = 14,
    STANDARD_HAND = 30,
    STANDARD_FOOT = 38,
};

static const double degree = TAU / 360;

struct layer {
    const GArray *shapes;
    struct placement placement;
    bool is_prop;
};

struct layers {
    const struct fighter_figure *figure;
    const struct figure_picture *picture;
    struct skeleton skeleton;
    struct layer list[LAYER_LIMIT];
    int count;
    int palette;
};

// Adds the part "name.kind" if the figure has it, or else the part "name" if it has that. In the
// second palette, "name.second" comes before both.
static void add_part(struct layers *layers, const char *name, const char *kind,
                     struct placement placement) {
    char full[40];
    g_snprintf(full, sizeof(full), "%s.%s", name, kind);
    const GArray *shapes = g_hash_table_lookup(layers->figure->parts, full);
    shapes = shapes ? shapes : g_hash_table_lookup(layers->figure->parts, name);
    if (layers->palette == 1) {
        g_snprintf(full, sizeof(full), "%s.second", name);
        const GArray *second = g_hash_table_lookup(layers->figure->parts, full);
        shapes = second ? second : shapes;
    }
    if (shapes) {
        layers->list[layers->count++] = (struct layer){shapes, placement, false};
    }
}

// Returns how far a drawing that hangs straight down must turn to lie along this line.
static double angle_of(struct vec from, struct vec to) {
    return atan2(from.x - to.x, to.y - from.y);
}

static struct placement rigid(struct vec at, double angle, double scale) {
    return (struct placement){at, angle, .scale_x = scale, .upper = scale, .lower = scale};
}

static struct placement along(const struct chain *chain, double softness) {
    double angle = angle_of(chain->root, chain->joint);
    return (struct placement){
        chain->joint,
        angle,
        remainder(angle_of(chain->joint, chain->end) - angle, TAU),
        .scale_x = 1,
        .upper = vec_length(vec_sub(chain->joint, chain->root)) / 50,
        .lower = vec_length(vec_sub(chain->end, chain->joint)) / 50,
        .softness = softness,
        .bends = true,
    };
}

static void add_prop(struct layers *layers, enum prop_slot slot) {
    const struct pose *pose = &layers->picture->pose;
    const struct skeleton *skeleton = &layers->skeleton;
    const struct prop *prop = &pose->props[slot];
    if (!prop->part) {
        return;
    }
    struct vec at = prop->place == PLACE_HEAD    ? skeleton->head
                    : prop->place == PLACE_CHEST ? skeleton->spine.joint
                                                 : (struct vec){skeleton->spine.end.x, 0};
    double angle = (prop->angle + (prop->place == PLACE_FLOOR ? 0 : pose->hips.angle)) * degree;
    if (prop->place < LIMB_COUNT) {
        const struct chain *limb = &skeleton->limbs[prop->place];
        struct vec tip = skeleton->tips[prop->place];
        at = slot >= PROP_AURA ? fighter_reach(layers->figure, pose, prop->place)
                               : vec_lerp(limb->end, tip, 0.5);
        if (slot == PROP_FIRST) {
            angle = angle_of(at, fighter_reach(layers->figure, pose, prop->place));
        } else if (prop->follows) {
            angle = prop->place < LIMB_FRONT ? angle_of(limb->end, tip)
                                             : angle_of(limb->joint, limb->end);
        }
    }
    layers->list[layers->count++] = (struct layer){
        g_hash_table_lookup(layers->figure->parts, prop->part), rigid(at, angle, prop->size), true};
}

// Adds the props that are in a hand, or at another place.
static void add_props_at(struct layers *layers, int place) {
    for (enum prop_slot slot = PROP_FIRST; slot <= PROP_SECOND; slot++) {
        if (layers->picture->pose.props[slot].place == place) {
            add_prop(layers, slot);
        }
    }
}

static void add_limb(struct layers *layers, int limb) {
    const struct pose *pose = &layers->picture->pose;
    const struct bones *bones = &layers->figure->bones;
    const struct chain *chain = &layers->skeleton.limbs[limb];
    bool arm = limb < LIMB_FRONT;
    bool far = limb == LIMB_LEAD || limb == LIMB_FRONT;
    double mirror = pose->flipped >> limb & 1 ? -1 : 1;
    double swell = layers->picture->striking == limb ? 1.2 : 1;
    struct placement bent = along(chain, arm ? 11 : 9);
    struct placement end =
        arm ? rigid(chain->end, angle_of(chain->end, layers->skeleton.tips[limb]),
                    swell * bones->hand / STANDARD_HAND)
            : rigid(chain->end, (pose->limbs[limb].angle + pose->hips.angle) * degree,
                    swell * bones->foot / STANDARD_FOOT);
    bent.scale_x *= mirror;
    // A foot that is turned out points partly at the viewer.
    end.scale_x *= arm || mirror > 0 ? mirror : -0.8;
    bent.far = end.far = far;
    bent.casts = end.casts = !far;
    bent.creases = true;
    bent.grows = !far;
    const char *side = far ? "far" : "near";
    if (!arm) {
        add_part(layers, "foot", side, end);
    }
    add_part(layers, arm ? "arm" : "leg", side, bent);
    add_props_at(layers, limb);
    if (arm) {
        add_part(layers, "hand", pose->open >> limb & 1 ? "open" : "fist", end);
    }
}

static void add_tail(struct layers *layers, int anchor, const struct placement *on) {
    const struct tail *tail = &layers->figure->tails[anchor];
    const struct pose *pose = &layers->picture->pose;
    struct vec half = {0, tail->length / 2};
    double lift = lerp(tail->lift, 90, pose->wind / 90) + pose->hips.angle;
    struct chain chain = {.root = fighter_place_point(on, (struct vec){tail->x, tail->y})};
    chain.joint = vec_add(chain.root, fighter_rotate(half, lift));
    chain.end = vec_add(chain.joint, fighter_rotate(half, lift + pose->flutter));
    add_part(layers, "tail", fighter_anchor_names[anchor], along(&chain, 45));
}

static void lay_out(struct layers *layers) {
    const struct pose *pose = &layers->picture->pose;
    const struct bones *bones = &layers->figure->bones;
    layers->skeleton = fighter_solve_skeleton(bones, pose);
    struct placement body = along(&layers->skeleton.spine, 34);
    body.girth = bones->shoulders * 1.5;
    body.slide = pose->twist * bones->shoulders * 0.55;
    body.casts = true;
    struct placement head =
        rigid(layers->skeleton.head, (pose->head + pose->hips.angle) * degree, bones->head);
    const char *face = fighter_face_names[pose->face];

    add_prop(layers, PROP_AURA);
    struct placement back = body;
    back.slide = 0;
    add_part(layers, "back", "", back);
    if (!pose->props[PROP_FIRST].part) {
        add_part(layers, "stowed", "", back);
    }
    add_tail(layers, ANCHOR_HEAD, &head);
    add_tail(layers, ANCHOR_NECK, &body);
    if (!pose->over) {
        add_limb(layers, LIMB_LEAD);
    }
    add_part(layers, "seat", "", body);
    add_limb(layers, LIMB_FRONT);
    add_limb(layers, LIMB_BACK);
    add_part(layers, "torso", "", body);
    add_tail(layers, ANCHOR_HIPS, &body);
    head.casts = true;
    add_part(layers, "head", face, head);
    add_part(layers, "eyes", face, head);
    add_part(layers, "beard", face, head);
    add_part(layers, "mouth", face, head);
    head.casts = false;
    add_part(layers, "hair", face, head);
    add_part(layers, "brows", face, head);
    for (int place = PLACE_HEAD; place <= PLACE_FLOOR; place++) {
        add_props_at(layers, place);
    }
    if (pose->over) {
        add_limb(layers, LIMB_LEAD);
    }
    add_limb(layers, LIMB_REAR);
    add_prop(layers, PROP_EFFECT);
}

// Returns a point of the arc that a swung limb has come along. `back` is 0 at the limb's tip, and 1
// at the far end of the arc.
static struct vec streak_point(const struct layers *layers, double back, double inward) {
    int limb = layers->picture->striking;
    struct vec root = layers->skeleton.limbs[limb].root;
    struct vec tip = layers->skeleton.tips[limb];
    double turn = remainder(angle_of(root, layers->picture->swing) - angle_of(root, tip), TAU);
    struct vec arm = fighter_rotate(vec_sub(tip, root), clamp(turn / degree, -62, 62) * back);
    struct vec point = vec_add(root, vec_scale(arm, 1 - inward * (1 - back) - 0.12 * back * back));
    return (struct vec){point.x, fmin(point.y, 0)};
}

// A punch or a low kick goes straight, and anything else is swung.
static bool is_thrust(const struct layers *layers) {
    int limb = layers->picture->striking;
    struct vec tip = layers->skeleton.tips[limb];
    return limb < LIMB_FRONT ? tip.y > layers->skeleton.limbs[limb].root.y - 60 : tip.y > -120;
}

static void paint_streak(cairo_t *cr, const struct layers *layers) {
    int limb = layers->picture->striking;
    struct vec tip = layers->skeleton.tips[limb];
    struct vec back = vec_unit(vec_sub(layers->skeleton.limbs[limb].root, tip));
    for (int line = -2; is_thrust(layers) && line <= 2; line++) {
        struct vec side = vec_scale((struct vec){back.y, -back.x}, line * 15);
        struct vec from = vec_add(vec_add(tip, side), vec_scale(back, 12.0 * abs(line)));
        struct vec to = vec_add(from, vec_scale(back, 170 - 40 * abs(line)));
        struct vec middle = vec_lerp(from, to, 0.2);
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, middle.x, middle.y - 8 + 2.5 * abs(line));
        cairo_line_to(cr, to.x, to.y);
        cairo_line_to(cr, middle.x, middle.y + 8 - 2.5 * abs(line));
        paint_fill(cr, COLOUR_TEXT, 0.8);
    }
    for (int band = 1; !is_thrust(layers) && band <= 3; band++) {
        for (int step = -STREAK_STEPS; step <= STREAK_STEPS; step++) {
            struct vec at = streak_point(layers, (double)abs(step) / STREAK_STEPS,
                                         step < 0 ? 0 : band * band * 0.07);
            cairo_line_to(cr, at.x, at.y);
        }
        paint_fill(cr, COLOUR_TEXT, 0.75 / band / band + 0.12);
    }
}

void fighter_paint_figure(cairo_t *cr, const struct fighter_figure *figure,
                          const struct figure_picture *picture, int palette) {
    struct layers layers = {.figure = figure, .picture = picture, .palette = palette};
    lay_out(&layers);
    cairo_save(cr);
    cairo_scale(cr, figure->scale, figure->scale);
    for (int i = 0; i < layers.count; i++) {
        fighter_ink_shapes(cr, figure, layers.list[i].shapes, &layers.list[i].placement, palette);
    }
    if (picture->striking >= 0) {
        cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OVER);
        if (picture->smear == SMEAR_STREAK) {
            paint_streak(cr, &layers);
        } else {
            fighter_paint_smear(cr, figure, picture, palette);
        }
    }
    cairo_restore(cr);
}

static void include(struct vec *low, struct vec *high, struct vec point) {
    *low = (struct vec){fmin(low->x, point.x), fmin(low->y, point.y)};
    *high = (struct vec){fmax(high->x, point.x), fmax(high->y, point.y)};
}

struct rect fighter_figure_bounds(const struct fighter_figure *figure,
                                  const struct figure_picture *picture) {
    // The parts that only the second palette has are the larger ones.
    struct layers layers = {.figure = figure, .picture = picture, .palette = 1};
    lay_out(&layers);
    struct vec low = layers.skeleton.head;
    struct vec high = low;
    for (const struct layer *layer = layers.list; layer < layers.list + layers.count; layer++) {
        for (guint i = 0; i < layer->shapes->len; i++) {
            const struct shape *shape = &g_array_index(layer->shapes, struct shape, i);
            for (int k = 0; (layer->is_prop || shape->kind == SHAPE_SOLID) && k < shape->count;
                 k++) {
                struct vec at = g_array_index(figure->knots, struct knot, shape->first + k).at;
                include(&low, &high, fighter_place_point(&layer->placement, at));
            }
        }
    }
    bool streaks = picture->striking >= 0 && picture->smear == SMEAR_STREAK;
    if (picture->striking >= 0 && !streaks) {
        struct rect smear = fighter_smear_bounds(figure, picture);
        include(&low, &high, (struct vec){smear.x, smear.y});
        include(&low, &high, (struct vec){smear.x + smear.width, smear.y + smear.height});
    }
    for (int step = 0; streaks && step <= 4; step++) {
        struct vec tip = layers.skeleton.tips[picture->striking];
        include(&low, &high,
                is_thrust(&layers) ? (struct vec){tip.x, tip.y + 14 * (step - 2)}
                                   : streak_point(&layers, step / 4.0, 0));
    }
    // Outlines, and curves between their knots, stand out a little further.
    struct rect box = rect_inset((struct rect){low.x, low.y, high.x - low.x, high.y - low.y}, -9);
    double scale = figure->scale;
    return (struct rect){box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

void fighter_paint_part(cairo_t *cr, const struct fighter_figure *figure, const char *name,
                        int palette) {
    const GArray *shapes = g_hash_table_lookup(figure->parts, name);
    if (shapes) {
        struct placement placement = rigid((struct vec){0}, 0, 1);
        fighter_ink_shapes(cr, figure, shapes, &placement, palette);
    }
}

struct rect fighter_part_bounds(const struct fighter_figure *figure, const char *name) {
    const GArray *shapes = g_hash_table_lookup(figure->parts, name);
    struct vec low = {0};
    struct vec high = {0};
    for (guint i = 0; shapes && i < shapes->len; i++) {
        const struct shape *shape = &g_array_index(shapes, struct shape, i);
        for (int k = 0; k < shape->count; k++) {
            include(&low, &high, g_array_index(figure->knots, struct knot, shape->first + k).at);
        }
    }
    return rect_inset((struct rect){low.x, low.y, high.x - low.x, high.y - low.y}, -9);
}
