#include "gfx/ui/text.h"

#include <cairo-ft.h>
#include <glib.h>
#include <string.h>

#include "base/assets.h"
#include "config/text_file.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/palette.h"

enum {
    FONT_UNITS = 100, // The font is loaded at this one size, and outlines are scaled from it.
    DIGITS = 10,
};

static const double cap_height = 0.76;
static const double line_height = 1.2;

static text_watcher *current_watcher;

// The font is kept for the life of the program, because the face must outlive Cairo's own font
// cache.
static cairo_scaled_font_t *font(void) {
    static FT_Library library;
    static cairo_scaled_font_t *scaled;
    if (g_once_init_enter(&scaled)) {
        const struct asset *file = assets_find("font.ttf");
        FT_Face face = NULL;
        if (FT_Init_FreeType(&library) || FT_New_Memory_Face(library, (const FT_Byte *)file->data,
                                                             (FT_Long)file->size, 0, &face)) {
            g_error("the font that this program was built with cannot be read");
        }
        cairo_matrix_t size;
        cairo_matrix_t identity;
        cairo_matrix_init_scale(&size, FONT_UNITS, FONT_UNITS);
        cairo_matrix_init_identity(&identity);
        cairo_font_options_t *options = cairo_font_options_create();
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
        cairo_font_face_t *cairo_face = cairo_ft_font_face_create_for_ft_face(face, 0);
        g_once_init_leave(&scaled, cairo_scaled_font_create(cairo_face, &size, &identity, options));
        cairo_font_face_destroy(cairo_face);
        cairo_font_options_destroy(options);
    }
    return scaled;
}

// Invalid UTF-8 would put the font into a permanent error state, and a joiner would show as a box.
// The caller frees the text.
static char *drawable(const char *text) {
    char *valid = g_utf8_make_valid(text, -1);
    for (char *c = valid; *c;) {
        char *next = g_utf8_next_char(c);
        if (next - c > 1 && text_file_is_joiner(g_utf8_get_char(c))) {
            memmove(c, next, strlen(next) + 1);
        } else {
            c = next;
        }
    }
    return valid;
}

double text_width(const char *text, double size) {
    g_autofree char *valid = drawable(text);
    cairo_text_extents_t extents;
    cairo_scaled_font_text_extents(font(), valid, &extents);
    return extents.x_advance * size / FONT_UNITS;
}

void text_copy(char *to, const char *text, size_t size) {
    const char *end;
    g_strlcpy(to, text, size);
    g_utf8_validate(to, -1, &end);
    to[end - to] = '\0';
}

bool text_has_glyphs(const char *text) {
    FT_Face face = cairo_ft_scaled_font_lock_face(font());
    while (*text && FT_Get_Char_Index(face, g_utf8_get_char(text))) {
        text = g_utf8_next_char(text);
    }
    cairo_ft_scaled_font_unlock_face(font());
    return !*text;
}

void text_watch(text_watcher *watcher) {
    current_watcher = watcher;
}

void text_path(cairo_t *cr, const char *text, struct vec at, double size) {
    // The text is traced at one size, because Cairo would cache a font and glyphs for each size.
    g_autofree char *valid = drawable(text);
    // The surface has no bounds, because Cairo leaves out the glyphs that fall outside one.
    cairo_surface_t *unbounded = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *tracer = cairo_create(unbounded);
    cairo_set_scaled_font(tracer, font());
    cairo_text_path(tracer, valid);
    cairo_path_t *outlines = cairo_copy_path(tracer);

    cairo_save(cr);
    cairo_translate(cr, at.x - text_width(text, size) / 2, at.y + size * cap_height / 2);
    cairo_scale(cr, size / FONT_UNITS, size / FONT_UNITS);
    cairo_append_path(cr, outlines);
    cairo_restore(cr);
    cairo_path_destroy(outlines);
    cairo_destroy(tracer);
    cairo_surface_destroy(unbounded);
}

// Shrinks the style to fit, and moves `at` to the centre of the text. Returns its width.
static double place(double width, struct vec *at, struct text_style *style) {
    if (style->max_width > 0 && width > style->max_width) {
        double size = fmax(1, floor(style->size * style->max_width / width));
        width *= size / style->size;
        style->size = size;
    }
    at->x += style->align == ALIGN_LEFT ? width / 2 : style->align == ALIGN_RIGHT ? -width / 2 : 0;
    return width;
}

static void paint_headline(cairo_t *cr, const char *text, struct vec at, struct text_style style) {
    struct vec below = {at.x + style.size * 0.02, at.y + style.size * 0.07};
    text_path(cr, text, at, style.size);
    text_path(cr, text, below, style.size);
    paint_stroke(cr, COLOUR_INK, 1, style.size * 0.19);
    text_path(cr, text, below, style.size);
    paint_stroke(cr, colour_mix(style.colour, HEADLINE_DEPTH, 0.62), 1, style.size * 0.07);
    text_path(cr, text, at, style.size);
    paint_stroke(cr, style.colour, 1, style.size * 0.04);
    text_path(cr, text, at, style.size);
    paint_gradient(cr, colour_mix(style.colour, COLOUR_WHITE, 0.8), style.colour);
}

void text_paint(cairo_t *cr, const char *text, struct vec at, struct text_style style) {
    place(text_width(text, style.size), &at, &style);
    if (style.display) {
        paint_headline(cr, text, at, style);
        return;
    }
    if (!style.bare) {
        text_path(cr, text, at, style.size);
        paint_stroke(cr, COLOUR_INK, 1, style.size * 0.18);
    }
    text_path(cr, text, at, style.size);
    paint_fill(cr, style.colour, 1);
}

static const double box_height = 1.6;

// The size of a line of text follows from the height of its sprite's box.
struct PACKED line_params {
    uint32_t colour;
    bool display, bare;
};

struct PACKED digit_params {
    struct line_params line;
    int digit;
};

static void paint_line(cairo_t *cr, const char *text, struct rect box, struct line_params line) {
    text_paint(cr, text, (struct vec){0},
               (struct text_style){.size = box.height / box_height,
                                   .colour = line.colour,
                                   .display = line.display,
                                   .bare = line.bare});
}

PAINTER(text_line_sprite, struct line_params) {
    paint_line(cr, sprite->text, sprite->box, *params);
}

SET_PAINTER(text_digit_sprite, struct digit_params, digit, DIGITS) {
    paint_line(cr, (char[]){(char)('0' + params->digit), '\0'}, sprite->box, params->line);
}

static struct sprite sprite_of(const char *text, double width, struct text_style style) {
    struct line_params line = {style.colour, style.display, style.bare};
    double height = style.size * box_height;
    if (g_ascii_isdigit(text[0]) && !text[1]) {
        return text_digit_sprite(rect_around((struct vec){0}, 1.1 * style.size, height),
                                 (struct digit_params){line, text[0] - '0'});
    }
    struct sprite sprite =
        text_line_sprite(rect_around((struct vec){0}, width + style.size * 0.5, height), line);
    sprite.text = text;
    return sprite;
}

void text_draw_transformed(const struct canvas *canvas, const char *text, struct vec at,
                           struct text_style style, struct transform transform) {
    double width = place(text_width(text, style.size), &at, &style);
    if (current_watcher && !canvas->prefetch) {
        current_watcher(canvas, text, rect_around(at, width, style.size), style.size, false);
    }
    struct sprite sprite = sprite_of(text, width, style);
    sprite_draw_transformed(canvas, &sprite, at, transform);
}

void text_draw(const struct canvas *canvas, const char *text, struct vec at,
               struct text_style style) {
    text_draw_transformed(canvas, text, at, style, transform_of(1, 1));
}

// Returns a digit's width as a multiple of the text's size. A headline's thick outline needs more
// room.
static double digit_advance(char digit, bool display) {
    return (digit == ':' || digit == '.' ? 0.26 : 0.5) + (display ? 0.07 : 0);
}

void text_draw_digits(const struct canvas *canvas, const char *digits, struct vec at,
                      struct text_style style) {
    double width = 0;
    for (const char *digit = digits; *digit; digit++) {
        width += digit_advance(*digit, style.display) * style.size;
    }
    width = place(width, &at, &style);
    at.x -= width / 2;
    style.align = ALIGN_CENTRE;
    style.max_width = 0;
    for (; *digits; digits++) {
        double advance = digit_advance(*digits, style.display) * style.size;
        text_draw(canvas, (char[]){*digits, '\0'}, (struct vec){at.x + advance / 2, at.y}, style);
        at.x += advance;
    }
}

void text_draw_number(const struct canvas *canvas, int number, struct vec at,
                      struct text_style style) {
    char digits[16];
    g_snprintf(digits, sizeof(digits), "%d", number);
    text_draw_digits(canvas, digits, at, style);
}

// Removes as much from the text as fits on a line, and returns it. The line ends at a break if
// there is one, and has at least one character.
static char *take_line(const char **text, double size, double width) {
    const char *end = *text;
    const char *last_break = NULL;
    for (double used = 0; *end; end = g_utf8_next_char(end)) {
        char character[8] = {0};
        g_utf8_strncpy(character, end, 1);
        gunichar letter = g_utf8_get_char(end);
        // Chinese breaks before any character but punctuation.
        bool breaks = letter == ' ' ||
                      (end > *text && g_unichar_iswide(letter) && !g_unichar_ispunct(letter));
        last_break = breaks ? end : last_break;
        used += text_width(character, size);
        if (used > width && end > *text) {
            end = last_break ? last_break : end;
            break;
        }
    }
    char *line = g_strndup(*text, end - *text);
    *text = end + strspn(end, " ");
    return line;
}

// Returns the lines that fit the box. If there is more, the last ends in an ellipsis.
static GPtrArray *break_lines(const char *text, struct rect box, double size, bool *cut) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    const char *rest = valid;
    *cut = false;
    while (*rest && !*cut) {
        g_autofree char *line = take_line(&rest, size, box.width);
        *cut = *rest && (lines->len + 2) * size * line_height > box.height;
        g_ptr_array_add(lines, g_strconcat(line, *cut ? "…" : "", NULL));
    }
    return lines;
}

int text_count_lines(const char *text, double size, double width) {
    bool cut;
    g_autoptr(GPtrArray) lines =
        break_lines(text, (struct rect){0, 0, width, INFINITY}, size, &cut);
    return (int)lines->len;
}

struct PACKED paragraph_params {
    struct line_params line;
    double size;
    enum text_align align;
};

PAINTER(text_paragraph_sprite, struct paragraph_params) {
    struct rect box = rect_inset(sprite->box, params->size / 2);
    struct text_style style = {params->size, params->line.colour,  params->align,
                               box.width,    params->line.display, params->line.bare};
    bool cut;
    g_autoptr(GPtrArray) lines = break_lines(sprite->text, box, style.size, &cut);
    double share = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_RIGHT ? 1 : 0.5;
    for (guint i = 0; i < lines->len; i++) {
        double below_middle = (i - (lines->len - 1) / 2.0) * style.size * line_height;
        text_paint(cr, lines->pdata[i],
                   (struct vec){box.width * share, box.height / 2 + below_middle}, style);
    }
}

void text_draw_wrapped(const struct canvas *canvas, const char *text, struct rect box,
                       struct text_style style) {
    if (current_watcher && !canvas->prefetch) {
        bool cut;
        g_ptr_array_unref(break_lines(text, box, style.size, &cut));
        current_watcher(canvas, text, box, style.size, cut);
    }
    struct sprite sprite = text_paragraph_sprite(
        rect_inset((struct rect){0, 0, box.width, box.height}, -style.size / 2),
        (struct paragraph_params){
            {style.colour, style.display, style.bare}, style.size, style.align});
    sprite.text = text;
    sprite_draw(canvas, &sprite, (struct vec){box.x, box.y});
}
