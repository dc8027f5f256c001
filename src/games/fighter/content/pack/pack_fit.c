#include "games/fighter/content/pack/pack_fit.h"

#include <glib.h>

#include "games/fighter/rules/field.h"

// Lengths are in the field units of a pack's body.
enum {
    WIDEST_FIGURE = 280,
    SHORTEST_REACH = 60,
    LONGEST_REACH = 130,
    BLOW_HEIGHT = 20,
    // A jump, a flinch or a fall is over in about this many ticks.
    SHORT_ACTION_TICKS = 36,
    // Detail is given up before an animation has fewer pictures than this.
    SMOOTH_COUNT = 12,
    COARSEST_SCALE = 4,
};

// A pixel finer than this, in field units, is lost on a screen of 1080 rows.
static const double finest_scale = 0.45;

static bool loops(enum action action) {
    return action <= ACTION_BACK || action == ACTION_WIN;
}

static int bottom_of(struct box box) {
    return box.y + box.height;
}

static bool is_same_size(const struct gif_measures *a, const struct gif_measures *b) {
    return a->width == b->width && a->height == b->height;
}

static double fitted_scale(const struct gif_measures *own, const struct gif_measures *idle) {
    double scale =
        fmin((double)PACK_BODY_HEIGHT / idle->tallest, (double)WIDEST_FIGURE / idle->first.width);
    // A pose changes a figure's height, but hardly its area. A file of another size whose figure
    // covers far more or less was exported at another resolution.
    double ratio = own->area > 0 ? sqrt((double)idle->area / own->area) : 1;
    if (is_same_size(own, idle) || (ratio < 1.3 && ratio > 1 / 1.3)) {
        return scale;
    }
    return fmin(scale * clamp(ratio, 1.0 / 16, 16), PACK_BODY_HEIGHT);
}

void fighter_fit_place(struct pack *pack, const struct pack_ini *ini,
                       const struct gif_measures *measures, enum action action) {
    const struct gif_measures *own = &measures[action];
    const struct gif_measures *idle = &measures[ACTION_IDLE];
    struct gif_animation *animation = &pack->animations[action];
    if (!ini->lines[action][PACK_SCALE]) {
        animation->scale = fitted_scale(own, idle);
    }
    // Files of one size were drawn in one frame, so a lunge keeps its place in it.
    double centre = is_same_size(own, idle) ? idle->centre : own->centre;
    // A blow's effects may reach below the feet, but its first and last pictures are on the floor.
    int ground = loops(action) || action_is_jump(action)
                     ? bottom_of(own->all)
                     : MAX(bottom_of(own->first), bottom_of(own->last));
    animation->offset.x += PACK_BODY_WIDTH / 2.0 - centre * animation->scale;
    animation->offset.y += PACK_BODY_HEIGHT - ground * animation->scale;
}

void fighter_fit_attack_box(struct pack *pack, const struct gif_measures *attack) {
    if (attack->furthest < 0) {
        return;
    }
    const struct gif_animation *animation = &pack->animations[ACTION_ATTACK];
    double end = animation->offset.x + (attack->all.x + attack->all.width) * animation->scale;
    double middle = animation->offset.y + attack->tip * animation->scale;
    // The limits keep a short arm useful, a long spear fair, and the blow at a body's height.
    pack->boxes[ACTION_ATTACK] = (struct box){
        PACK_BODY_WIDTH, (int)clamp(middle - BLOW_HEIGHT / 2.0, 20, PACK_BODY_HEIGHT - 60),
        (int)clamp(end - PACK_BODY_WIDTH, SHORTEST_REACH, LONGEST_REACH), BLOW_HEIGHT};
}

int fighter_fit_ticks(const struct gif_animation *animation, const struct gif_measures *measures,
                      enum action action, int kept) {
    if (!loops(action)) {
        return clamp_int(SHORT_ACTION_TICKS / kept, 1, animation->ticks);
    }
    double ticks = measures->duration > 0 ? measures->duration * TICKS_PER_SECOND / 100.0
                                          : animation->ticks * measures->count;
    return clamp_int((int)lround(ticks / kept), 1, 60);
}

// Narrows a range to what lies between `low` and `high`, but leaves at least one pixel.
static void clip(int *start, int *length, double low, double high) {
    int last = *start + MAX(*length, 1) - 1;
    *start = (int)clamp(ceil(low), *start, last);
    *length = (int)clamp(floor(high) - 1, *start, last) - *start + 1;
}

// Returns the part of the file that shows within a field's height of the body.
static struct box visible_part(const struct gif_animation *animation,
                               const struct gif_measures *measures) {
    struct box part = measures->all;
    double left = (PACK_BODY_WIDTH - FIELD_HEIGHT) / 2.0 - animation->offset.x;
    double top = 1.5 * PACK_BODY_HEIGHT - FIELD_HEIGHT - animation->offset.y;
    double scale = animation->scale;
    clip(&part.x, &part.width, left / scale, (left + FIELD_HEIGHT) / scale);
    clip(&part.y, &part.height, top / scale, (top + FIELD_HEIGHT) / scale);
    return part;
}

// Spreads the kept pictures evenly from the first to the last, and keeps the blow among them.
static void choose_pictures(struct gif_selection *selection, const struct gif_measures *measures) {
    int steps = MAX(selection->count - 1, 1);
    int nearest = 0;
    for (int i = 0; i < selection->count; i++) {
        selection->indices[i] = (i * (measures->count - 1) + steps / 2) / steps;
        if (abs(selection->indices[i] - measures->furthest) <
            abs(selection->indices[nearest] - measures->furthest)) {
            nearest = i;
        }
    }
    if (nearest > 0 && nearest < selection->count - 1) {
        selection->indices[nearest] = measures->furthest;
    }
}

bool fighter_fit_selection(struct gif_selection *selection, const struct gif_animation *animation,
                           const struct gif_measures *measures, size_t room) {
    struct box crop = visible_part(animation, measures);
    int side = MAX(crop.width, crop.height);
    *selection =
        (struct gif_selection){crop, .shrink = MAX((side + GIF_SIDE_LIMIT - 1) / GIF_SIDE_LIMIT,
                                                   (int)ceil(finest_scale / animation->scale))};
    size_t smooth = MIN(measures->count, SMOOTH_COUNT);
    while (fighter_gif_picture_size(selection) * smooth > room) {
        if (animation->scale * ++selection->shrink > COARSEST_SCALE) {
            return false;
        }
    }
    selection->count = (int)MIN(room / fighter_gif_picture_size(selection),
                                (size_t)MIN(measures->count, GIF_PICTURE_LIMIT));
    choose_pictures(selection, measures);
    return true;
}
