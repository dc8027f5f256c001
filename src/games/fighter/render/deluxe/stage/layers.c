#include "games/fighter/render/deluxe/stage/layers.h"

#include "games/fighter/render/deluxe/stage/brushes.h"
#include "games/fighter/render/deluxe/stage/onlookers.h"
#include "games/fighter/render/deluxe/stage/palette.h"
#include "games/fighter/rules/deluxe/state.h"

enum {
    SHAKE_ROOM = 40,
    VANISHING_Y = 200, // The lines of a floor meet at this height.
    SOLID_OVERLAP = 16,
    // A strip of the floor is between these many pixels deep.
    THINNEST_STRIP = 3,
    THICKEST_STRIP = 48,
    UPRIGHT_HEIGHT = 1000, // A screen that sees more than this is upright.
    // These stand for the sky and the floor where the number of a layer is expected.
    PART_SKY = -1,
    PART_FLOOR = LAYER_LIMIT,
};

// The sprite's content is the stage, which its text names.
struct PACKED layer_params {
    int part;
    enum stage_light light;
    struct rect
        whole; // This is the box of the whole layer, of which the sprite may be a solid part.
};

static void paint_dawn(struct scenery *scenery) {
    fighter_paint_sky(scenery, (const uint32_t[]){DAWN_HIGH, DAWN_MIDDLE, DAWN_LOW}, 0);
    fighter_paint_orb(scenery->cr, (struct vec){0, 300}, 110, DAWN_SUN, DAWN_LOW);
}

static void paint_night(struct scenery *scenery) {
    fighter_paint_sky(scenery, (const uint32_t[]){TOWER_SKY_HIGH, TOWER_SKY_MIDDLE, TOWER_SKY_LOW},
                      90);
}

// The solid parts are sprites of their own, so the rest of the layer need not keep their pixels.
static void clear_solids(cairo_t *cr, const struct stage_layer *layer) {
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    for (const struct rect *solid = layer->solids;
         solid < layer->solids + SOLID_LIMIT && solid->width > 0; solid++) {
        struct rect hole = rect_inset(*solid, SOLID_OVERLAP);
        cairo_rectangle(cr, hole.x, hole.y, hole.width, hole.height);
        cairo_fill(cr);
    }
}

PAINTER(fighter_layer_sprite, struct layer_params) {
    const struct layered_stage *stage = sprite->content;
    struct scenery scenery = {cr, rect_inset(params->whole, -4), rng_seeded(params->part + 9, 's')};
    bool sky = params->part == PART_SKY;
    if (sky) {
        (params->light == LIGHT_DAWN       ? paint_dawn
         : params->light == LIGHT_BLACKOUT ? paint_night
                                           : stage->sky.paint)(&scenery);
    } else if (params->part == PART_FLOOR) {
        stage->paint_floor(&scenery);
    } else {
        stage->layers[params->part].paint(&scenery);
        if (!sprite->opaque) {
            clear_solids(cr, &stage->layers[params->part]);
        }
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
    struct rect whole = {-half, top, 2 * half, extent.bottom - top};
    struct sprite sprite =
        fighter_layer_sprite(whole, (struct layer_params){part, shot.light, whole});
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
        for (const struct rect *solid = layer->solids;
             solid < layer->solids + SOLID_LIMIT && solid->width > 0; solid++) {
            sprite.box = *solid;
            sprite_draw_opaque(field, sprite);
        }
    }
    if (layer->draw_life && shot.light != LIGHT_BLACKOUT) {
        layer->draw_life(field, motion_of(shot));
    }
    canvas_pop(field);
}

static double floor_depth(double y) {
    return (y - VANISHING_Y) / (FLOOR - VANISHING_Y);
}

// Returns the depth of the thickest strips that are still within two pixels of their neighbours.
static int strip_pixels(double camera) {
    int pixels = THICKEST_STRIP;
    while (pixels > THINNEST_STRIP && pixels * fabs(camera) / (FLOOR - VANISHING_Y) > 2) {
        pixels /= 2;
    }
    return pixels;
}

// Returns the size and direction on the screen of a step of one unit to the right.
static struct vec screen_step(const struct canvas *field) {
    return vec_sub(canvas_to_screen(field, (struct vec){1, 0}),
                   canvas_to_screen(field, (struct vec){0}));
}

// On a screen that is turned, strips would be columns of pixels, which are slow to copy.
static bool has_strips(const struct canvas *field) {
    return fabs(screen_step(field).x) > fabs(screen_step(field).y);
}

// Draws the floor in thin strips. Nearer strips slide faster, which keeps it in perspective.
static void draw_strips(const struct canvas *field, const struct sprite *floor_sprite,
                        struct rect seen, double end) {
    double pixel = 1 / vec_length(screen_step(field));
    double step = strip_pixels(camera_x(seen)) * pixel;
    double first = round(HORIZON / pixel) * pixel;
    double left = round((-seen.width / 2 - SHAKE_ROOM) / pixel) * pixel;
    int strips = (int)ceil((fmin(end, seen.y + seen.height + SHAKE_ROOM) - first) / step);
    for (int strip = 0; strip < strips; strip++) {
        double y = first + strip * step;
        canvas_push(field, (struct rect){left, y, -2 * left, step}, step);
        sprite_draw(field, floor_sprite,
                    (struct vec){-left - camera_x(seen) * floor_depth(y + step / 2), -y});
        canvas_pop(field);
    }
}

static void draw_floor(const struct canvas *field, const struct layered_stage *stage,
                       struct stage_shot shot) {
    struct rect seen = shot.view.seen;
    double end = seen.height > UPRIGHT_HEIGHT ? FRONT_EDGE : ceil(FLOOR + seen.height * 0.2);
    bool in_strips = has_strips(field);
    struct sprite sprite = part_sprite(
        stage, shot, PART_FLOOR,
        (struct stage_layer){in_strips ? floor_depth(end) : 1, .top = HORIZON, .bottom = end});
    push_depth(field, seen, in_strips ? 0 : 1);
    if (in_strips) {
        draw_strips(field, &sprite, seen, end);
    } else {
        sprite_draw(field, &sprite, (struct vec){0});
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
    push_depth(field, shot.view.seen, has_strips(field) ? floor_depth(HORIZON + 16) : 1);
    if (!shot.deserted) {
        fighter_draw_onlookers(field, stage, shot.light == LIGHT_BLACKOUT, motion_of(shot));
    }
    if (stage->draw_air && shot.light != LIGHT_BLACKOUT) {
        stage->draw_air(field, motion_of(shot));
    }
    canvas_pop(field);
}
