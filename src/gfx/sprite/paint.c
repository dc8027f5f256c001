#include "gfx/sprite/paint.h"

#include <glib.h>
#include <string.h>

uint32_t colour_of_player(int player) {
    return player == 0 ? COLOUR_PLAYER1 : COLOUR_PLAYER2;
}

static double channel(uint32_t colour, int shift) {
    return (colour >> shift & 0xff) / 255.0;
}

uint32_t colour_mix(uint32_t from, uint32_t to, double share) {
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double value = lerp(channel(from, shift), channel(to, shift), clamp(share, 0, 1));
        mixed |= (uint32_t)lround(value * 255) << shift;
    }
    return mixed;
}

uint32_t colour_shade(uint32_t colour) {
    return colour_mix(colour, COLOUR_SHADE, 0.34);
}

uint32_t colour_light(uint32_t colour) {
    return colour_mix(colour, COLOUR_WHITE, 0.5);
}

void paint_push(cairo_t *cr, double x, double y, double scale, double angle) {
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_rotate(cr, angle);
    cairo_scale(cr, scale, fabs(scale));
}

void path_circle(cairo_t *cr, double x, double y, double radius) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, TAU);
    cairo_close_path(cr);
}

void path_ellipse(cairo_t *cr, double x, double y, double radius_x, double radius_y, double angle) {
    // A scale of zero would put the context into a permanent error state.
    if (radius_x <= 0 || radius_y <= 0) {
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_rotate(cr, angle);
    cairo_scale(cr, radius_x, radius_y);
    path_circle(cr, 0, 0, 1);
    cairo_restore(cr);
}

void path_rounded(cairo_t *cr, struct rect rect, double radius) {
    radius = fmin(radius, fmin(rect.width, rect.height) / 2);
    struct rect core = rect_inset(rect, radius);
    cairo_new_sub_path(cr);
    cairo_arc(cr, core.x + core.width, core.y, radius, -TAU / 4, 0);
    cairo_arc(cr, core.x + core.width, core.y + core.height, radius, 0, TAU / 4);
    cairo_arc(cr, core.x, core.y + core.height, radius, TAU / 4, TAU / 2);
    cairo_arc(cr, core.x, core.y, radius, TAU / 2, TAU * 3 / 4);
    cairo_close_path(cr);
}

void path_star(cairo_t *cr, double x, double y, double outer, double inner, int points) {
    cairo_new_sub_path(cr);
    for (int i = 0; i < 2 * points; i++) {
        double radius = i % 2 ? inner : outer;
        double angle = TAU * i / (2 * points);
        cairo_line_to(cr, x + radius * sin(angle), y - radius * cos(angle));
    }
    cairo_close_path(cr);
}

static struct vec next_point(const char **data) {
    double numbers[2];
    for (int i = 0; i < 2; i++) {
        const char *start = *data + strspn(*data, " ,");
        char *end;
        numbers[i] = g_ascii_strtod(start, &end);
        g_assert(end != start);
        *data = end;
    }
    return (struct vec){numbers[0], numbers[1]};
}

static void add_curve(cairo_t *cr, struct vec first, struct vec second, struct vec end) {
    cairo_curve_to(cr, first.x, first.y, second.x, second.y, end.x, end.y);
}

void path_svg(cairo_t *cr, const char *data) {
    char command = 'M';
    struct vec at = {0};
    while (*(data += strspn(data, " ,"))) {
        if (g_ascii_isupper(*data)) {
            command = *data++;
        }
        struct vec from = at;
        if (command == 'Z') {
            cairo_close_path(cr);
            command = 'M';
            continue;
        }
        struct vec handle = at = next_point(&data);
        if (command == 'M') {
            cairo_move_to(cr, at.x, at.y);
            command = 'L';
        } else if (command == 'L') {
            cairo_line_to(cr, at.x, at.y);
        } else if (command == 'Q') {
            at = next_point(&data);
            add_curve(cr, vec_lerp(from, handle, 2.0 / 3), vec_lerp(at, handle, 2.0 / 3), at);
        } else {
            g_assert(command == 'C');
            struct vec second = next_point(&data);
            at = next_point(&data);
            add_curve(cr, handle, second, at);
        }
    }
}

void paint_source(cairo_t *cr, uint32_t colour, double alpha) {
    cairo_set_source_rgba(cr, channel(colour, 16), channel(colour, 8), channel(colour, 0), alpha);
}

void paint_fill(cairo_t *cr, uint32_t colour, double alpha) {
    paint_source(cr, colour, alpha);
    cairo_fill(cr);
}

static void set_pen(cairo_t *cr, uint32_t colour, double alpha, double width) {
    paint_source(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
}

void paint_stroke(cairo_t *cr, uint32_t colour, double alpha, double width) {
    set_pen(cr, colour, alpha, width);
    cairo_stroke(cr);
}

static void add_stop(cairo_pattern_t *pattern, double offset, uint32_t colour, double alpha) {
    cairo_pattern_add_color_stop_rgba(pattern, offset, channel(colour, 16), channel(colour, 8),
                                      channel(colour, 0), alpha);
}

static void fill_with(cairo_t *cr, cairo_pattern_t *pattern) {
    cairo_set_source(cr, pattern);
    cairo_fill(cr);
    cairo_pattern_destroy(pattern);
}

void paint_gradient(cairo_t *cr, uint32_t top, uint32_t bottom) {
    struct vec low;
    struct vec high;
    cairo_path_extents(cr, &low.x, &low.y, &high.x, &high.y);
    cairo_pattern_t *pattern = cairo_pattern_create_linear(0, low.y, 0, high.y);
    add_stop(pattern, 0, top, 1);
    add_stop(pattern, 1, bottom, 1);
    fill_with(cr, pattern);
}

void paint_solid(cairo_t *cr, uint32_t colour, double outline, double depth) {
    cairo_path_t *path = cairo_copy_path(cr);
    set_pen(cr, COLOUR_INK, 1, 2 * outline);
    cairo_stroke_preserve(cr);
    paint_source(cr, colour_shade(colour), 1);
    cairo_fill_preserve(cr);

    cairo_save(cr);
    cairo_clip(cr);
    cairo_translate(cr, -depth * 0.6, -depth);
    cairo_append_path(cr, path);
    paint_fill(cr, colour, 1);
    cairo_restore(cr);
    cairo_path_destroy(path);
}

void paint_glow(cairo_t *cr, double x, double y, double radius, uint32_t colour, double alpha) {
    cairo_pattern_t *pattern = cairo_pattern_create_radial(x, y, 0, x, y, radius);
    for (int stop = 0; stop <= 4; stop++) {
        double left = 1 - stop / 4.0;
        add_stop(pattern, stop / 4.0, colour, alpha * left * left);
    }
    path_circle(cr, x, y, radius);
    fill_with(cr, pattern);
}
