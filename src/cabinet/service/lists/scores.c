// This list removes scores.
#include "cabinet/service/lists.h"

static void clear_scores(struct service_menu *menu) {
    store_clear_scores(menu->configuration->store);
    lists_open_main(menu);
    menu->message = N_("The scores are cleared.");
}

static void fill_clear(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    rows_add_question(rows, N_("Every score and replay will be lost."), N_("Yes, clear them"),
                      clear_scores);
}

const struct row_list clear_scores_list = {.title = N_("Clear scores"), .fill = fill_clear};
