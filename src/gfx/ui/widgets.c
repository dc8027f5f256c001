#include "gfx/ui/widgets.h"

#include <stdio.h>

#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"

enum {
    PANEL_HALO = 12,
    PILL_OUTLINE = 3,
    KEY_HEIGHT = 34,
};

void widget_paint_panel(cairo_t *cr, struct rect rect, uint32_t edge) {
    for (int reach = PANEL_HALO; reach > 3; reach -= 3) {
        path_rounded(cr, rect, 16);
        paint_stroke(cr, edge, 0.07, 2 * reach);
    }
    path_rounded(cr, rect, 16);
    paint_stroke(cr, COLOUR_INK, 1, 9);
    path_rounded(cr, rect, 16);
    paint_gradient(cr, COLOUR_PANEL, COLOUR_GROUND);
    path_rounded(cr, rect, 16);
    paint_stroke(cr, edge, 1, 3.5);
}

static void paint_panel(cairo_t *cr, const struct sprite *sprite) {
    widget_paint_panel(cr, rect_inset(sprite->box, PANEL_HALO), sprite->colour);
}

static void draw_over(const struct canvas *canvas, sprite_painter *paint, struct rect rect,
                      double reach, uint32_t colour) {
    struct rect box = rect_inset((struct rect){0, 0, rect.width, rect.height}, -reach);
    sprite_draw(canvas, &(struct sprite){paint, box, .colour = colour},
                (struct vec){rect.x, rect.y});
}

void widget_panel(const struct canvas *canvas, struct rect rect, uint32_t edge) {
    draw_over(canvas, paint_panel, rect, PANEL_HALO, edge);
}

static void paint_pill(cairo_t *cr, const struct sprite *sprite) {
    struct rect rect = rect_inset(sprite->box, PILL_OUTLINE);
    path_rounded(cr, rect, rect.height / 2);
    paint_solid(cr, sprite->colour, PILL_OUTLINE, rect.height * 0.1);
}

void widget_pill(const struct canvas *canvas, struct rect rect, uint32_t colour) {
    draw_over(canvas, paint_pill, rect, PILL_OUTLINE, colour);
}

void widget_meter(const struct canvas *canvas, struct rect rect, double share, uint32_t colour) {
    widget_pill(canvas, rect, 0x352a70);
    struct rect shown = {rect.x, rect.y, rect.width * clamp(share, 0, 1), rect.height};
    if (shown.width > 0) {
        canvas_push(canvas, shown, rect.height);
        widget_pill(canvas, (struct rect){0, 0, rect.width, rect.height}, colour);
        canvas_pop(canvas);
    }
}

// Both controls are drawn in a box of 100.
static void paint_stick(cairo_t *cr, const struct sprite *sprite) {
    cairo_scale(cr, sprite->box.height / 100, sprite->box.height / 100);
    path_ellipse(cr, 0, 30, 42, 15, 0);
    paint_solid(cr, 0x6c5bc7, 4, 5);
    path_ellipse(cr, 0, 28, 15, 6, 0);
    paint_fill(cr, COLOUR_INK, 1);
    path_svg(cr, "M -6 28 L 0 -10 12 -8 6 28 Z");
    paint_solid(cr, 0xe4e0f5, 4, 4);
    path_circle(cr, 7, -20, 25);
    paint_solid(cr, 0xff4757, 4, 7);
    path_ellipse(cr, -2, -30, 8, 5, -0.6);
    paint_fill(cr, COLOUR_WHITE, 0.85);
}

static void paint_button(cairo_t *cr, const struct sprite *sprite) {
    cairo_scale(cr, sprite->box.height / 100, sprite->box.height / 100);
    path_circle(cr, 0, 2, 43);
    paint_solid(cr, colour_shade(sprite->colour), 4, 5);
    path_circle(cr, 0, -2, 36);
    paint_solid(cr, sprite->colour, 1.5, 4);
    if (sprite->variant == 0) {
        path_svg(cr, "M -12 -22 L 21 -3 -12 16 Z");
    } else {
        text_path(cr, (char[]){(char)('0' + sprite->variant), '\0'}, (struct vec){-2, -3}, 62);
    }
    paint_fill(cr, COLOUR_INK, 1);
}

void widget_control(const struct canvas *canvas, struct vec at, double size, enum control control) {
    static const uint32_t colours[] = {COLOUR_TEXT, COLOUR_YELLOW, 0x5ce67a, 0x5aa9ff,
                                       0xff8a3d,    0xc792ff,      0xff7b9c};
    struct sprite sprite = {.paint = paint_stick, .box = rect_around((struct vec){0}, size, size)};
    if (control > CONTROL_RIGHT) {
        sprite.paint = paint_button;
        // Start and coin have no number.
        sprite.variant = control <= CONTROL_BUTTON6 ? (int)control - CONTROL_BUTTON1 + 1 : 0;
        sprite.colour = colours[sprite.variant];
    }
    sprite_draw(canvas, &sprite, at);
}

static void paint_rosette(cairo_t *cr, const struct sprite *sprite) {
    paint_glow(cr, 0, -20, 100, COLOUR_YELLOW, 0.35);
    path_svg(cr, "M -38 10 L -58 112 -28 94 -8 122 8 20 Z");
    paint_solid(cr, COLOUR_PLAYER2, 4, 6);
    path_svg(cr, "M 38 10 L 58 112 28 94 8 122 -8 20 Z");
    paint_solid(cr, COLOUR_PLAYER1, 4, 6);
    path_star(cr, 0, -20, 74, 61, 16);
    paint_solid(cr, COLOUR_YELLOW, 4, 7);
    path_circle(cr, 0, -20, 47);
    paint_solid(cr, COLOUR_PANEL, 3, 0);
    char digits[16];
    snprintf(digits, sizeof(digits), "%d", sprite->variant);
    text_paint(cr, digits, (struct vec){-2, -23},
               (struct text_style){.size = 64, .colour = COLOUR_YELLOW, .display = true});
}

void widget_rosette(const struct canvas *canvas, struct vec at, int place) {
    sprite_draw(canvas, &(struct sprite){paint_rosette, {-100, -120, 200, 250}, .variant = place},
                at);
}

double widget_key_width(const char *cap) {
    return fmax(KEY_HEIGHT, text_width(cap, TEXT_SMALL) + 20);
}

static void paint_key(cairo_t *cr, const struct sprite *sprite) {
    path_rounded(cr, rect_inset(sprite->box, 2), 7);
    paint_solid(cr, COLOUR_TEXT, 2, 3.5);
    text_path(cr, sprite->text, (struct vec){-2, -2}, TEXT_SMALL);
    paint_fill(cr, COLOUR_INK, 1);
}

void widget_key(const struct canvas *canvas, struct vec at, const char *cap) {
    struct rect box = rect_around((struct vec){0}, widget_key_width(cap), KEY_HEIGHT + 2);
    sprite_draw(canvas, &(struct sprite){paint_key, box, .text = cap}, at);
}

static void paint_confetti(cairo_t *cr, const struct sprite *sprite) {
    cairo_rotate(cr, sprite->variant * 0.8);
    cairo_rectangle(cr, -7, -3, 14, 6);
    paint_fill(cr, sprite->colour, 1);
}

void widget_confetti(const struct canvas *canvas, int age) {
    static const uint32_t colours[] = {COLOUR_YELLOW, COLOUR_PLAYER1, COLOUR_PLAYER2, COLOUR_TEXT};
    for (int i = 0; i < 60; i++) {
        struct sprite piece = {paint_confetti, rect_around((struct vec){0}, 16, 16), colours[i % 4],
                               .variant = (age / 6 + i) % 4};
        sprite_draw(canvas, &piece,
                    (struct vec){fmod(i * 211.7, canvas->width) + 20 * ease_wave(age + i * 17, 90),
                                 fmod(age * (2 + i % 5 * 0.4) + i * 97, 760) - 20});
    }
}
