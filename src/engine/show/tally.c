#include "engine/show/tally.h"

#include <glib.h>

#include "base/language.h"
#include "gfx/facing.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    FIRST_ROW_AGE = 36,
    LONGEST_ROW_TICKS = 36,
    HEADING_HEIGHT = 34,
    PADDING = 22,
    LINE_OFFSET = 13,   // The two lines of a stacked row lie this far from its middle.
    COUNT_MARGINS = 36, // A stacked column needs this for the times sign and the gaps.
};

struct layout {
    struct rect panel;
    double title_height, row_height;
    double column_width;
    bool stacked; // A row is too narrow for one line, so the label goes above the figures.
};

// The total counts as one more row.
static int row_ticks(const struct tally *tally) {
    int all = TALLY_TICKS - TICKS_PER_SECOND - FIRST_ROW_AGE;
    return MIN(all / (tally->row_count + 1), LONGEST_ROW_TICKS);
}

static int row_age(const struct tally *tally, int row, int age) {
    return age - FIRST_ROW_AGE - row * row_ticks(tally);
}

static int count_up(const struct tally *tally, int value, int age) {
    return (int)lround(value * clamp(age / (0.75 * row_ticks(tally)), 0, 1));
}

static struct tally_row total_row(const struct tally *tally) {
    struct tally_row total = {.label = N_("TOTAL")};
    for (int row = 0; row < tally->row_count; row++) {
        for (int player = 0; player < tally->players; player++) {
            total.points[player] += tally->rows[row].points[player];
        }
    }
    return total;
}

void tally_play(const struct scene *scene, const struct tally *tally, int age) {
    if (age == 1) {
        mixer_play_effect(scene->mixer, "cabinet/win", 0, 0);
        mixer_play_call(scene->mixer, tally->call ? tally->call : "cabinet/stage_clear");
    }
    for (int row = 0; row < tally->row_count; row++) {
        const int *points = tally->rows[row].points;
        int ticks = row_age(tally, row, age);
        if (ticks >= 0 && ticks < 0.75 * row_ticks(tally) && ticks % 4 == 0 &&
            (ticks == 0 || points[0] || points[1])) {
            mixer_play_effect(scene->mixer, "cabinet/tally", 0, 2 * row + ticks / 4);
        }
    }
    if (row_age(tally, tally->row_count, age) == 0) {
        mixer_play_effect(scene->mixer, "cabinet/total", 0, 0);
    }
}

static struct layout lay_out(const struct tally *tally, double canvas_width) {
    bool stacked = canvas_shape(canvas_width) == SHAPE_TALL;
    double width = fmin(canvas_safe_area(canvas_width).width - 8, 400 + 240 * tally->players);
    double title_height = stacked ? 86 : 100;
    double row_height = stacked ? 57 : 54;
    double height = title_height + (tally->players > 1 ? HEADING_HEIGHT : 0) +
                    (tally->row_count + 1) * row_height + PADDING;
    double inner = width - 2 * PADDING;
    return (struct layout){
        {(canvas_width - width) / 2, round((CANVAS_HEIGHT - height) / 2) - 10, width, height},
        title_height,
        row_height,
        stacked ? (inner - TALLY_ICON_SIZE) / tally->players : 240,
        stacked};
}

static double column_right(const struct tally *tally, const struct layout *layout, int player) {
    return layout->panel.x + layout->panel.width - PADDING -
           (tally->players - 1 - player) * layout->column_width;
}

static double number_width(int number, double size) {
    char digits[16];
    return g_snprintf(digits, sizeof(digits), "%d", number) * text_width("0", size);
}

// The counts are left out of a row where one would run into its points.
static bool shows_counts(const struct layout *layout, const struct tally_row *row) {
    for (int player = 0; layout->stacked && player < MAX_PLAYERS; player++) {
        double figures = number_width(row->counts[player], TEXT_SMALL) +
                         number_width(row->points[player], TEXT_SMALL);
        if (figures + COUNT_MARGINS > layout->column_width) {
            return false;
        }
    }
    return row->counts[0] || row->counts[1];
}

static void draw_figures(const struct canvas *canvas, const struct tally *tally,
                         const struct layout *layout, const struct tally_row *row, double y,
                         int age, struct text_style style) {
    bool has_counts = shows_counts(layout, row);
    // A lone player's points are level with the icon, so their count is lower than they are.
    double count_y = y + (layout->stacked && tally->players == 1 ? LINE_OFFSET : 0);
    for (int player = 0; player < tally->players; player++) {
        double right = column_right(tally, layout, player);
        text_draw_number(canvas, count_up(tally, row->points[player], age), (struct vec){right, y},
                         style);
        if (player > 0) {
            // A line between the columns keeps one player's count apart from the other's points.
            double rule = right - layout->column_width + (layout->stacked ? 8 : 22);
            canvas_fill(canvas, (struct rect){rule, y - 14, 2, 28}, COLOUR_EDGE, 1);
        }
        if (has_counts) {
            char digits[16];
            g_snprintf(digits, sizeof(digits), "%d", count_up(tally, row->counts[player], age));
            double left = right - layout->column_width + (layout->stacked ? 16 : 44);
            struct text_style muted = {style.size, COLOUR_MUTED, .align = ALIGN_LEFT};
            text_draw(canvas, "×", (struct vec){left, count_y}, muted);
            text_draw_digits(canvas, digits, (struct vec){left + 0.6 * style.size, count_y}, muted);
        }
    }
}

static void draw_row(const struct canvas *canvas, const struct tally *tally,
                     const struct layout *layout, int index, double top, int age) {
    bool is_total = index == tally->row_count;
    struct tally_row row = is_total ? total_row(tally) : tally->rows[index];
    struct rect area = {layout->panel.x + PADDING, top, layout->panel.width - 2 * PADDING,
                        layout->row_height};
    double middle = rect_centre(area).y;
    if (is_total) {
        canvas_fill(canvas, (struct rect){area.x, top, area.width, 3}, tally->colour, 1);
    } else if (index % 2 == 0) {
        canvas_fill(canvas, area, COLOUR_EDGE, 0.25);
    }
    double left = area.x + 8 + (tally->draw_icon ? TALLY_ICON_SIZE : 0);
    if (tally->draw_icon && !is_total) {
        tally->draw_icon(canvas, row.icon,
                         (struct vec){area.x + 2 + TALLY_ICON_SIZE / 2.0, middle});
    }
    double size = layout->stacked ? TEXT_SMALL : TEXT_BODY;
    bool figures_below = layout->stacked && tally->players > 1;
    double figures_width = figures_below     ? 0
                           : layout->stacked ? number_width(row.points[0], size) + 8
                                             : tally->players * layout->column_width - 28;
    double room = area.x + area.width - left - figures_width;
    uint32_t colour = is_total ? COLOUR_YELLOW : COLOUR_TEXT;
    bool has_two_lines = figures_below || (layout->stacked && shows_counts(layout, &row));
    double label_y = middle - (has_two_lines ? LINE_OFFSET : 0) + (is_total ? 4 : 0);
    double figures_y = middle + (figures_below ? LINE_OFFSET : 0) + (is_total ? 4 : 0);
    // A row's label is dim until the row is counted.
    text_draw_transformed(canvas, _(row.label), (struct vec){left, label_y},
                          (struct text_style){size, colour, ALIGN_LEFT, .max_width = room},
                          transform_of(1, lerp(0.4, 1, ease_out(age / 8.0))));
    if (age >= 0) {
        draw_figures(canvas, tally, layout, &row, figures_y, age,
                     (struct text_style){size + (is_total ? 8 : 0), colour, .align = ALIGN_RIGHT});
    }
}

static void draw_panel(const struct scene *scene, const struct canvas *canvas,
                       const struct tally *tally, int age) {
    struct layout layout = lay_out(tally, canvas->width);
    layout.panel.y += round((1 - ease_out(age / 18.0)) * CANVAS_HEIGHT);
    widget_panel(canvas, layout.panel, tally->colour);
    text_draw_transformed(
        canvas, tally->title ? tally->title : _("STAGE CLEAR"),
        (struct vec){canvas->width / 2, layout.panel.y + layout.title_height / 2 + 2},
        (struct text_style){64, COLOUR_YELLOW, .display = true,
                            .max_width = layout.panel.width - 2 * PADDING},
        transform_of(ease_pop((age - 10) / 14.0), 1));
    double top = layout.panel.y + layout.title_height;
    if (tally->players > 1) {
        for (int player = 0; player < tally->players; player++) {
            text_draw(
                canvas, scene->names[player],
                (struct vec){column_right(tally, &layout, player), top + 12},
                (struct text_style){TEXT_BODY, colour_of_player(player), .align = ALIGN_RIGHT});
        }
        top += HEADING_HEIGHT;
    }
    for (int row = 0; row <= tally->row_count; row++) {
        draw_row(canvas, tally, &layout, row, top + row * layout.row_height,
                 row_age(tally, row, age));
    }
}

void tally_draw(const struct scene *scene, const struct canvas *canvas, const struct tally *tally,
                int age) {
    struct rect box = rect_inset(lay_out(tally, canvas->width).panel, -8);
    for (int reader = 0; reader < facing_readers(canvas); reader++) {
        facing_push_copy(canvas, box, canvas_safe_area(canvas->width), reader);
        draw_panel(scene, canvas, tally, age);
        canvas_pop(canvas);
    }
}
