// Breaks text into lines, for those functions of text.h that fill a box.
#include <glib.h>
#include <string.h>

#include "gfx/facing.h"
#include "gfx/ui/font.h"
#include "gfx/ui/text_line.h"

static const double line_height = 1.2;

// Returns true if `end` follows a Chinese comma, full stop or the like.
static bool ends_clause(const char *start, const char *end) {
    return end > start &&
           g_utf8_strchr("，。、：；！？", -1, g_utf8_get_char(g_utf8_prev_char(end)));
}

// Removes as much from the text as fits on a line, and returns it. The line ends at a break if
// there is one, and has at least one character. With `by_clause`, a clause's end is the best break.
static char *take_line(const char **text, double size, struct small_text small, double width,
                       bool by_clause) {
    const char *end = *text;
    const char *last_break = NULL;
    const char *last_clause = NULL;
    for (double used = 0; *end; end = g_utf8_next_char(end)) {
        char character[8] = {0};
        g_utf8_strncpy(character, end, 1);
        gunichar letter = g_utf8_get_char(end);
        // Chinese breaks before any character but punctuation.
        bool breaks = letter == ' ' ||
                      (end > *text && g_unichar_iswide(letter) && !g_unichar_ispunct(letter));
        last_break = breaks ? end : last_break;
        last_clause = by_clause && breaks && ends_clause(*text, end) ? end : last_clause;
        used +=
            small.font.height ? small_text_width(small, character) : font_width(character, size);
        if (used > width && end > *text) {
            end = last_clause ? last_clause : last_break ? last_break : end;
            break;
        }
    }
    char *line = g_strndup(*text, end - *text);
    *text = end + strspn(end, " ");
    return line;
}

// Returns the lines that fit the box. If there is more, the last ends in an ellipsis.
static GPtrArray *fill_lines(const char *text, struct rect box, double size,
                             struct small_text small, bool by_clause, bool *cut) {
    double pitch = small.font.height ? small_text_pitch(small) : size * line_height;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    const char *rest = valid;
    *cut = false;
    while (*rest && !*cut) {
        g_autofree char *line = take_line(&rest, size, small, box.width, by_clause);
        *cut = *rest && (lines->len + 2) * pitch > box.height;
        g_ptr_array_add(lines, g_strconcat(line, *cut ? "…" : "", NULL));
    }
    return lines;
}

// Chinese has no spaces, so a full line may end inside a word. It is broken between clauses
// instead, if that takes no more lines.
static GPtrArray *break_lines(const char *text, struct rect box, double size,
                              struct small_text small, bool *cut) {
    g_autoptr(GPtrArray) full = fill_lines(text, box, size, small, false, cut);
    if (*cut || full->len < 2 || g_str_is_ascii(text)) {
        return g_steal_pointer(&full);
    }
    bool clauses_cut;
    g_autoptr(GPtrArray) clauses = fill_lines(text, box, size, small, true, &clauses_cut);
    return g_ptr_array_ref(clauses_cut || clauses->len > full->len ? full : clauses);
}

static bool last_line_starts_clause(const GPtrArray *lines) {
    const char *before = lines->pdata[lines->len - 2];
    return ends_clause(before, before + strlen(before));
}

int text_count_lines(const char *text, double size, double width) {
    bool cut;
    g_autoptr(GPtrArray) lines = break_lines(text, (struct rect){0, 0, width, INFINITY}, size,
                                             small_text_choose(NULL, text, size, 0), &cut);
    return (int)lines->len;
}

// Breaks the text earlier, on as many lines, if a word or a character would be left alone at its
// end.
static GPtrArray *break_lines_evenly(const char *text, struct rect box, double size) {
    bool cut;
    GPtrArray *lines = break_lines(text, box, size, (struct small_text){0}, &cut);
    double shortest = box.width / 3;
    while (!cut && lines->len > 1 && !last_line_starts_clause(lines) &&
           font_width(lines->pdata[lines->len - 1], size) < shortest) {
        box.width -= size / 2;
        GPtrArray *narrower = break_lines(text, box, size, (struct small_text){0}, &cut);
        if (cut || narrower->len > lines->len || box.width < 2 * shortest) {
            g_ptr_array_unref(narrower);
            break;
        }
        g_ptr_array_unref(lines);
        lines = narrower;
    }
    return lines;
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
    g_autoptr(GPtrArray) lines = break_lines_evenly(sprite->text, box, style.size);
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
        text_draw_small(canvas, lines->pdata[i], centre, small, style, transform_of(1, 1));
    }
    return true;
}

static void draw_paragraph(const struct canvas *canvas, const char *text, struct rect box,
                           struct text_style style) {
    if (draw_small_paragraph(canvas, text, box, style)) {
        return;
    }
    text_watcher *watcher = text_watcher_of(canvas);
    if (watcher) {
        watcher(canvas, text, box, style.size,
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
