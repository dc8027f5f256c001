#include "gfx/ui/text.h"

#include <cairo-ft.h>
#include <glib.h>
#include <string.h>

#include "base/assets.h"
#include "config/text_file.h"
#include "gfx/facing.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/palette.h"
#include "gfx/ui/small_text.h"

enum {
    FONT_UNITS = 100, // The font is loaded at this one size, and outlines are scaled from it.
    DIGITS = 10,
    CALL_SIZE = 56, // From this size on, a headline is for everyone at a cocktail table.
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

static double outline_width(const char *text, double size) {
    g_autofree char *valid = drawable(text);
    cairo_text_extents_t extents;
    cairo_scaled_font_text_extents(font(), valid, &extents);
    return extents.x_advance * size / FONT_UNITS;
}

double text_width(const char *text, double size) {
    struct small_text small = small_text_choose(NULL, text, size, 0);
    return small.font.height ? small_text_width(small, text) : outline_width(text, size);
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
    cairo_translate(cr, at.x - outline_width(text, size) / 2, at.y + size * cap_height / 2);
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
    place(outline_width(text, style.size), &at, &style);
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

// Returns how the text is drawn on a coarse screen. If it gets the pixel font, `at` moves to its
// centre. What fitted on the screen before it was enlarged still does.
static struct small_text place_small(const struct canvas *canvas, const char *text, struct vec *at,
                                     struct text_style style) {
    if (!small_text_is_in_use()) {
        return (struct small_text){0};
    }
    struct vec centre = *at;
    double plain = place(outline_width(text, style.size), &centre, &style);
    struct rect visible = canvas_visible(canvas);
    double left = fmin(visible.x + 0.02 * visible.width, centre.x - plain / 2);
    double right = fmax(visible.x + 0.98 * visible.width, centre.x + plain / 2);
    struct small_text small =
        small_text_choose(canvas, text, style.size,
                          style.max_width > 0 ? fmin(style.max_width, right - left) : right - left);
    // Text with no outline is on a pill or a key, and could not be seen beyond its edge.
    while (style.bare && small.font.height > SMALL_TEXT_LATIN &&
           small_text_size(small) > 1.3 * style.size) {
        small.font.height--;
    }
    if (small.font.height) {
        double width = small_text_width(small, text);
        style.max_width = 0;
        place(width, at, &style);
        at->x = fmax(fmin(at->x, right - width / 2), left + width / 2);
    }
    return small;
}

static void draw_small(const struct canvas *canvas, const char *text, struct vec centre,
                       struct small_text small, struct text_style style,
                       struct transform transform) {
    double size = small_text_size(small);
    if (current_watcher && !canvas->prefetch) {
        current_watcher(canvas, text, rect_around(centre, small_text_width(small, text), size),
                        size, false);
    }
    struct sprite sprite = small_text_sprite(small, text, style.colour, !style.bare);
    sprite_draw_transformed(canvas, &sprite, centre, transform);
}

static void draw_line(const struct canvas *canvas, const char *text, struct vec at,
                      struct text_style style, struct transform transform) {
    struct small_text small = place_small(canvas, text, &at, style);
    if (small.font.height) {
        draw_small(canvas, text, at, small, style, transform);
        return;
    }
    double width = place(outline_width(text, style.size), &at, &style);
    if (current_watcher && !canvas->prefetch) {
        current_watcher(canvas, text, rect_around(at, width, style.size), style.size, false);
    }
    struct sprite sprite = sprite_of(text, width, style);
    sprite_draw_transformed(canvas, &sprite, at, transform);
}

void text_draw_transformed(const struct canvas *canvas, const char *text, struct vec at,
                           struct text_style style, struct transform transform) {
    if (!style.display || style.size < CALL_SIZE || facing_readers(canvas) == 1) {
        draw_line(canvas, text, at, style, transform);
        return;
    }
    for (int reader = 0; reader < 2; reader++) {
        facing_push_copy(canvas, rect_around(at, 0, 1.1 * style.size),
                         rect_around(at, 0, 1.25 * style.size), reader);
        draw_line(canvas, text, at, style, transform);
        canvas_pop(canvas);
    }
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

static void draw_small_digits(const struct canvas *canvas, const char *digits, struct vec centre,
                              struct small_text small, struct text_style style) {
    // Whole pixels are counted from the left, so that rounding cannot make the gaps uneven.
    double left = centre.x - floor(pixel_font_width(small.font, digits) / 2.0) * small.pixel.x;
    for (; *digits; digits++) {
        char digit[] = {*digits, '\0'};
        int advance = pixel_font_width(small.font, digit);
        draw_small(canvas, digit,
                   (struct vec){left + floor(advance / 2.0) * small.pixel.x + 0.01, centre.y},
                   small, style, transform_of(1, 1));
        left += advance * small.pixel.x;
    }
}

void text_draw_digits(const struct canvas *canvas, const char *digits, struct vec at,
                      struct text_style style) {
    struct small_text small = place_small(canvas, digits, &at, style);
    if (small.font.height) {
        draw_small_digits(canvas, digits, at, small, style);
        return;
    }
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
        draw_line(canvas, (char[]){*digits, '\0'}, (struct vec){at.x + advance / 2, at.y}, style,
                  transform_of(1, 1));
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
static char *take_line(const char **text, double size, struct small_text small, double width) {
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
        used +=
            small.font.height ? small_text_width(small, character) : outline_width(character, size);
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
static GPtrArray *break_lines(const char *text, struct rect box, double size,
                              struct small_text small, bool *cut) {
    double pitch = small.font.height ? small_text_pitch(small) : size * line_height;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    const char *rest = valid;
    *cut = false;
    while (*rest && !*cut) {
        g_autofree char *line = take_line(&rest, size, small, box.width);
        *cut = *rest && (lines->len + 2) * pitch > box.height;
        g_ptr_array_add(lines, g_strconcat(line, *cut ? "…" : "", NULL));
    }
    return lines;
}

int text_count_lines(const char *text, double size, double width) {
    bool cut;
    g_autoptr(GPtrArray) lines = break_lines(text, (struct rect){0, 0, width, INFINITY}, size,
                                             small_text_choose(NULL, text, size, 0), &cut);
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
    g_autoptr(GPtrArray) lines =
        break_lines(sprite->text, box, style.size, (struct small_text){0}, &cut);
    double share = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_RIGHT ? 1 : 0.5;
    for (guint i = 0; i < lines->len; i++) {
        double below_middle = (i - (lines->len - 1) / 2.0) * style.size * line_height;
        text_paint(cr, lines->pdata[i],
                   (struct vec){box.width * share, box.height / 2 + below_middle}, style);
    }
}

static bool is_cut(const char *text, struct rect box, double size, struct small_text small) {
    bool cut;
    g_ptr_array_unref(break_lines(text, box, size, small, &cut));
    return cut;
}

// Returns false if the screen is not coarse, or the text does not fit in the pixel font.
static bool draw_small_paragraph(const struct canvas *canvas, const char *text, struct rect box,
                                 struct text_style style) {
    struct small_text small = small_text_choose(canvas, text, style.size, 0);
    while (small.font.height && is_cut(text, box, 0, small)) {
        small = small_text_shrink(small);
    }
    if (!small.font.height) {
        return false;
    }
    bool cut;
    g_autoptr(GPtrArray) lines = break_lines(text, box, 0, small, &cut);
    double share = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_RIGHT ? 1 : 0.5;
    for (guint i = 0; i < lines->len; i++) {
        double width = small_text_width(small, lines->pdata[i]);
        struct vec centre = {box.x + (box.width - width) * share + width / 2,
                             rect_centre(box).y +
                                 (i - (lines->len - 1) / 2.0) * small_text_pitch(small)};
        draw_small(canvas, lines->pdata[i], centre, small, style, transform_of(1, 1));
    }
    return true;
}

static void draw_paragraph(const struct canvas *canvas, const char *text, struct rect box,
                           struct text_style style) {
    if (draw_small_paragraph(canvas, text, box, style)) {
        return;
    }
    if (current_watcher && !canvas->prefetch) {
        current_watcher(canvas, text, box, style.size,
                        is_cut(text, box, style.size, (struct small_text){0}));
    }
    struct sprite sprite = text_paragraph_sprite(
        rect_inset((struct rect){0, 0, box.width, box.height}, -style.size / 2),
        (struct paragraph_params){
            {style.colour, style.display, style.bare}, style.size, style.align});
    sprite.text = text;
    sprite_draw(canvas, &sprite, (struct vec){box.x, box.y});
}

void text_draw_wrapped(const struct canvas *canvas, const char *text, struct rect box,
                       struct text_style style) {
    // At a cocktail table each reader gets half of the box, if the text fits there.
    struct rect half = {box.x, box.y, box.width, box.height / 2};
    struct text_style halved = style;
    halved.size = fmax(round(0.75 * style.size), fmin(style.size, TEXT_SMALL));
    if (facing_readers(canvas) == 1 || half.height < halved.size ||
        is_cut(text, half, halved.size, (struct small_text){0})) {
        draw_paragraph(canvas, text, box, style);
        return;
    }
    for (int reader = 0; reader < 2; reader++) {
        facing_push_copy(canvas, half, box, reader);
        draw_paragraph(canvas, text, half, halved);
        canvas_pop(canvas);
    }
}

void text_draw_for_player(const struct canvas *canvas, const char *text, struct vec at,
                          struct text_style style, int player) {
    facing_push_player(canvas, at, player);
    text_draw(canvas, text, at, style);
    canvas_pop(canvas);
}

void text_draw_in(const struct canvas *canvas, const char *text, struct rect box,
                  struct text_style style) {
    style.max_width = box.width;
    int least = small_text_least_height(text);
    bool can_break = strchr(text, ' ') || least == SMALL_TEXT_CHINESE;
    bool is_squeezed =
        small_text_choose(canvas, text, style.size, box.width).font.height < least - 1;
    struct small_text usual = small_text_choose(canvas, text, TEXT_SMALL, 0);
    bool has_two_lines = usual.font.height && box.height >= 2 * small_text_size(usual);
    if (!has_two_lines || !can_break || !is_squeezed ||
        !draw_small_paragraph(canvas, text, box, style)) {
        text_draw(canvas, text, rect_centre(box), style);
    }
}
