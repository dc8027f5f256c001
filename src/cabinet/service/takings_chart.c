// This page is a chart of the last 30 days, with a bar for each day and a colour for each game.
#include "cabinet/machine/clock.h"
#include "cabinet/page.h"
#include "cabinet/widgets/palette.h"
#include "cabinet/widgets/sheet.h"
#include "cabinet/widgets/skyline.h"
#include "engine/collection.h"
#include "gfx/palette.h"
#include "gfx/ui/ease.h"
#include "gfx/ui/text.h"
#include "store/books/books.h"

enum {
    DAYS = 30,
    GROW_TICKS = 18,
    LINE_HEIGHT = 29,
};

struct chart {
    const struct collection *collection;
    const struct store *store;
    int last_day;  // It is NO_DAY if no day is known.
    bool is_today; // The last day is today, and not only the last that was booked.
    int selected;  // This counts the bars from the left.
    enum figure figure;
    char row[16]; // The selected day, for the state line.
};

// This is one day's bar. The part after the games' is what no game of the collection has.
struct bar {
    int64_t parts[GAME_LIMIT + 1];
    int64_t total;
};

struct layout {
    struct rect inside, plot, legend;
    int columns;
    bool is_tall;
};

static int day_of(const struct chart *chart, int index) {
    return MAX(chart->last_day - (DAYS - 1) + index, 1);
}

static struct bar bar_of(const struct chart *chart, int index) {
    const GArray *ledger = store_contents(chart->store)->ledger;
    int day = day_of(chart, index);
    int count = chart->collection->game_count;
    struct bar bar = {0};
    for (int i = 0; i < count; i++) {
        bar.parts[i] =
            ledger_get(ledger, day, chart->collection->games[i]->id).figures[chart->figure];
        bar.total += bar.parts[i];
    }
    bar.parts[count] =
        MAX(ledger_get(ledger, day, WHOLE_CABINET).figures[chart->figure] - bar.total, 0);
    bar.total += bar.parts[count];
    return bar;
}

static int64_t sum_of(const struct chart *chart) {
    int64_t sum = 0;
    for (int i = 0; i < DAYS; i++) {
        sum += bar_of(chart, i).total;
    }
    return sum;
}

// Returns the value at the top of the chart. Half of it is a round number too.
static int64_t top_of(const struct chart *chart) {
    static const int steps[] = {4, 6, 8, 10, 12, 16, 20, 30};
    int64_t highest = 0;
    for (int i = 0; i < DAYS; i++) {
        highest = MAX(highest, bar_of(chart, i).total);
    }
    for (int64_t scale = 1;; scale *= 10) {
        for (int i = 0; i < COUNT_OF(steps); i++) {
            if (steps[i] * scale >= highest) {
                return steps[i] * scale;
            }
        }
    }
}

static struct layout lay_out(const struct chart *chart, double canvas_width) {
    struct rect inside = sheet_inside(canvas_width);
    bool is_tall = canvas_shape(canvas_width) == SHAPE_TALL;
    int columns = is_tall ? 1 : 3;
    int lines = 1 + (chart->collection->game_count + columns) / columns;
    double legend = lines * (is_tall ? LINE_HEIGHT - 2 : LINE_HEIGHT + 4);
    g_autofree char *top = g_strdup_printf("%" G_GINT64_FORMAT, top_of(chart));
    double axis = text_width(top, TEXT_SMALL) + 12;
    double above = is_tall ? 78 : 62;
    return (struct layout){
        .inside = inside,
        .plot = {inside.x + axis, inside.y + above, inside.width - axis - 4,
                 inside.height - above - legend - 46},
        .legend = {inside.x + 6, inside.y + inside.height - legend, inside.width - 12, legend},
        .columns = columns,
        .is_tall = is_tall};
}

static void select_day(struct chart *chart, int index) {
    chart->selected = clamp_int(index, 0, DAYS - 1);
    g_autofree char *date = day_format(chart->last_day ? day_of(chart, chart->selected) : NO_DAY);
    text_copy(chart->row, date ? date : "", sizeof(chart->row));
}

static struct transition open_chart(void *memory, const struct page_setup *setup) {
    struct chart *chart = memory;
    const GArray *ledger = store_contents(setup->store)->ledger;
    *chart = (struct chart){.collection = setup->collection,
                            .store = setup->store,
                            .last_day = clock_today(setup->host, setup->store),
                            .figure = FIGURE_COINS};
    chart->is_today = chart->last_day != NO_DAY;
    if (!chart->is_today && ledger->len > 0) {
        chart->last_day = g_array_index(ledger, struct ledger_entry, ledger->len - 1).day;
    }
    if (credits_are_free(setup->credits) && sum_of(chart) == 0) {
        chart->figure = FIGURE_PLAYS;
    }
    select_day(chart, DAYS - 1);
    return STAY_ON_PAGE;
}

static struct transition step_chart(void *memory, const struct page_context *context) {
    struct chart *chart = memory;
    const struct nav *nav = &context->input->nav;
    struct rect plot = lay_out(chart, context->input->canvas_width).plot;
    int step = presses_across(nav->pressed);
    if (nav->tapped && chart->last_day != NO_DAY && rect_contains(plot, nav->tap)) {
        select_day(chart, (int)((nav->tap.x - plot.x) / plot.width * DAYS));
    } else if (nav->tapped || nav_confirms(nav) || nav_goes_back(nav) ||
               context->input->idle_ticks > OWNER_IDLE_TICKS) {
        return POP_PAGE;
    } else if (step) {
        select_day(chart, chart->selected + step);
    } else if (nav->pressed & (HELD_UP | HELD_DOWN)) {
        chart->figure = chart->figure == FIGURE_COINS ? FIGURE_PLAYS : FIGURE_COINS;
    } else {
        return STAY_ON_PAGE;
    }
    page_play_sound(context->mixer, "cabinet/move");
    return STAY_ON_PAGE;
}

static uint32_t colour_of(const struct chart *chart, int part) {
    static const uint32_t colours[] = {CHART_PINK, CHART_AMBER, CHART_VIOLET, CHART_GREEN,
                                       CHART_BLUE, CHART_RUST,  CHART_TEAL};
    return part < chart->collection->game_count ? colours[part % COUNT_OF(colours)] : CHART_NO_GAME;
}

static char *describe_amount(const struct chart *chart, int64_t amount) {
    return g_strdup_printf(chart->figure == FIGURE_COINS ? _("coins: %d") : _("plays: %d"),
                           (int)MIN(amount, G_MAXINT));
}

static void draw_summary(const struct chart *chart, const struct canvas *canvas,
                         const struct layout *layout) {
    struct rect inside = layout->inside;
    g_autofree char *sum = describe_amount(chart, sum_of(chart));
    struct vec at = {layout->is_tall ? rect_centre(inside).x : inside.x, inside.y + 18};
    text_draw(canvas, sum, at,
              (struct text_style){.size = 36,
                                  .colour = COLOUR_YELLOW,
                                  .align = layout->is_tall ? ALIGN_CENTRE : ALIGN_LEFT});
    const char *aside = !chart->is_today                ? _("The clock is not set")
                        : chart->figure == FIGURE_COINS ? _("↑ ↓ show plays")
                                                        : _("↑ ↓ show coins");
    at = layout->is_tall ? (struct vec){at.x, at.y + 33} : (struct vec){at.x + inside.width, at.y};
    text_draw(canvas, aside, at,
              (struct text_style){.size = TEXT_SMALL,
                                  .colour = chart->is_today ? COLOUR_MUTED : COLOUR_WARNING,
                                  .align = layout->is_tall ? ALIGN_CENTRE : ALIGN_RIGHT});
}

static struct rect column_of(struct rect plot, int index) {
    double pitch = plot.width / DAYS;
    return (struct rect){plot.x + index * pitch, plot.y, pitch, plot.height};
}

// Weekends are shaded, and Mondays have their dates.
static void draw_axes(const struct chart *chart, const struct canvas *canvas,
                      const struct layout *layout) {
    struct rect plot = layout->plot;
    struct text_style style = {.size = TEXT_SMALL, .colour = COLOUR_MUTED};
    canvas_fill(canvas, plot, COLOUR_INK, 0.45);
    for (int i = 0; i < DAYS; i++) {
        GDate date = day_to_date(day_of(chart, i));
        GDateWeekday weekday = g_date_get_weekday(&date);
        struct rect column = column_of(plot, i);
        double x = rect_centre(column).x;
        if (weekday >= G_DATE_SATURDAY) {
            canvas_fill(canvas, column, COLOUR_EDGE, 0.28);
        } else if (weekday == G_DATE_MONDAY) {
            g_autofree char *full = day_format(day_of(chart, i));
            const char *label = full + (layout->is_tall ? sizeof("YYYY-MM") : sizeof("YYYY"));
            double last = plot.x + plot.width - text_width(label, TEXT_SMALL) / 2;
            canvas_fill(canvas, (struct rect){x - 1, plot.y + plot.height, 2, 7}, COLOUR_MUTED, 1);
            text_draw(canvas, label, (struct vec){fmin(x, last), plot.y + plot.height + 22}, style);
        }
    }
    style.align = ALIGN_RIGHT;
    for (int line = 0; line <= 2; line++) {
        double y = plot.y + plot.height * (2 - line) / 2;
        g_autofree char *label = g_strdup_printf("%" G_GINT64_FORMAT, top_of(chart) * line / 2);
        canvas_fill(canvas, (struct rect){plot.x, y, plot.width, 2}, COLOUR_MUTED,
                    line == 0 ? 1 : 0.25);
        text_draw(canvas, label, (struct vec){plot.x - 8, y}, style);
    }
}

static void draw_bars(const struct chart *chart, const struct canvas *canvas, struct rect plot,
                      int age) {
    struct rect lit = column_of(plot, chart->selected);
    double x = rect_centre(lit).x;
    struct vec pointer[] = {{x - 8, plot.y - 12}, {x + 8, plot.y - 12}, {x, plot.y - 1}};
    canvas_fill(canvas, lit, COLOUR_YELLOW, 0.25);
    canvas_fill_polygon(canvas, pointer, COUNT_OF(pointer), COLOUR_YELLOW, 1);
    double unit = plot.height / (double)top_of(chart);
    for (int i = 0; i < DAYS; i++) {
        struct bar bar = bar_of(chart, i);
        struct rect column = column_of(plot, i);
        double grown = ease_in_out(CLAMP((age - i / 2.0) / GROW_TICKS, 0, 1));
        struct rect piece = {column.x + column.width * 0.14, plot.y + plot.height,
                             column.width * 0.72, 0};
        for (int part = 0; part <= chart->collection->game_count; part++) {
            piece.height = (double)bar.parts[part] * unit * grown;
            piece.y -= piece.height;
            if (piece.height > 0) {
                struct rect shade = {piece.x + piece.width * 0.7, piece.y, piece.width * 0.3,
                                     piece.height};
                canvas_fill(canvas, piece, colour_of(chart, part), 1);
                canvas_fill(canvas, shade, COLOUR_SHADE, 0.25);
            }
        }
    }
}

// The legend has the selected day's figures.
static void draw_legend(const struct chart *chart, const struct canvas *canvas,
                        const struct layout *layout) {
    static const char *const weekdays[] = {N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"),
                                           N_("Fri"), N_("Sat"), N_("Sun")};
    struct rect box = layout->legend;
    struct bar bar = bar_of(chart, chart->selected);
    int count = chart->collection->game_count;
    int lines = 1 + (count + layout->columns) / layout->columns;
    double pitch = box.height / lines;
    double gap = 110;
    double width = (box.width + gap) / layout->columns - gap;
    GDate date = day_to_date(day_of(chart, chart->selected));
    g_autofree char *day =
        g_strdup_printf("%s %s", _(weekdays[g_date_get_weekday(&date) - 1]), chart->row);
    g_autofree char *total = layout->is_tall ? g_strdup_printf("%" G_GINT64_FORMAT, bar.total)
                                             : describe_amount(chart, bar.total);
    struct text_style left = {
        .size = layout->is_tall ? TEXT_SMALL : 28, .colour = COLOUR_YELLOW, .align = ALIGN_LEFT};
    struct text_style right = left;
    right.align = ALIGN_RIGHT;
    text_draw(canvas, day, (struct vec){box.x, box.y + pitch / 2 - 2}, left);
    text_draw(canvas, total, (struct vec){box.x + box.width, box.y + pitch / 2 - 2}, right);
    left.size = right.size = TEXT_SMALL;
    for (int part = 0; part < count + (chart->figure == FIGURE_COINS); part++) {
        int line = 1 + part / layout->columns;
        struct vec at = {box.x + part % layout->columns * (width + gap),
                         box.y + (line + 0.5) * pitch};
        g_autofree char *amount = g_strdup_printf("%" G_GINT64_FORMAT, bar.parts[part]);
        left.colour = right.colour = bar.parts[part] ? COLOUR_TEXT : COLOUR_MUTED;
        left.max_width = width - 34 - text_width(amount, TEXT_SMALL);
        canvas_fill(canvas, (struct rect){at.x, at.y - 9, 18, 18}, colour_of(chart, part), 1);
        text_draw(canvas, part < count ? _(chart->collection->games[part]->title) : _("No game"),
                  (struct vec){at.x + 26, at.y}, left);
        text_draw(canvas, amount, (struct vec){at.x + width, at.y}, right);
    }
}

static void draw_chart(const void *memory, const struct page_context *context,
                       const struct canvas *canvas) {
    const struct chart *chart = memory;
    skyline_draw(canvas, 0);
    struct rect inside = sheet_draw(canvas, _("Last 30 days"), COLOUR_PLAYER1);
    if (chart->last_day == NO_DAY) {
        text_draw_wrapped(
            canvas,
            _("The clock is not set, so takings and scores get no date. Set it under Date and "
              "time."),
            inside, (struct text_style){.size = TEXT_BODY, .colour = COLOUR_TEXT});
        page_draw_footer(context, canvas, (struct hint[]){{N_("Back"), CONTROL_BUTTON1}, {0}});
        return;
    }
    struct layout layout = lay_out(chart, canvas->width);
    draw_summary(chart, canvas, &layout);
    draw_axes(chart, canvas, &layout);
    draw_bars(chart, canvas, layout.plot, context->age);
    draw_legend(chart, canvas, &layout);
    page_draw_footer(
        context, canvas,
        (struct hint[]){{N_("Day"), CONTROL_LEFT}, {N_("Back"), CONTROL_BUTTON1}, {0}});
}

static struct page_status chart_status(const void *memory) {
    const struct chart *chart = memory;
    return (struct page_status){.row = chart->row[0] ? chart->row : NULL};
}

const struct page takings_page = {
    .screen = "service",
    .name = "takings",
    .fades_in = true,
    .is_for_owner = true,
    .memory_size = sizeof(struct chart),
    .open = open_chart,
    .step = step_chart,
    .draw = draw_chart,
    .status = chart_status,
};
