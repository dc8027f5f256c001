// All that the wind carries: stars, dots, their warnings and the pick-ups.
#include "games/dodger/render/render.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"

enum {
    STARS_PER_LAYER = 22,
    HEADINGS = 48,
    TAIL_STEPS = 5,
    LANE_PITCH = 34,
    RING_ARCS = 12,
    ARC_SIDES = 8,
};

static int heading_of(struct vec speed) {
    return (int)(lround(atan2(speed.y, speed.x) / TAU * HEADINGS) + HEADINGS) % HEADINGS;
}

// What covers a head of this reach, and a tail of this length behind it.
static struct rect box_with_tail(int heading, double reach, double tail) {
    struct vec end = {-tail * cos(heading * TAU / HEADINGS), -tail * sin(heading * TAU / HEADINGS)};
    struct vec low = {fmin(-reach, end.x - 3), fmin(-reach, end.y - 3)};
    return (struct rect){low.x, low.y, fmax(reach, end.x + 3) - low.x,
                         fmax(reach, end.y + 3) - low.y};
}

static double streak_length(int layer) {
    return 1 + 8 * layer * layer;
}

static void paint_star(cairo_t *cr, const struct sprite *sprite) {
    int layer = sprite->variant / HEADINGS;
    cairo_rotate(cr, sprite->variant % HEADINGS * TAU / HEADINGS);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, -streak_length(layer), 0);
    paint_stroke(cr, sprite->colour, 0.24, 1.4);
    path_circle(cr, 0, 0, 0.9 + 0.25 * layer);
    paint_fill(cr, sprite->colour, 0.55 + 0.1 * layer);
}

static double wrapped(double value, double size) {
    return value - size * floor(value / size);
}

// The nearer a layer, the faster it drifts and the longer its streaks, which show the wind.
void dodger_draw_stars(const struct scene *scene, const struct canvas *field) {
    const struct dodger_state *state = scene->state;
    const struct dodger_view *view = scene->view;
    struct rng rng = rng_seeded(3, 's');
    for (int layer = 0; layer < STAR_LAYERS; layer++) {
        int heading = layer > 0 ? heading_of(state->wind) : 0;
        struct sprite star = {paint_star, box_with_tail(heading, 2, streak_length(layer)), 0xa9bcff,
                              .variant = layer * HEADINGS + heading};
        struct vec shift = vec_scale(view->blown, 0.1 + 0.16 * layer * layer);
        for (int i = 0; i < STARS_PER_LAYER; i++) {
            double x = wrapped(rng_between(&rng, 0, 2000) + shift.x, DODGER_WIDTH + 80);
            double y = wrapped(rng_between(&rng, 0, 2000) + shift.y, DODGER_HEIGHT + 80);
            sprite_draw(field, &star, (struct vec){x - 40, y - 40});
        }
    }
}

// A dot's look comes in steps, so that a few sprites serve the whole storm.
struct dot_look {
    enum dot_kind kind;
    int heading, diameter, tail_step;
};

static double tail_length(const struct dot_look *look) {
    return look->diameter * (1.5 + (look->kind == DOT_METEOR ? 1.2 : 0.8) * look->tail_step);
}

static void paint_dot(cairo_t *cr, const struct sprite *sprite) {
    const struct dot_look *look = sprite->data;
    cairo_rotate(cr, look->heading * TAU / HEADINGS);
    dodger_paint_dot(cr, look->kind, sprite->colour, look->diameter / 2.0, tail_length(look));
}

static void draw_dot(const struct canvas *field, const struct dot *dot, uint32_t colour) {
    struct dot_look look = {dot->kind, heading_of(dot->moved), (int)lround(2 * dot->radius),
                            (int)fmin(1.6 * sqrt(vec_length(dot->moved)), TAIL_STEPS - 1)};
    int variant =
        ((look.diameter * DOT_KINDS + (int)look.kind) * TAIL_STEPS + look.tail_step) * HEADINGS +
        look.heading;
    struct sprite sprite = {
        paint_dot,     box_with_tail(look.heading, 1.4 * look.diameter, tail_length(&look)),
        colour,        variant,
        .data = &look, .data_size = sizeof(look)};
    sprite_draw(field, &sprite, dot->at);
}

static void paint_chevron(cairo_t *cr, const struct sprite *sprite) {
    int brightness = sprite->variant / HEADINGS;
    cairo_rotate(cr, sprite->variant % HEADINGS * TAU / HEADINGS);
    path_svg(cr, "M -4 -9 L 4 0 -4 9");
    paint_stroke(cr, sprite->colour, 0.45 + 0.275 * brightness, 3.5);
}

static void paint_omen(cairo_t *cr, const struct sprite *sprite) {
    path_circle(cr, 0, 0, 6 + sprite->variant);
    paint_stroke(cr, sprite->colour, 1 - 0.07 * sprite->variant, 2);
}

static void draw_warning(const struct canvas *field, const struct dot *dot, uint32_t colour) {
    struct rect box = {-16, -16, 32, 32};
    if (dot->kind != DOT_METEOR) {
        int size = clamp_int(dot->wait / 7, 0, 8);
        sprite_draw(field, &(struct sprite){paint_omen, box, colour, .variant = size}, dot->at);
        return;
    }
    struct vec pitch = vec_scale(vec_unit(dot->own), LANE_PITCH);
    int heading = heading_of(dot->own);
    for (int i = 0; i < 1.5 * DODGER_WIDTH / LANE_PITCH; i++) {
        struct vec at = vec_add(dot->at, vec_scale(pitch, i));
        int brightness = dot->wait < 14 ? 2 : (i + dot->wait / 2) % 8 < 2;
        if (dodger_in_field(at)) {
            int variant = brightness * HEADINGS + heading;
            sprite_draw(field, &(struct sprite){paint_chevron, box, colour, .variant = variant},
                        at);
        }
    }
}

static void paint_green_dot(cairo_t *cr, const struct sprite *sprite) {
    dodger_paint_shield(cr, sprite->variant / 2.0);
}

static void paint_pickup(cairo_t *cr, const struct sprite *sprite) {
    paint_glow(cr, 0, 0, sprite->box.width / 2, sprite->colour, 1);
    dodger_paint_pickup(cr, (enum power)sprite->variant, dodger_arcade.pickup_radius.low);
}

static void draw_pickup(const struct scene *scene, const struct canvas *field, enum power power) {
    const struct dodger_rules *rules = scene->content;
    const struct dot *pickup = &((const struct dodger_state *)scene->state)->pickups[power];
    if (pickup->radius == 0) {
        return;
    }
    struct sprite sprite = {
        paint_pickup, {-42, -42, 84, 84}, dodger_power_colour(power), .variant = (int)power};
    if (rules->classic_colours) {
        sprite.paint = paint_green_dot;
        sprite.variant = (int)lround(2 * pickup->radius);
    }
    sprite_draw(field, &sprite, pickup->at);
}

// In arcs, since one large outline takes twice as long. Each runs out along one edge and back along
// the other.
static void fill_ring(const struct canvas *field, struct vec at, double radius, double width,
                      uint32_t colour, double alpha) {
    for (int arc = 0; arc < RING_ARCS; arc++) {
        struct vec points[2 * (ARC_SIDES + 1)];
        for (int i = 0; i <= ARC_SIDES; i++) {
            double angle = TAU * (arc * ARC_SIDES + i) / (RING_ARCS * ARC_SIDES);
            struct vec out = {cos(angle), sin(angle)};
            points[i] = vec_add(at, vec_scale(out, radius + width / 2));
            points[COUNT_OF(points) - 1 - i] =
                vec_add(at, vec_scale(out, fmax(radius - width / 2, 0)));
        }
        canvas_fill_polygon(field, points, COUNT_OF(points), colour, alpha);
    }
}

// Not a sprite, since it has another size in every frame.
static void draw_ring(const struct canvas *field, struct vec at, double radius, uint32_t colour,
                      double strength) {
    fill_ring(field, at, fmax(radius - 7 * strength, 1), 14 * strength, colour, 0.3 * strength);
    fill_ring(field, at, radius, 1 + 3 * strength, colour_light(colour), strength);
}

static void draw_shocks(const struct scene *scene, const struct canvas *field) {
    const struct dodger_state *state = scene->state;
    const struct dodger_view *view = scene->view;
    for (const struct shock *shock = view->shocks; shock < view->shocks + SHOCK_LIMIT; shock++) {
        double left = (double)shock->ticks_left / SHOCK_TICKS;
        if (left > 0) {
            draw_ring(field, shock->at, shock->reach * ease_out(1.05 - left), shock->colour, left);
        }
    }
    for (int player = 0; player < state->players; player++) {
        const struct dodger *dodger = &state->dodgers[player];
        if (dodger->nova_radius > 0) {
            draw_ring(field, dodger->nova_at, dodger->nova_radius, colour_of_player(player),
                      fmin(1.6, 0.3 + (DODGER_NOVA_REACH - dodger->nova_radius) / 50));
        }
    }
}

void dodger_draw_storm(const struct scene *scene, const struct canvas *field) {
    const struct dodger_state *state = scene->state;
    struct rect near = rect_inset((struct rect){0, 0, DODGER_WIDTH, DODGER_HEIGHT}, -60);
    draw_shocks(scene, field);
    for (enum power power = 0; power < POWER_COUNT; power++) {
        draw_pickup(scene, field, power);
    }
    for (const struct dot *dot = state->dots; dot < state->dots + state->dot_count; dot++) {
        uint32_t colour = dodger_dot_colour(scene->content, dot->kind);
        if (dot->wait > 0) {
            draw_warning(field, dot, colour);
        } else if (rect_contains(near, dot->at)) {
            draw_dot(field, dot, colour);
        }
    }
}
