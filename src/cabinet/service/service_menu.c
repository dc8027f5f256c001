// This page is the service menu. It moves through the lists in lists/, and draws them.
#include "cabinet/access/ways_in.h"
#include "cabinet/machine/clock.h"
#include "cabinet/service/lists.h"
#include "cabinet/service/lists/access.h"
#include "cabinet/service/test_pattern.h"
#include "cabinet/widgets/sheet.h"
#include "cabinet/widgets/skyline.h"
#include "cabinet/widgets/tab.h"
#include "gfx/palette.h"
#include "gfx/ui/text.h"
#include "gfx/ui/widgets.h"

enum {
    ARROW_ROOM = 22,
};

struct layout {
    struct rect rows, note;
    int first, shown;
    double pitch;
    bool two_lines; // A row has room for its value under its label.
};

static struct layout lay_out(double width, const struct service_menu *menu, int count) {
    struct rect inside = sheet_inside(width);
    bool tall = canvas_shape(width) == SHAPE_TALL;
    if (menu->list->on_test_pattern) {
        inside = rect_around((struct vec){width / 2, 370}, fmin(inside.width - 30, 520),
                             tall ? 430 : 340);
    }
    struct layout layout = {.pitch = tall ? 55 : 43, .two_lines = tall};
    double note = tall && !menu->list->on_test_pattern ? 118 : tall ? 90 : 62;
    note *= menu->list->has_long_notes ? 1.5 : 1;
    int room = (int)((inside.height - note - 2 * ARROW_ROOM) / layout.pitch);
    layout.shown = MIN(room, count);
    layout.first = clamp_int(menu->cursor - layout.shown / 2, 0, count - layout.shown);
    layout.rows =
        (struct rect){inside.x, inside.y + ARROW_ROOM, inside.width, layout.shown * layout.pitch};
    layout.note = (struct rect){inside.x, inside.y + inside.height - note, inside.width, note};
    return layout;
}

static void read_clock(struct service_menu *menu) {
    const struct store *store = menu->configuration->store;
    g_autoptr(GDateTime) now = clock_now(menu->host, store);
    if (!now) {
        // The latest booked day is the nearest guess to start from.
        GDate date = day_to_date(MAX(clock_latest_day(store), day_parse("2026-01-01")));
        now = g_date_time_new_local(g_date_get_year(&date), g_date_get_month(&date),
                                    g_date_get_day(&date), 12, 0, 0);
    }
    g_date_time_get_ymd(now, &menu->date[DATE_YEAR], &menu->date[DATE_MONTH],
                        &menu->date[DATE_DAY]);
    menu->date[DATE_HOUR] = g_date_time_get_hour(now);
    menu->date[DATE_MINUTE] = g_date_time_get_minute(now);
}

static void find_sound_outputs(struct service_menu *menu) {
    g_auto(GStrv) found =
        menu->host->sound_outputs ? menu->host->sound_outputs() : g_new0(char *, 1);
    g_autoptr(GStrvBuilder) outputs = g_strv_builder_new();
    g_strv_builder_add(outputs, "auto");
    for (char **output = found; *output; output++) {
        g_strv_builder_add(outputs, *output);
    }
    g_strfreev(menu->sound_outputs);
    menu->sound_outputs = g_strv_builder_end(outputs);
}

static void start_at_main_list(struct service_menu *menu) {
    menu->row_label[0] = '\0';
    lists_open_main(menu);
    read_clock(menu);
    find_sound_outputs(menu);
    player_input_reset_idle(menu->input);
    mixer_play_tune(menu->configuration->mixer, NULL);
}

static struct transition open_service_menu(void *memory, const struct page_setup *setup) {
    struct service_menu *menu = memory;
    *menu = (struct service_menu){
        .configuration = setup->configuration,
        .host = setup->host,
        .notices = setup->notices,
        .credits = setup->credits,
        .input = setup->input,
        .outputs = setup->outputs,
        .link = setup->link,
    };
    start_at_main_list(menu);
    return update_notice_is_unread(&menu->notices->update) ? PUSH_PAGE(PAGE_UPDATE) : STAY_ON_PAGE;
}

static void close_service_menu(void *memory) {
    struct service_menu *menu = memory;
    player_input_reset_idle(menu->input);
    g_strfreev(menu->sound_outputs);
}

static struct transition resume_service_menu(void *memory, enum page_id popped) {
    struct service_menu *menu = memory;
    player_input_reset_idle(menu->input);
    if (menu->list->resume) {
        menu->list->resume(menu);
    } else if (popped != PAGE_TEXT_ENTRY && popped != PAGE_TAKINGS && popped != PAGE_DOCTOR) {
        start_at_main_list(menu);
    }
    if (popped == PAGE_RESTORE && menu->had_way_in && !ways_in_has_any(menu->configuration)) {
        access_recover(menu);
    }
    return STAY_ON_PAGE;
}

static struct transition go_back(struct service_menu *menu) {
    if (lists_main_is_open(menu)) {
        return POP_PAGE;
    }
    lists_go_back(menu);
    return STAY_ON_PAGE;
}

static struct transition choose(struct service_menu *menu, const struct row *row) {
    if (lists_main_is_open(menu)) {
        menu->main_cursor = menu->cursor;
    }
    if (row->goes_back) {
        return go_back(menu);
    }
    if (row->page != PAGE_NONE) {
        menu->had_way_in = ways_in_has_any(menu->configuration);
        return PUSH_PAGE(row->page,
                         .text_entry = {menu->row_label, row->section, row->index, row->example});
    }
    menu->chosen = row->index;
    if (row->list) {
        lists_enter(menu, row->list);
    } else if (row->act) {
        row->act(menu);
    }
    return STAY_ON_PAGE;
}

// Returns the presses that a tap stands for. A tap on a row moves the cursor there and chooses it,
// and on the row's left half it turns a value down. A tap above or below the rows scrolls.
static struct nav nav_of_tap(struct service_menu *menu, const struct layout *layout,
                             struct vec tap) {
    if (!rect_contains(layout->rows, tap)) {
        return (struct nav){.pressed = tap.y < layout->rows.y ? HELD_UP : HELD_DOWN};
    }
    menu->cursor = layout->first + (int)((tap.y - layout->rows.y) / layout->pitch);
    return (struct nav){.pressed =
                            HELD_BUTTON1 | (tap.x < rect_centre(layout->rows).x ? HELD_LEFT : 0)};
}

static struct transition step_service_menu(void *memory, const struct page_context *context) {
    struct service_menu *menu = memory;
    g_autoptr(GArray) rows = lists_rows(menu);
    int count = (int)rows->len;
    struct nav nav = context->input->nav;
    menu->cursor = MIN(menu->cursor, count - 1);
    if (nav.tapped) {
        struct layout layout = lay_out(context->input->canvas_width, menu, count);
        nav = nav_of_tap(menu, &layout, nav.tap);
    }
    int step = presses_down(nav.pressed);
    int turn = nav.pressed & HELD_LEFT ? -1 : nav.pressed & HELD_RIGHT || nav_confirms(&nav);
    menu->cursor = (menu->cursor + step + count) % count;
    menu->message = nav.pressed ? NULL : menu->message;
    const struct row *row = &g_array_index(rows, struct row, menu->cursor);
    text_copy(menu->row_label, row->label, sizeof(menu->row_label));

    if (context->input->idle_ticks > OWNER_IDLE_TICKS) {
        return POP_PAGE;
    }
    if (step) {
        page_play_sound(context->mixer, "cabinet/move");
    } else if (turn && row->turn) {
        row->turn(menu, row, turn);
        page_play_sound(context->mixer, "cabinet/move");
    } else if (nav_confirms(&nav)) {
        return choose(menu, row);
    } else if (nav_goes_back(&nav)) {
        return go_back(menu);
    }
    return STAY_ON_PAGE;
}

static void draw_row(const struct canvas *canvas, const struct row *row, struct rect box,
                     bool selected, bool two_lines) {
    g_autofree char *value = selected && row->turn
                                 ? g_strdup_printf("← %s →", row->value)
                                 : g_strdup(row->list && !row->value[0] ? "…" : row->value);
    double width = box.width - 40;
    bool stacked =
        two_lines &&
        text_width(row->label, TEXT_SMALL + 1) + text_width(value, TEXT_SMALL + 1) + 16 > width;
    // The round ends of a pill would cut into two lines.
    if (selected && stacked) {
        tab_draw_slab(canvas, rect_inset(box, -1), COLOUR_YELLOW, 1);
    } else if (selected) {
        widget_pill(canvas, rect_inset(box, 2), COLOUR_YELLOW);
    }
    double y = rect_centre(box).y - 2;
    struct text_style style = {.size = two_lines ? TEXT_SMALL + 1 : TEXT_BODY,
                               .colour = selected ? COLOUR_INK : COLOUR_TEXT,
                               .align = ALIGN_LEFT,
                               .max_width = stacked || !value[0] ? width : width * 0.8,
                               .bare = selected};
    text_draw(canvas, row->label, (struct vec){box.x + 20, y - 12 * stacked}, style);
    bool set_here = row->section && row->section->origins[row->index] == ORIGIN_PANEL;
    style.colour = selected ? COLOUR_INK : set_here ? COLOUR_PLAYER1 : COLOUR_MUTED;
    style.align = ALIGN_RIGHT;
    style.max_width =
        stacked ? width : fmax(width - text_width(row->label, style.size) - 16, width * 0.2);
    text_draw(canvas, value, (struct vec){box.x + 20 + width, y + 13 * stacked}, style);
}

static void draw_service_menu(const void *memory, const struct page_context *context,
                              const struct canvas *canvas) {
    const struct service_menu *menu = memory;
    g_autoptr(GArray) rows = lists_rows(menu);
    int count = (int)rows->len;
    struct layout layout = lay_out(canvas->width, menu, count);
    if (menu->list->on_test_pattern) {
        test_pattern_draw(canvas);
        struct rect panel = {layout.rows.x, layout.rows.y, layout.rows.width,
                             layout.note.y + layout.note.height - layout.rows.y};
        widget_panel(canvas, rect_inset(panel, -10), COLOUR_PLAYER1);
    } else {
        skyline_draw(canvas, 0);
        sheet_draw(canvas, _(menu->list->title), COLOUR_PLAYER1);
        page_draw_footer(context, canvas, footer_list_hints);
    }
    const struct row *list = (const struct row *)(void *)rows->data;
    for (int i = 0; i < layout.shown; i++) {
        struct rect box = {layout.rows.x, layout.rows.y + i * layout.pitch, layout.rows.width,
                           layout.pitch};
        canvas_fill(canvas, box, COLOUR_EDGE, (layout.first + i) % 2 ? 0 : 0.18);
        draw_row(canvas, &list[layout.first + i], box, layout.first + i == menu->cursor,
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
    small.colour = menu->message ? COLOUR_YELLOW : COLOUR_MUTED;
    text_draw_wrapped(canvas,
                      menu->message ? _(menu->message) : list[MIN(menu->cursor, count - 1)].note,
                      layout.note, small);
}

static struct page_status service_menu_status(const void *memory) {
    const struct service_menu *menu = memory;
    return (struct page_status){.row = menu->row_label[0] ? menu->row_label : NULL};
}

const struct page service_menu_page = {
    .screen = "service",
    .name = "service",
    .fades_in = true,
    .is_for_owner = true,
    .memory_size = sizeof(struct service_menu),
    .open = open_service_menu,
    .close = close_service_menu,
    .resume = resume_service_menu,
    .step = step_service_menu,
    .draw = draw_service_menu,
    .status = service_menu_status,
};
