#include "store/books/takings.h"

#include <string.h>

#include "base/csv.h"
#include "base/log.h"
#include "store/books/books.h"

const char *const takings_columns[] = {"date",      "game",    "coins", "plays",
                                       "continues", "seconds", NULL};

static void add_row(json_t *rows, const struct ledger_entry *entry) {
    if (memcmp(entry->figures, (int[FIGURE_COUNT]){0}, sizeof(entry->figures)) == 0) {
        return;
    }
    g_autofree char *date = day_format(entry->day);
    json_t *row =
        json_pack("{s:s?, s:s?}", "date", date, "game", entry->game[0] ? entry->game : NULL);
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
        json_object_set_new(row, figure_names[figure], json_integer(entry->figures[figure]));
    }
    json_array_append_new(rows, row);
}

// The games share the day's coins, and cannot have more between them. They could claim more after
// another cabinet's books were restored over the same day.
static void add_days(json_t *rows, const GArray *ledger) {
    for (guint i = 0; i < ledger->len;) {
        int day = g_array_index(ledger, struct ledger_entry, i).day;
        struct ledger_entry left = ledger_get(ledger, day, WHOLE_CABINET);
        for (; i < ledger->len && g_array_index(ledger, struct ledger_entry, i).day == day; i++) {
            struct ledger_entry entry = g_array_index(ledger, struct ledger_entry, i);
            if (entry.game[0]) {
                int *coins = &entry.figures[FIGURE_COINS];
                *coins = MIN(*coins, left.figures[FIGURE_COINS]);
                left.figures[FIGURE_COINS] -= *coins;
                add_row(rows, &entry);
            }
        }
        add_row(rows, &left);
    }
}

static void add_undated(GArray *ledger, const struct contents *contents, const char *game) {
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
        ledger_add(ledger, NO_DAY, game, figure, books_undated(contents, game, figure));
    }
}

json_t *takings_list(const struct contents *contents) {
    g_autoptr(GArray) undated = ledger_create();
    add_undated(undated, contents, WHOLE_CABINET);
    g_auto(GStrv) games = books_games(contents);
    for (char **game = games; *game; game++) {
        add_undated(undated, contents, *game);
    }
    json_t *rows = json_array();
    add_days(rows, undated);
    add_days(rows, contents->ledger);
    return rows;
}

// No earlier file is replaced, since it may be another cabinet's.
static char *unused_name(const char *folder) {
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("marquee-books-%d.csv", number);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&name);
        }
    }
}

char *takings_write_csv(const struct contents *contents, const char *cabinet, const char *folder) {
    static const char *const columns[] = {"date",      "game",    "coins",   "plays",
                                          "continues", "seconds", "cabinet", NULL};
    json_t *rows = takings_list(contents);
    for (size_t i = 0; cabinet && i < json_array_size(rows); i++) {
        json_object_set_new(json_array_get(rows, i), "cabinet", json_string(cabinet));
    }
    g_autofree char *csv = csv_format(rows, columns);
    json_decref(rows);
    g_autofree char *name = unused_name(folder);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, csv, -1, &error)) {
        log_line("%s", error->message);
        return NULL;
    }
    return g_steal_pointer(&name);
}
