// The service menu: moving through its lists, and their picture.
#include "cabinet/service/rows.h"
#include "cabinet/service/test_pattern.h"
#include "cabinet/widgets/hall.h"
#include "cabinet/widgets/hints.h"
#include "gfx/sprite/paint.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    IDLE_LIMIT = 3 * 60 * TICKS_PER_SECOND,
    ARROW_ROOM = 22,
};

struct layout {
    struct rect rows, note;
    int first, shown;
    double pitch;
    bool two_lines; // the value goes under the label
};

static struct layout lay_out(double width, const struct service *service, int count) {
    struct rect inside = page_sheet_inside(width);
    bool tall = canvas_shape(width) == SHAPE_TALL;
    if (service->list->on_test_pattern) {
        inside = rect_around((struct vec){width / 2, 370}, fmin(inside.width - 30, 520),
                             tall ? 430 : 340);
    }
    struct layout layout = {.pitch = tall ? 55 : 43, .two_lines = tall};
    double note = tall && !service->list->on_test_pattern ? 118 : tall ? 90 : 62;
    int room = (int)((inside.height - note - 2 * ARROW_ROOM) / layout.pitch);
    layout.shown = MIN(room, count);
    layout.first = clamp_int(service->cursor - layout.shown / 2, 0, count - layout.shown);
    layout.rows =
        (struct rect){inside.x, inside.y + ARROW_ROOM, inside.width, layout.shown * layout.pitch};
    layout.note = (struct rect){inside.x, inside.y + inside.height - note, inside.width, note};
    return layout;
}

static void open_service(struct cabinet *cabinet) {
    struct service *service = cabinet->memory;
    const struct host *host = &cabinet->setup.host;

    cabinet->idle_ticks = 0;
    rows_open(cabinet, service, &service_main_list);

    g_autoptr(GDateTime) now = host->now() ? g_date_time_new_from_unix_local(host->now())
                                           : g_date_time_new_local(2026, 1, 1, 12, 0, 0);
    g_date_time_get_ymd(now, &service->date[DATE_YEAR], &service->date[DATE_MONTH],
                        &service->date[DATE_DAY]);
    service->date[DATE_HOUR] = g_date_time_get_hour(now);
    service->date[DATE_MINUTE] = g_date_time_get_minute(now);

    g_auto(GStrv) found = host->sound_outputs ? host->sound_outputs() : g_new0(char *, 1);
    g_autoptr(GStrvBuilder) outputs = g_strv_builder_new();
    g_strv_builder_add(outputs, "auto");
    for (char **output = found; *output; output++) {
        g_strv_builder_add(outputs, *output);
    }
    service->sound_outputs = g_strv_builder_end(outputs);
    mixer_play_tune(cabinet->setup.mixer, NULL);
}

static void close_service(struct cabinet *cabinet) {
    g_strfreev(((struct service *)cabinet->memory)->sound_outputs);
}

static void choose(struct cabinet *cabinet, struct service *service, const struct row *row) {
    if (service->list == &service_main_list) {
        cabinet->service_row = service->cursor;
    }
    if (row->list) {
        rows_open(cabinet, service, row->list);
    } else if (row->page) {
        page_open(cabinet, row->page);
    } else if (row->act) {
        row->act(cabinet, service);
    }
}

// A tap chooses a row, turning a value down on the left half; above or below the rows it scrolls.
static struct nav nav_of_tap(struct service *service, const struct layout *layout, struct vec tap) {
    if (!rect_contains(layout->rows, tap)) {
        return (struct nav){.pressed = tap.y < layout->rows.y ? HELD_UP : HELD_DOWN};
    }
    service->cursor = layout->first + (int)((tap.y - layout->rows.y) / layout->pitch);
    return (struct nav){.pressed =
                            HELD_BUTTON1 | (tap.x < rect_centre(layout->rows).x ? HELD_LEFT : 0)};
}

static void step_service(struct cabinet *cabinet) {
    struct service *service = cabinet->memory;
    g_autoptr(GArray) rows = rows_of(cabinet, service);
    int count = (int)rows->len;
    struct nav nav = cabinet->nav;
    service->cursor = MIN(service->cursor, count - 1);
    if (nav.tapped) {
        struct layout layout = lay_out(cabinet->width, service, count);
        nav = nav_of_tap(service, &layout, nav.tap);
    }
    int step = !!(nav.pressed & HELD_DOWN) - !!(nav.pressed & HELD_UP);
    service->cursor = (service->cursor + step + count) % count;
    service->message = nav.pressed ? NULL : service->message;
    const struct row *row = &g_array_index(rows, struct row, service->cursor);
    int turn = nav.pressed & HELD_LEFT ? -1 : nav.pressed & HELD_RIGHT || nav_confirms(&nav);
    choices_describe(&cabinet->choices, row->label);
    if (cabinet->idle_ticks > IDLE_LIMIT) {
        gestures_leave_service(cabinet);
    } else if (step || (turn && rows_turn(cabinet, service, row, turn))) {
        page_sound(cabinet, "cabinet/move");
    } else if (nav_confirms(&nav)) {
        choose(cabinet, service, row);
    } else if (nav_goes_back(&nav)) {
        g_array_index(rows, struct row, count - 1).act(cabinet, service);
    }
}

static void draw_row(const struct canvas *canvas, const struct row *row, struct rect box, bool lit,
                     bool two_lines) {
    if (lit) {
        widget_pill(canvas, rect_inset(box, 2), COLOUR_YELLOW);
    }
    bool turns = row->section || row->number;
    g_autofree char *value = lit && turns
                                 ? g_strdup_printf("← %s →", row->value)
                                 : g_strdup(row->list && !row->value[0] ? "…" : row->value);
    double width = box.width - 40;
    bool stacked =
        two_lines &&
        text_width(row->label, TEXT_SMALL + 1) + text_width(value, TEXT_SMALL + 1) + 16 > width;
    double y = rect_centre(box).y - 2;
    struct text_style style = {.size = two_lines ? TEXT_SMALL + 1 : TEXT_BODY,
                               .colour = lit ? COLOUR_INK : COLOUR_TEXT,
                               .align = ALIGN_LEFT,
                               .max_width = stacked || !value[0] ? width : width * 0.8,
                               .bare = lit};
    text_draw(canvas, row->label, (struct vec){box.x + 20, y - 12 * stacked}, style);
    bool set_here = row->section && row->section->origins[row->row] == ORIGIN_PANEL;
    style.colour = lit ? COLOUR_INK : set_here ? COLOUR_PLAYER1 : COLOUR_MUTED;
    style.align = ALIGN_RIGHT;
    style.max_width =
        stacked ? width : fmax(width - text_width(row->label, style.size) - 16, width * 0.2);
    text_draw(canvas, value, (struct vec){box.x + 20 + width, y + 13 * stacked}, style);
}

static void draw_service(const struct cabinet *cabinet, const struct canvas *canvas) {
    struct service *service = cabinet->memory;
    g_autoptr(GArray) rows = rows_of(cabinet, service);
    int count = (int)rows->len;
    struct layout layout = lay_out(canvas->width, service, count);
    if (service->list->on_test_pattern) {
        test_pattern_draw(canvas);
        struct rect panel = {layout.rows.x, layout.rows.y, layout.rows.width,
                             layout.note.y + layout.note.height - layout.rows.y};
        widget_panel(canvas, rect_inset(panel, -10), COLOUR_PLAYER1);
    } else {
        hall_draw(canvas, 0);
        page_draw_sheet(canvas, _(service->list->title), COLOUR_PLAYER1);
        hints_draw_footer(cabinet, canvas, hints_for_lists, false);
    }
    const struct row *list = (const struct row *)(void *)rows->data;
    for (int i = 0; i < layout.shown; i++) {
        struct rect box = {layout.rows.x, layout.rows.y + i * layout.pitch, layout.rows.width,
                           layout.pitch};
        canvas_fill(canvas, box, COLOUR_EDGE, (layout.first + i) % 2 ? 0 : 0.18);
        draw_row(canvas, &list[layout.first + i], box, layout.first + i == service->cursor,
                 layout.two_lines);
    }
    struct text_style small = {.size = TEXT_SMALL, .colour = COLOUR_PLAYER1};
    if (layout.first > 0) {
        text_draw(canvas, "↑", (struct vec){canvas->width / 2, layout.rows.y - 10}, small);
    }
    if (layout.first + layout.shown < count) {
        text_draw(canvas, "↓",
                  (struct vec){canvas->width / 2, layout.rows.y + layout.rows.height + 12}, small);
    }
    small.colour = service->message ? COLOUR_YELLOW : COLOUR_MUTED;
    text_draw_wrapped(
        canvas, service->message ? _(service->message) : list[MIN(service->cursor, count - 1)].note,
        layout.note, small);
}

const struct page service_page = {"service",
                                  "service",
                                  true,
                                  sizeof(struct service),
                                  open_service,
                                  close_service,
                                  .step = step_service,
                                  .draw = draw_service};
