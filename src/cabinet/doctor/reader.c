#include "cabinet/doctor/reader.h"

#include "cabinet/player_input.h"
#include "cabinet/widgets/sheet.h"
#include "gfx/palette.h"
#include "gfx/ui/small_text.h"
#include "gfx/ui/text.h"

enum {
    LINE_HEIGHT = 30,
    PADDING = 4,
    LABEL_WIDTH = 230,
    INDENT = 14,
    NUMBERS_HEIGHT = 34, // The numbers of the chapter and the page stand below the text.
};

static const struct report_line *line_at(const struct report_reader *reader, int index) {
    return &g_array_index(reader->lines, struct report_line, index);
}

static bool is_in_chapter(const struct report_reader *reader, int index) {
    return index < (int)reader->lines->len && line_at(reader, index)->kind != REPORT_CHAPTER;
}

static struct rect text_room(double canvas_width) {
    struct rect room = sheet_inside(canvas_width);
    room.height -= NUMBERS_HEIGHT;
    return room;
}

// Text is enlarged on a coarse screen, and Chinese more than English.
static double pitch_of(const char *text) {
    struct small_text small = small_text_choose(NULL, text, TEXT_SMALL, 0);
    return small.font.height ? small_text_pitch(small) + 1 : LINE_HEIGHT;
}

// Returns the box of a line's text, for a line that starts at the top of the room. On an upright
// screen, a text that would not fit beside its label goes below it.
static struct rect text_box(const struct report_line *line, double canvas_width) {
    struct rect room = text_room(canvas_width);
    double left = INDENT;
    double top = 0;
    if (line->kind == REPORT_FACT && canvas_shape(canvas_width) != SHAPE_TALL) {
        left += LABEL_WIDTH;
    } else if (line->kind == REPORT_FACT && line->label[0]) {
        double beside = left + text_width(line->label, TEXT_SMALL) + INDENT;
        bool fits = text_count_lines(line->text, TEXT_SMALL, room.width - beside - INDENT) == 1;
        left = fits ? beside : left;
        top = fits ? 0 : pitch_of(line->label);
    }
    double width = room.width - left - INDENT;
    int count = MAX(text_count_lines(line->text, TEXT_SMALL, width), 1);
    return (struct rect){room.x + left, room.y + top, width,
                         MIN(count * pitch_of(line->text), room.height - top - PADDING)};
}

static double height_of(const struct report_line *line, double canvas_width) {
    struct rect box = text_box(line, canvas_width);
    double height = box.y + box.height - text_room(canvas_width).y;
    return MAX(height, line->label ? pitch_of(line->label) : 0) + PADDING;
}

// Returns the first line of the page after the one that starts at `first`.
static int end_of_page(const struct report_reader *reader, int first, double canvas_width) {
    double left = text_room(canvas_width).height - height_of(line_at(reader, first), canvas_width);
    int end = first + 1;
    while (is_in_chapter(reader, end) &&
           (left -= height_of(line_at(reader, end), canvas_width)) >= 0) {
        end++;
    }
    // An item that would be split starts the next page.
    for (int line = end; is_in_chapter(reader, end) && line > first; line--) {
        if (line_at(reader, line)->kind == REPORT_HEADING) {
            return line;
        }
    }
    return end;
}

// Returns the number of pages in the chapter, and sets `first` to the reader's page's first line.
static int count_pages(const struct report_reader *reader, double canvas_width, int *first) {
    int pages = 0;
    for (int line = reader->chapter + 1; is_in_chapter(reader, line);
         line = end_of_page(reader, line, canvas_width)) {
        *first = pages++ <= reader->page ? line : *first;
    }
    return pages;
}

static void turn_chapter(struct report_reader *reader, int step) {
    int count = (int)reader->lines->len;
    do {
        reader->chapter = (reader->chapter + step + count) % count;
    } while (is_in_chapter(reader, reader->chapter));
    reader->page = 0;
}

bool report_reader_step(struct report_reader *reader, const struct nav *nav, double canvas_width) {
    int across = presses_across(nav->pressed);
    int down = (nav->pressed & HELD_DOWN || nav->tapped) - !!(nav->pressed & HELD_UP);
    int first = 0;
    if (across) {
        turn_chapter(reader, across);
    } else if (down > 0 && ++reader->page >= count_pages(reader, canvas_width, &first)) {
        turn_chapter(reader, 1);
    } else if (down < 0 && --reader->page < 0) {
        turn_chapter(reader, -1);
        reader->page = count_pages(reader, canvas_width, &first) - 1;
    }
    return across || down;
}

const char *report_reader_title(const struct report_reader *reader) {
    return line_at(reader, reader->chapter)->text;
}

static void draw_line(const struct report_line *line, const struct canvas *canvas, double down) {
    struct rect room = text_room(canvas->width);
    struct rect box = text_box(line, canvas->width);
    struct text_style style = {.size = TEXT_SMALL, .colour = COLOUR_MUTED, .align = ALIGN_LEFT};
    box.y += down;
    if (line->kind == REPORT_HEADING) {
        canvas_fill(canvas, (struct rect){room.x, box.y, room.width, box.height}, COLOUR_EDGE, 0.3);
    } else if (line->kind == REPORT_FACT && line->label[0]) {
        style.max_width = LABEL_WIDTH - INDENT;
        text_draw(canvas, line->label,
                  (struct vec){room.x + INDENT, room.y + down + pitch_of(line->text) / 2}, style);
    }
    style.max_width = 0;
    style.colour = line->kind == REPORT_HEADING ? COLOUR_YELLOW : COLOUR_TEXT;
    text_draw_wrapped(canvas, line->text, box, style);
}

static void draw_page_numbers(const struct report_reader *reader, const struct canvas *canvas,
                              int pages) {
    int chapters = 0;
    int number = 0;
    for (int line = 0; line < (int)reader->lines->len; line++) {
        chapters += !is_in_chapter(reader, line);
        number = line == reader->chapter ? chapters : number;
    }
    struct rect room = text_room(canvas->width);
    double y = room.y + room.height + NUMBERS_HEIGHT / 2.0;
    struct text_style style = {.size = TEXT_SMALL, .colour = COLOUR_PLAYER1, .align = ALIGN_LEFT};
    g_autofree char *chapter = g_strdup_printf("← %d/%d →", number, chapters);
    g_autofree char *page = g_strdup_printf("↑ %d/%d ↓", MIN(reader->page + 1, pages), pages);
    text_draw(canvas, chapter, (struct vec){room.x + INDENT, y}, style);
    style.align = ALIGN_RIGHT;
    if (pages > 1) {
        text_draw(canvas, page, (struct vec){room.x + room.width - INDENT, y}, style);
    }
}

void report_reader_draw(const struct report_reader *reader, const struct canvas *canvas) {
    sheet_draw(canvas, report_reader_title(reader), COLOUR_PLAYER1);
    int first = 0;
    int pages = count_pages(reader, canvas->width, &first);
    int end = end_of_page(reader, first, canvas->width);
    double down = 0;
    for (int line = first; line < end; line++) {
        draw_line(line_at(reader, line), canvas, down);
        down += height_of(line_at(reader, line), canvas->width);
    }
    draw_page_numbers(reader, canvas, pages);
}
