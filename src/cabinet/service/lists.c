#include "cabinet/service/lists.h"

#include "gfx/ui/text.h"

// Scripts count their way to a row, so the order is kept from one release to the next.
static const struct row_list *const main_rows[] = {
    &screen_list,           &sound_list,        &prices_list,      &outputs_list,  &games_list,
    &network_shortcut_list, &date_list,         &bookkeeping_list, &problems_list, &log_list,
    &usb_drive_list,        &clear_scores_list, &reset_list,       &format_list,   &power_list,
};

static void fill_main(const struct service_menu *menu, GArray *rows) {
    rows_add(rows, N_("Input test"))->page = PAGE_INPUT_TEST;
    rows_add(rows, N_("Set up controls"))->page = PAGE_WIZARD;
    // This label is in both languages, for someone who cannot read the one that is set.
    rows_add_setting(rows, "Language / 语言", menu,
                     &menu->configuration->settings->cabinet.language);
    for (int i = 0; i < COUNT_OF(main_rows); i++) {
        rows_add_list(rows, menu, main_rows[i]);
    }
    struct row *version = rows_add(rows, N_("Version"));
    text_copy(version->value, MARQUEE_VERSION, sizeof(version->value));
    rows_explain(version,
                 menu->host->updater ? N_("To update, see USB stick.") : update_notice_no_updater);
}

static const struct row_list main_list = {.title = N_("SERVICE"), .fill = fill_main};

// Opens a list in place of the open one, with the cursor on its first row.
static void open_list(struct service_menu *menu, const struct row_list *list) {
    menu->list = list;
    menu->cursor = 0;
    menu->message = NULL;
}

void lists_open_main(struct service_menu *menu) {
    open_list(menu, &main_list);
    menu->cursor = menu->main_cursor;
    menu->depth = 0;
}

void lists_enter(struct service_menu *menu, const struct row_list *list) {
    g_assert(menu->depth < COUNT_OF(menu->parents));
    menu->parents[menu->depth++] = (struct list_place){menu->list, menu->cursor};
    open_list(menu, list);
}

void lists_go_back(struct service_menu *menu) {
    if (menu->depth == 0) {
        lists_open_main(menu);
        return;
    }
    struct list_place parent = menu->parents[--menu->depth];
    open_list(menu, parent.list);
    menu->cursor = parent.cursor;
}

bool lists_main_is_open(const struct service_menu *menu) {
    return menu->list == &main_list;
}

GArray *lists_rows(const struct service_menu *menu) {
    GArray *rows = g_array_new(FALSE, TRUE, sizeof(struct row));
    menu->list->fill(menu, rows);
    rows_add(rows, lists_main_is_open(menu) ? N_("Back to the games") : N_("Back"))->goes_back =
        true;
    return rows;
}
