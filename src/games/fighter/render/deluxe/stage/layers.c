#include "games/fighter/render/deluxe/stage/layers.h"

#include "games/fighter/render/deluxe/stage/brushes.h"
#include "games/fighter/render/deluxe/stage/onlookers.h"
#include "games/fighter/render/deluxe/stage/palette.h"
#include "games/fighter/rules/deluxe/state.h"

enum {
    SHAKE_ROOM = 40,
    VANISHING_Y = 200, // The lines of a floor meet at this height.
    STRIP_PIXELS = 3,
    UPRIGHT_HEIGHT = 1000, // A screen that sees more than this is upright.
    // These stand for the sky and the floor where the number of a layer is expected.
    PART_SKY = -1,
    PART_FLOOR = LAYER_LIMIT,
};

// The sprite's content is the stage, which its text names.
struct PACKED layer_params {
    int part;
    enum stage_light light;
};

static void paint_dawn(struct scenery *scenery) {
    fighter_paint_sky(scenery, (const uint32_t[]){DAWN_HIGH, DAWN_MIDDLE, DAWN_LOW}, 0);
    fighter_paint_orb(scenery->cr, (struct vec){0, 300}, 110, DAWN_SUN, DAWN_LOW);
}

static void paint_night(struct scenery *scenery) {
    fighter_paint_sky(scenery, (const uint32_t[]){TOWER_SKY_HIGH, TOWER_SKY_MIDDLE, TOWER_SKY_LOW},
                      90);
}

PAINTER(fighter_layer_sprite, struct layer_params) {
    const struct layered_stage *stage = sprite->content;
    struct scenery scenery = {cr, rect_inset(sprite->box, -4), rng_seeded(params->part + 9, 's')};
    bool sky = params->part == PART_SKY;
    if (sky) {
        (params->light == LIGHT_DAWN       ? paint_dawn
         : params->light == LIGHT_BLACKOUT ? paint_night
                                           : stage->sky.paint)(&scenery);
    } else if (params->part == PART_FLOOR) {
        stage->paint_floor(&scenery);
    } else {
        stage->layers[params->part].paint(&scenery);
    }
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    if (params->light == LIGHT_BLACKOUT) {
        paint_source(cr, BLACKOUT, sky ? 0.2 : 0.74);
    } else if (params->light == LIGHT_DAWN) {
        paint_source(cr, DAWN_HAZE, sky ? 0 : 0.22);
    } else {
        paint_source(cr, stage->haze, sky ? 0.06 : 0.2);
    }
    cairo_paint(cr);
}

static double camera_x(struct rect seen) {
    return seen.x + seen.width / 2;
}

// Returns the sprite of a part. Its box depends on the size of what is seen but not on its place,
// so that it is painted once.
static struct sprite part_sprite(const struct layered_stage *stage, struct stage_shot shot,
                                 int part, struct stage_layer extent) {
    struct rect seen = shot.view.seen;
    double half =
        ceil(seen.width / 2 + extent.depth * fmax(ARENA_WIDTH - seen.width, 0) / 2) + SHAKE_ROOM;
    double top = fmax(extent.top, floor(FLOOR - seen.height) - SHAKE_ROOM);
    struct sprite sprite =
        fighter_layer_sprite((struct rect){-half, top, 2 * half, extent.bottom - top},
                             (struct layer_params){part, shot.light});
    sprite.text = stage->name;
    sprite.content = stage;
    sprite.opaque = part == PART_SKY || part == PART_FLOOR;
    return sprite;
}

static void push_depth(const struct canvas *field, struct rect seen, double depth) {
    canvas_push_offset(field, (struct vec){seen.width / 2 - camera_x(seen) * depth, -seen.y}, 1);
}

static struct stage_motion motion_of(struct stage_shot shot) {
    return (struct stage_motion){shot.view.clock, shot.view.excitement};
}

static void draw_layer(const struct canvas *field, const struct layered_stage *stage,
                       struct stage_shot shot, int part) {
    const struct stage_layer *layer = part == PART_SKY ? &stage->sky : &stage->layers[part];
    push_depth(field, shot.view.seen, layer->depth);
    if (layer->paint) {
        struct sprite sprite = part_sprite(stage, shot, part, *layer);
        sprite_draw(field, &sprite, (struct vec){0});
    }
    if (layer->draw_life && shot.light != LIGHT_BLACKOUT) {
        layer->draw_life(field, motion_of(shot));
    }
    canvas_pop(field);
}

static double floor_depth(double y) {
    return (y - VANISHING_Y) / (FLOOR - VANISHING_Y);
}

// Draws the floor in thin strips. Nearer strips slide faster, which keeps it in perspective.
static void draw_floor(const struct canvas *field, const struct layered_stage *stage,
                       struct stage_shot shot) {
    struct rect seen = shot.view.seen;
    double end = seen.height > UPRIGHT_HEIGHT ? FRONT_EDGE : ceil(FLOOR + seen.height * 0.2);
    struct sprite sprite =
        part_sprite(stage, shot, PART_FLOOR,
                    (struct stage_layer){floor_depth(end), .top = HORIZON, .bottom = end});
    double pixel = 1 / vec_length(vec_sub(canvas_to_screen(field, (struct vec){1, 0}),
                                          canvas_to_screen(field, (struct vec){0})));
    double step = STRIP_PIXELS * pixel;
    double first = round(HORIZON / pixel) * pixel;
    int strips = (int)ceil((fmin(end, seen.y + seen.height + SHAKE_ROOM) - first) / step);
    push_depth(field, seen, 0);
    for (int strip = 0; strip < strips; strip++) {
        double y = first + strip * step;
        double left = round((-seen.width / 2 - SHAKE_ROOM) / pixel) * pixel;
        canvas_push(field, (struct rect){left, y, -2 * left, step}, step);
        sprite_draw(field, &sprite, (struct vec){-left - camera_x(seen) * floor_depth(y), -y});
        canvas_pop(field);
    }
    canvas_pop(field);
    if (seen.y + seen.height > end - 1) {
        push_depth(field, seen, floor_depth(FRONT_EDGE));
        fighter_draw_front_rows(field, stage->haze, seen.y + seen.height, end, motion_of(shot));
        canvas_pop(field);
    }
}

void fighter_draw_layers(const struct canvas *field, const struct layered_stage *stage,
                         struct stage_shot shot) {
    for (int part = PART_SKY; part < LAYER_LIMIT; part++) {
        draw_layer(field, stage, shot, part);
    }
    draw_floor(field, stage, shot);
    push_depth(field, shot.view.seen, floor_depth(HORIZON + 16));
    if (!shot.deserted) {
        fighter_draw_onlookers(field, stage, shot.light == LIGHT_BLACKOUT, motion_of(shot));
    }
    if (stage->draw_air && shot.light != LIGHT_BLACKOUT) {
        stage->draw_air(field, motion_of(shot));
    }
    canvas_pop(field);
}
