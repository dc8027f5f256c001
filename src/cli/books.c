// `marquee books` prints the takings.
#include "store/books/books.h"

#include <stdlib.h>

#include "base/log.h"
#include "cli/common/table.h"
#include "store/books/takings.h"

// The store has the name as it was when the cabinet last ran.
static void print_name(const struct store *store) {
    const char *name = store_get(store, KIND_MENU_SETTING, "cabinet.name");
    name = name ? name : store_get(store, KIND_FILE_SETTING, "cabinet.name");
    if (name && name[0]) {
        printf("%s\n\n", name);
    }
}

static void print_summary(const struct store *store) {
    struct totals ever = books_totals(store, WHOLE_CABINET, SPAN_EVER);
    struct totals period = books_totals(store, WHOLE_CABINET, SPAN_PERIOD);
    g_autofree char *start = day_format(books_period_start(store));
    int average = books_average_seconds(&ever);
    printf("\ncoins this period: %d%s%s\n", period.figures[FIGURE_COINS], start ? ", since " : "",
           start ? start : "");
    printf("service credits: %d this period, %d in all\n", period.service_credits,
           ever.service_credits);
    printf("average game: %d:%02d\n", average / 60, average % 60);
}

static void print_books(const struct arguments *arguments, const struct store *store,
                        const char *folder) {
    bool is_for_people =
        !arguments_get(arguments, "json", NULL) && !arguments_get(arguments, "csv", NULL);
    json_t *rows = takings_list(store_contents(store));
    if (json_array_size(rows) == 0) {
        log_line("there are no takings yet in %s", folder);
    }
    if (is_for_people) {
        print_name(store);
    }
    table_print(arguments, rows, takings_columns);
    if (is_for_people && (json_array_size(rows) > 0 ||
                          books_totals(store, WHOLE_CABINET, SPAN_EVER).service_credits > 0)) {
        print_summary(store);
    }
    json_decref(rows);
}

static int show_books(const struct arguments *arguments) {
    if (!table_check_flags(arguments)) {
        return EXIT_WRONG_CALL;
    }
    g_autofree char *folder = arguments_data_folder(arguments);
    struct store *store = store_open(folder, false);
    bool was_read = !store_is_failing(store);
    if (was_read) {
        print_books(arguments, store, folder);
    }
    store_close(store);
    return was_read ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command books_command = {
    .name = "books",
    .summary = "Print the takings, by day and game.",
    .flags = {{"data", "DIR", "The cabinet's data folder; ~/.local/share/marquee by default."},
              {"json", NULL, "One line of JSON for each day and game."},
              {"csv", NULL, "A table for a spreadsheet."}},
    .run = show_books,
};
