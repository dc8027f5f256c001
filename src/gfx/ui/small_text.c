#include "gfx/ui/small_text.h"

#include <glib.h>

#include "gfx/draw_context.h"

enum {
    COARSE_HEIGHT = 360, // A canvas with fewer rows of pixels than this is coarse.
    SHORTEST = 8,        // Below this, fitting the glyphs to the pixels only distorts them.
};

// A picture that is shrunk to less than this is a miniature, such as a demo on a menu card, and its
// text stays in proportion.
static const double miniature_zoom = 0.58;

static struct vec screen_pixel; // This is 0 by 0 unless the screen is coarse.

// Where the screen's pixels are far from square, several of them make one of the font's.
static struct vec pixel_under(const cairo_matrix_t *matrix) {
    double across = hypot(matrix->xx, matrix->yx);
    double down = hypot(matrix->xy, matrix->yy);
    return (struct vec){fmax(round(across / down), 1) / across,
                        fmax(round(down / across), 1) / down};
}

void small_text_set_screen(const struct canvas *canvas) {
    struct vec pixel =
        canvas ? pixel_under(&context_viewport(canvas->context)->matrix) : (struct vec){0};
    screen_pixel = pixel.y * COARSE_HEIGHT > CANVAS_HEIGHT ? pixel : (struct vec){0};
}

bool small_text_is_in_use(void) {
    return screen_pixel.y > 0;
}

int small_text_least_height(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_iswide(g_utf8_get_char(at))) {
            return SMALL_TEXT_CHINESE;
        }
    }
    return SMALL_TEXT_LATIN;
}

struct small_text small_text_shrink(struct small_text small) {
    small.font.height -= small.font.is_narrow;
    small.font.is_narrow = !small.font.is_narrow;
    return small.font.height >= SHORTEST ? small : (struct small_text){0};
}

struct small_text small_text_choose(const struct canvas *canvas, const char *text, double size,
                                    double max_width) {
    if (!small_text_is_in_use()) {
        return (struct small_text){0};
    }
    struct vec pixel =
        canvas ? pixel_under(&context_viewport(canvas->context)->matrix) : screen_pixel;
    bool is_miniature = screen_pixel.y / pixel.y < miniature_zoom;
    int height = MAX((int)lround(size / pixel.y), is_miniature ? 0 : small_text_least_height(text));
    if (height < SHORTEST || height > PIXEL_FONT_TALLEST) {
        return (struct small_text){0};
    }
    struct small_text small = {{.height = height}, pixel};
    while (small.font.height && max_width > 0 &&
           small_text_width(small, text) > max_width + pixel.x) {
        small = small_text_shrink(small);
    }
    return small;
}

double small_text_width(struct small_text small, const char *text) {
    return pixel_font_width(small.font, text) * small.pixel.x;
}

double small_text_size(struct small_text small) {
    return small.font.height * small.pixel.y;
}

double small_text_pitch(struct small_text small) {
    return (small.font.height + 1) * small.pixel.y;
}

struct PACKED small_text_params {
    struct pixel_font font;
    uint32_t colour;
    bool has_outline;
};

PAINTER(small_text_line_sprite, struct small_text_params) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    struct vec pixel = pixel_under(&matrix);
    cairo_scale(cr, pixel.x, pixel.y);
    pixel_font_paint(cr, params->font, sprite->text, params->colour, params->has_outline);
}

struct sprite small_text_sprite(struct small_text small, const char *text, uint32_t colour,
                                bool has_outline) {
    struct sprite sprite = small_text_line_sprite(
        rect_around((struct vec){0}, small_text_width(small, text) + 6 * small.pixel.x,
                    1.6 * small_text_size(small)),
        (struct small_text_params){small.font, colour, has_outline});
    sprite.text = text;
    return sprite;
}
