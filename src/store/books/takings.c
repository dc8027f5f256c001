#include "store/books/takings.h"

#include <string.h>

#include "base/csv.h"
#include "base/log.h"
#include "store/books/books.h"

enum {
    GAME_ID_LIMIT = 31
};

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

GArray *takings_ledger(const struct contents *contents) {
    GArray *undated = ledger_create();
    add_undated(undated, contents, WHOLE_CABINET);
    g_auto(GStrv) games = books_games(contents);
    for (char **game = games; *game; game++) {
        add_undated(undated, contents, *game);
    }
    return g_array_append_vals(undated, contents->ledger->data, contents->ledger->len);
}

json_t *takings_list_ledger(const GArray *ledger) {
    json_t *rows = json_array();
    add_days(rows, ledger);
    return rows;
}

json_t *takings_list(const struct contents *contents) {
    g_autoptr(GArray) ledger = takings_ledger(contents);
    return takings_list_ledger(ledger);
}

json_t *takings_pack(const GArray *ledger) {
    json_t *rows = takings_list_ledger(ledger);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *values = json_array();
        for (const char *const *column = takings_columns; *column; column++) {
            json_array_append(values, json_object_get(json_array_get(rows, i), *column));
        }
        json_array_set_new(rows, i, values);
    }
    return rows;
}

static bool is_game_id(const char *text) {
    size_t length = text ? strspn(text, G_CSET_a_2_z G_CSET_DIGITS "_-") : 0;
    return length > 0 && length <= GAME_ID_LIMIT && !text[length];
}

static bool unpack_row(const json_t *row, GArray *ledger) {
    const json_t *date = json_array_get(row, 0);
    const json_t *game = json_array_get(row, 1);
    int day = day_parse(json_string_value(date));
    if ((day == NO_DAY && !json_is_null(date)) ||
        !(json_is_null(game) || is_game_id(json_string_value(game)))) {
        return false;
    }
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const json_t *value = json_array_get(row, 2 + figure);
        json_int_t amount = json_integer_value(value);
        if (!json_is_integer(value) || amount < 0 || amount > G_MAXINT) {
            return false;
        }
        if (json_is_string(game)) {
            ledger_add(ledger, day, json_string_value(game), figure, (int)amount);
        }
        if (figure == FIGURE_COINS) {
            ledger_add(ledger, day, WHOLE_CABINET, figure, (int)amount);
        }
    }
    return true;
}

GArray *takings_unpack(const json_t *rows) {
    g_autoptr(GArray) ledger = ledger_create();
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (!unpack_row(json_array_get(rows, i), ledger)) {
            return NULL;
        }
    }
    return json_is_array(rows) ? g_steal_pointer(&ledger) : NULL;
}

GHashTable *takings_create_table(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
}

void takings_take_away(GArray *ledger, GHashTable *table) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, table);
    for (void *other; g_hash_table_iter_next(&each, NULL, &other);) {
        ledger_add_all(ledger, other, -1);
    }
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
