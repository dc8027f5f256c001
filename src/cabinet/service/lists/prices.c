// This list says what a game costs.
#include "cabinet/service/lists.h"

static void fill_prices(const struct service_menu *menu, GArray *rows) {
    const struct settings *settings = menu->configuration->settings;
    rows_add_setting(rows, N_("Free play"), menu, &settings->cabinet.free_play);
    rows_add_setting(rows, N_("Coins to pay"), menu, &settings->cabinet.coins_per_credit);
    rows_add_setting(rows, N_("Credits they buy"), menu, &settings->cabinet.credits_per_coin);
    rows_add_setting(rows, N_("Anyone may set up controls"), menu, &settings->cabinet.wizard);
    rows_add_setting(rows, N_("Start + 1 opens this menu"), menu, &settings->cabinet.service_chord);
    if (configuration_has_unsafe_coin(menu->configuration)) {
        rows_add(rows, N_("Warning: check the coin switch"))->page = PAGE_WIZARD;
    }
}

const struct row_list prices_list = {.title = N_("Prices"), .fill = fill_prices};
