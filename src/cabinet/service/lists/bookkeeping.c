// This list shows the books.
#include "cabinet/bookkeeping.h"
#include "cabinet/service/lists.h"

static void add_figure(GArray *rows, const char *label, int figure) {
    struct row *row = rows_add(rows, label);
    g_snprintf(row->value, sizeof(row->value), "%d", figure);
}

static void fill_bookkeeping(const struct service_menu *menu, GArray *rows) {
    const struct store *store = menu->configuration->store;
    add_figure(rows, N_("Coins"), bookkeeping_coins(store));
    add_figure(rows, N_("Credits"), credits_count(menu->credits));
    for (const struct game *const *game = menu->configuration->collection->games; *game; game++) {
        int seconds = bookkeeping_seconds(store, (*game)->id);
        struct row *row = rows_add(rows, (*game)->title);
        g_snprintf(row->value, sizeof(row->value), _("plays: %d   time: %d:%02d:%02d"),
                   bookkeeping_plays(store, (*game)->id), seconds / 3600, seconds / 60 % 60,
                   seconds % 60);
    }
}

const struct row_list bookkeeping_list = {.title = N_("Bookkeeping"), .fill = fill_bookkeeping};
