// This list turns the cabinet off.
#include "cabinet/service/lists.h"

static void power_off(struct service_menu *menu) {
    if (menu->host->power_off) {
        menu->host->power_off();
    }
    lists_open_main(menu);
}

static void fill_power(const struct service_menu *menu, GArray *rows) {
    const struct store *store = menu->configuration->store;
    const char *consequence = store_is_failing(store) ? store_status_text(store_status(store))
                                                      : N_("Scores and credits are kept.");
    rows_add_question(rows, consequence, N_("Yes, power off"), power_off);
}

const struct row_list power_list = {.title = N_("Power off"), .fill = fill_power};
