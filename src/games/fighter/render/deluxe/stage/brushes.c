#include "games/fighter/render/deluxe/stage/brushes.h"

#include "games/fighter/render/stage/harbour.h"

enum {
    FIREWORK_TICKS = 54
};

void fighter_paint_orb(cairo_t *cr, struct vec at, double radius, uint32_t top, uint32_t bottom) {
    for (int ring = 1; ring <= 3; ring++) {
        path_circle(cr, at.x, at.y, radius * (1 + 0.14 * ring * (ring + 1)));
        paint_fill(cr, top, 0.08);
    }
    path_circle(cr, at.x, at.y, radius);
    paint_gradient(cr, top, bottom);
}

void fighter_paint_paving(struct scenery *scenery, uint32_t far, uint32_t near, double pitch,
                          bool paved) {
    struct scenery moved = *scenery;
    moved.seen.x += FIELD_WIDTH / 2.0;
    paint_push(scenery->cr, -FIELD_WIDTH / 2.0, 0, 1, 0);
    fighter_paint_floor(&moved, far, near, pitch, paved);
    cairo_restore(scenery->cr);
}

void fighter_paint_pool(cairo_t *cr, double x, double radius, uint32_t colour) {
    for (int ring = 0; ring < 4; ring++) {
        double size = radius * (1 - 0.2 * ring);
        path_ellipse(cr, x, 628 - ring * 4, size, size * 0.19, 0);
        paint_fill(cr, colour, 0.06);
    }
}

void fighter_stroke_neon(cairo_t *cr, uint32_t colour, double width) {
    cairo_path_t *path = cairo_copy_path(cr);
    paint_stroke(cr, colour, 0.12, width * 5);
    cairo_append_path(cr, path);
    paint_stroke(cr, colour, 0.25, width * 2.6);
    cairo_append_path(cr, path);
    paint_stroke(cr, colour, 1, width);
    cairo_append_path(cr, path);
    paint_stroke(cr, colour_light(colour), 1, width * 0.4);
    cairo_path_destroy(path);
}

void fighter_paint_windows(struct scenery *scenery, struct rect wall, double pitch, uint32_t dark,
                           uint32_t lit) {
    int columns = (int)(wall.width / pitch);
    double left = wall.x + (wall.width - columns * pitch) / 2 + pitch * 0.22;
    for (int row = 0; (row + 1) * pitch * 1.3 < wall.height; row++) {
        for (int column = 0; column < columns; column++) {
            fill_box(scenery->cr, left + column * pitch, wall.y + (row + 0.4) * pitch * 1.3,
                     pitch * 0.56, pitch * 0.72, rng_chance(&scenery->rng, 0.35) ? lit : dark);
        }
    }
}

void fighter_paint_bunting(cairo_t *cr, struct vec from, struct vec to, const uint32_t colours[3]) {
    int count = (int)(fabs(to.x - from.x) / 30);
    struct vec last = from;
    for (int flag = 1; flag <= count; flag++) {
        double share = (double)flag / count;
        struct vec at = vec_lerp(from, to, share);
        at.y += count * 14 * share * (1 - share);
        cairo_move_to(cr, last.x, last.y);
        cairo_line_to(cr, (last.x + at.x) / 2, at.y + 26);
        cairo_line_to(cr, at.x, at.y);
        paint_fill(cr, colours[flag % 3], 1);
        last = at;
    }
}

PAINTER(fighter_lamp_sprite, struct colour_params) {
    double radius = sprite->box.width / 2;
    paint_glow(cr, 0, 0, radius, params->colour, 1);
    path_circle(cr, 0, 0, radius * 0.22);
    paint_fill(cr, colour_light(params->colour), 1);
}

void fighter_draw_lamp(const struct canvas *field, struct vec at, double size, uint32_t colour) {
    draw_at(field,
            fighter_lamp_sprite(rect_around((struct vec){0}, size, size),
                                (struct colour_params){colour}),
            at.x, at.y);
}

void fighter_draw_firework(const struct canvas *field, struct vec at, int age, uint32_t colour) {
    if (age < 0 || age >= FIREWORK_TICKS) {
        return;
    }
    double share = (double)age / FIREWORK_TICKS;
    for (int spark = 0; spark < 24; spark++) {
        double reach = (spark % 3 ? 110 : 56) * ease_out(share);
        double angle = TAU * spark / 24;
        fighter_draw_lamp(
            field,
            (struct vec){at.x + reach * cos(angle), at.y + reach * sin(angle) + 30 * share * share},
            share < 0.7 ? 28 : 14, colour);
    }
}

void fighter_draw_birds(const struct canvas *field, int clock, double y) {
    for (int bird = 0; bird < 6; bird++) {
        int beat = (clock / 7 + bird * 2) % 6;
        draw_at(field,
                fighter_gull_sprite(rect_around((struct vec){0}, 56, 56),
                                    (struct gull_params){beat < 4 ? beat : 6 - beat}),
                crossing(clock * (0.7 + bird * 0.13) + bird * 330, 900),
                y + bird * 53 % 130 - (bird % 2) * 260 + 14 * ease_wave(clock + bird * 50, 260));
    }
}
