// These lists take the cabinet back to how it came.
#include "cabinet/service/lists.h"

static void factory_reset(struct service_menu *menu) {
    credits_factory_reset(menu->credits);
    store_clear(menu->configuration->store, KIND_LOG);
    configuration_reset(menu->configuration);
    store_clear_scores(menu->configuration->store);
    lists_open_main(menu);
    menu->message = N_("The cabinet is as new.");
}

static void fill_reset(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    rows_add_question(rows,
                      N_("Scores, credits, bookkeeping and all that was set here will be lost."),
                      N_("Yes, reset"), factory_reset);
}

const struct row_list reset_list = {.title = N_("Factory reset"), .fill = fill_reset};

static void format_data(struct service_menu *menu) {
    menu->host->format_data();
    lists_open_main(menu);
}

static void fill_format(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    rows_add_question(rows, N_("Everything on the data partition will be lost."),
                      N_("Yes, format it"), format_data);
}

static bool can_format(const struct service_menu *menu) {
    return menu->host->format_data;
}

const struct row_list format_list = {
    .title = N_("Format the data"), .fill = fill_format, .is_offered = can_format};
