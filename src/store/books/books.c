#include "store/books/books.h"

#include <string.h>

// These are keys of counts. The games' totals are "FIGURE.GAME", and all the coins are "coins".
#define JOINS "joins"
#define SERVICE_CREDITS "service_credits"
// With this before it, a total's key names the part of it that is older than the period.
#define BEFORE_PERIOD "before_period."

// These are keys of KIND_CABINET. The id of a cabinet whose books were restored follows the second.
#define PERIOD_START "period_start"
#define HAS_BOOKS_OF "has_books_of."
#define UNKNOWN_CABINET "unknown"

static char *total_key(const char *name, const char *game) {
    return g_strconcat(name, game[0] ? "." : "", game, NULL);
}

static void add_to_total(struct store *store, const char *name, const char *game, int amount) {
    if (amount > 0) {
        g_autofree char *key = total_key(name, game);
        store_add_count(store, key, amount);
    }
}

static void add(struct store *store, int day, const char *game, enum figure figure, int amount) {
    add_to_total(store, figure_names[figure], game, amount);
    if (day != NO_DAY && amount > 0) {
        store_add_to_ledger(store, day, game, figure, amount);
    }
}

static void add_on_receipt(struct store *store, struct receipt *receipt, int day,
                           enum figure figure, int amount) {
    add(store, day, receipt->game, figure, amount);
    int i = 0;
    while (i < receipt->count && receipt->entries[i].day != day) {
        i++;
    }
    if (i < RECEIPT_DAYS) {
        receipt->count = MAX(receipt->count, i + 1);
        receipt->entries[i].day = day;
        receipt->entries[i].figures[figure] += amount;
    }
}

static void add_unspent_coins(struct store *store, int day, int coins) {
    if (coins > 0) {
        g_autofree char *date = day_format(day);
        g_autofree char *key = g_strconcat(COUNT_UNSPENT_COINS, date, NULL);
        store_add_count(store, key, coins);
    }
}

void books_add_coin(struct store *store, int day, bool buys_credit) {
    add(store, day, WHOLE_CABINET, FIGURE_COINS, 1);
    add_unspent_coins(store, day, buys_credit);
}

struct receipt books_add_purchase(struct store *store, int day, const char *game,
                                  enum purchase purchase) {
    struct receipt receipt = {.game = g_intern_string(game), .purchase = purchase};
    add_on_receipt(store, &receipt, day,
                   purchase == PURCHASE_CONTINUE ? FIGURE_CONTINUES : FIGURE_PLAYS, 1);
    add_to_total(store, JOINS, game, purchase == PURCHASE_JOIN);
    return receipt;
}

void books_add_seconds(struct store *store, int day, const char *game, int seconds,
                       struct receipt *receipt) {
    if (g_strcmp0(receipt->game, game) == 0) {
        add_on_receipt(store, receipt, day, FIGURE_SECONDS, seconds);
    } else {
        add(store, day, game, FIGURE_SECONDS, seconds);
    }
}

// A period may have begun since the purchase, and then must not start below 0.
static void take_from_total(struct store *store, const char *name, const char *game, int amount) {
    if (amount > 0) {
        g_autofree char *key = total_key(name, game);
        g_autofree char *before = g_strconcat(BEFORE_PERIOD, key, NULL);
        store_add_count(store, key, -amount);
        if (store_count(store, before) > store_count(store, key)) {
            store_add_count(store, before, store_count(store, key) - store_count(store, before));
        }
    }
}

void books_cancel(struct store *store, const struct receipt *receipt) {
    for (int i = 0; i < receipt->count; i++) {
        const struct ledger_entry *entry = &receipt->entries[i];
        for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
            take_from_total(store, figure_names[figure], receipt->game, entry->figures[figure]);
            if (entry->day != NO_DAY) {
                store_add_to_ledger(store, entry->day, receipt->game, figure,
                                    -entry->figures[figure]);
            }
        }
        add_unspent_coins(store, entry->day, entry->figures[FIGURE_COINS]);
    }
    take_from_total(store, JOINS, receipt->game, receipt->purchase == PURCHASE_JOIN);
}

void books_add_service_credit(struct store *store) {
    store_add_count(store, SERVICE_CREDITS, 1);
}

int books_unspent_coins(const struct store *store) {
    g_auto(GStrv) keys = store_keys(store, KIND_COUNT);
    int64_t coins = 0;
    for (char **key = keys; *key; key++) {
        coins += g_str_has_prefix(*key, COUNT_UNSPENT_COINS) ? store_count(store, *key) : 0;
    }
    return (int)MIN(coins, G_MAXINT);
}

void books_give_coins(struct store *store, struct receipt *receipt, int coins) {
    g_auto(GStrv) keys = store_keys(store, KIND_COUNT);
    for (char **key = keys; *key && coins > 0; key++) {
        if (g_str_has_prefix(*key, COUNT_UNSPENT_COINS)) {
            int taken = MIN(coins, store_count(store, *key));
            add_on_receipt(store, receipt, day_parse(*key + strlen(COUNT_UNSPENT_COINS)),
                           FIGURE_COINS, taken);
            coins -= taken;
            store_add_count(store, *key, -taken);
            if (store_count(store, *key) == 0) {
                store_set(store, KIND_COUNT, *key, NULL);
            }
        }
    }
}

static int total_over(const struct store *store, const char *name, const char *game,
                      enum span span) {
    g_autofree char *key = total_key(name, game);
    g_autofree char *before = g_strconcat(BEFORE_PERIOD, key, NULL);
    int total = store_count(store, key) - (span == SPAN_PERIOD ? store_count(store, before) : 0);
    return MAX(total, 0);
}

static void add_game(struct totals *sum, const struct store *store, const char *game,
                     enum span span) {
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
        int value = sum->figures[figure] + total_over(store, figure_names[figure], game, span);
        sum->figures[figure] = MIN(value, G_MAXINT / 2);
    }
    sum->joins = MIN(sum->joins + total_over(store, JOINS, game, span), G_MAXINT / 2);
}

struct totals books_totals(const struct store *store, const char *game, enum span span) {
    struct totals totals = {0};
    if (game[0]) {
        add_game(&totals, store, game, span);
        return totals;
    }
    g_auto(GStrv) games = books_games(store_contents(store));
    for (char **each = games; *each; each++) {
        add_game(&totals, store, *each, span);
    }
    totals.figures[FIGURE_COINS] = total_over(store, figure_names[FIGURE_COINS], game, span);
    totals.service_credits = total_over(store, SERVICE_CREDITS, game, span);
    return totals;
}

int books_average_seconds(const struct totals *totals) {
    int games = totals->figures[FIGURE_PLAYS] - totals->joins + totals->figures[FIGURE_CONTINUES];
    return games > 0 ? (totals->figures[FIGURE_SECONDS] + games / 2) / games : 0;
}

// Returns the game that a key is a total of, WHOLE_CABINET, or NULL if it is not a total with this
// name.
static const char *game_in_key(const char *key, const char *name) {
    const char *rest = g_str_has_prefix(key, name) ? key + strlen(name) : NULL;
    return !rest || !rest[0] ? rest : rest[0] == '.' ? rest + 1 : NULL;
}

static const char *game_of_figure(const char *key) {
    const char *game = NULL;
    for (enum figure figure = 0; figure < FIGURE_COUNT && !game; figure++) {
        game = game_in_key(key, figure_names[figure]);
    }
    return game;
}

bool books_is_total(const char *key) {
    return game_of_figure(key) || game_in_key(key, JOINS) || strcmp(key, SERVICE_CREDITS) == 0;
}

void books_reset_period(struct store *store, int day) {
    g_auto(GStrv) keys = store_keys(store, KIND_COUNT);
    for (char **key = keys; *key; key++) {
        if (books_is_total(*key)) {
            g_autofree char *before = g_strconcat(BEFORE_PERIOD, *key, NULL);
            store_add_count(store, before, store_count(store, *key) - store_count(store, before));
        }
    }
    g_autofree char *date = day_format(day);
    store_set(store, KIND_CABINET, PERIOD_START, date);
}

int books_period_start(const struct store *store) {
    return day_parse(store_get(store, KIND_CABINET, PERIOD_START));
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

char **books_games(const struct contents *contents) {
    GPtrArray *games = g_ptr_array_new();
    g_auto(GStrv) keys = contents_keys(contents, KIND_COUNT);
    for (char **key = keys; *key; key++) {
        const char *game = game_of_figure(*key);
        if (game && game[0] && !g_ptr_array_find_with_equal_func(games, game, g_str_equal, NULL)) {
            g_ptr_array_add(games, g_strdup(game));
        }
    }
    g_ptr_array_sort(games, compare_texts);
    g_ptr_array_add(games, NULL);
    return (char **)g_ptr_array_free(games, FALSE);
}

int books_total(const struct contents *contents, const char *game, enum figure figure) {
    g_autofree char *key = total_key(figure_names[figure], game);
    return contents_count(contents, key);
}

int books_undated(const struct contents *contents, const char *game, enum figure figure) {
    int64_t rest = books_total(contents, game, figure);
    const char *interned = g_intern_string(game);
    for (guint i = 0; i < contents->ledger->len; i++) {
        const struct ledger_entry *entry = &g_array_index(contents->ledger, struct ledger_entry, i);
        rest -= entry->game == interned ? entry->figures[figure] : 0;
    }
    return (int)MAX(rest, 0);
}

// Lists the keys of HAS_BOOKS_OF for every cabinet whose books are in these, including their own.
static GPtrArray *list_sources(const struct contents *contents, const char *own_id) {
    GPtrArray *sources = g_ptr_array_new_with_free_func(g_free);
    if (own_id) {
        g_ptr_array_add(sources, g_strconcat(HAS_BOOKS_OF, own_id, NULL));
    }
    g_auto(GStrv) keys = contents_keys(contents, KIND_CABINET);
    for (char **key = keys; *key; key++) {
        if (g_str_has_prefix(*key, HAS_BOOKS_OF)) {
            g_ptr_array_add(sources, g_strdup(*key));
        }
    }
    return sources;
}

// Notes whose books the store now has. Returns true if it may have had some of them before.
static bool note_sources(struct store *store, const struct contents *backup) {
    const char *id = contents_get(backup, KIND_CABINET, CABINET_ID);
    g_autoptr(GPtrArray) theirs = list_sources(backup, id ? id : UNKNOWN_CABINET);
    g_autoptr(GPtrArray) ours =
        list_sources(store_contents(store), store_get(store, KIND_CABINET, CABINET_ID));
    bool overlaps = false;
    for (guint i = 0; i < theirs->len; i++) {
        overlaps |= g_ptr_array_find_with_equal_func(ours, theirs->pdata[i], g_str_equal, NULL);
        store_set(store, KIND_CABINET, theirs->pdata[i], "yes");
    }
    return overlaps || store_get(store, KIND_CABINET, HAS_BOOKS_OF UNKNOWN_CABINET);
}

static void restore_undated(struct store *store, const struct contents *backup,
                            const struct contents *common, const char *game) {
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
        add(store, NO_DAY, game, figure,
            books_undated(backup, game, figure) - books_undated(common, game, figure));
    }
}

static void restore_days(struct store *store, const struct contents *backup,
                         const struct contents *common) {
    g_autoptr(GArray) missing = ledger_subtract(backup->ledger, common->ledger);
    for (guint i = 0; i < missing->len; i++) {
        const struct ledger_entry *entry = &g_array_index(missing, struct ledger_entry, i);
        for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
            add(store, entry->day, entry->game, figure, entry->figures[figure]);
        }
    }
}

void books_restore(struct store *store, const struct contents *backup) {
    // The store takes whatever the backup has beyond `common`.
    g_autoptr(contents_auto) common =
        note_sources(store, backup) ? contents_copy(store_contents(store)) : contents_create();
    restore_days(store, backup, common);
    restore_undated(store, backup, common, WHOLE_CABINET);
    g_auto(GStrv) games = books_games(backup);
    for (char **game = games; *game; game++) {
        restore_undated(store, backup, common, *game);
    }
    g_auto(GStrv) keys = contents_keys(backup, KIND_COUNT);
    for (char **key = keys; *key; key++) {
        int missing = contents_count(backup, *key) - contents_count(common, *key);
        bool has_no_days = books_is_total(*key) && !game_of_figure(*key);
        if (missing > 0 && (has_no_days || g_str_has_prefix(*key, BEFORE_PERIOD))) {
            store_add_count(store, *key, missing);
        }
    }
    if (books_period_start(store) == NO_DAY) {
        store_set(store, KIND_CABINET, PERIOD_START,
                  contents_get(backup, KIND_CABINET, PERIOD_START));
    }
}

void books_note_source(struct store *store, const char *id) {
    g_autofree char *key = g_strconcat(HAS_BOOKS_OF, id, NULL);
    store_set(store, KIND_CABINET, key, "yes");
}
