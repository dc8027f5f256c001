// `marquee venue` syncs a cabinet with its venue once, or prints the takings of all its cabinets.
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "cabinet/venue/referee.h"
#include "cli/common/cabinet_store.h"
#include "cli/common/table.h"
#include "config/settings_file.h"
#include "platform/net/mqtt.h"
#include "platform/system/machine.h"
#include "venue/venue_books.h"

enum {
    // A venue that is flooded with replays must not keep the command running for ever.
    CHECKING_SECONDS = 120,
};

static int report_failure(const struct settings *settings, enum venue_state state) {
    struct endpoint broker = venue_settings_broker(&settings->venue);
    if (broker.host[0]) {
        log_line("%s:%d: %s", broker.host, broker.port, venue_state_text(state));
    } else {
        log_line("%s", venue_state_text(state));
    }
    return EXIT_FAILURE;
}

static char **list_problems(const struct problems *problems) {
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    for (int i = 0; i < problems->count; i++) {
        g_autofree char *file = g_filename_display_basename(problems->list[i].file);
        g_autofree char *text = g_strdup_printf("%s: %.300s", file, problems->list[i].cause);
        g_autofree char *valid = g_utf8_make_valid(text, -1);
        g_strv_builder_add(texts, valid);
    }
    return g_strv_builder_end(texts);
}

static void print_summary(const struct venue *venue) {
    struct venue_status status = venue_status(venue);
    printf("cabinets: %d\nscores in the venue's top tens: %u\n", status.cabinets,
           venue_top_tens(venue)->len);
    if (status.refused_scores > 0) {
        printf("scores that failed their replays: %d\n", status.refused_scores);
    }
    if (status.unchecked_scores > 0) {
        printf("scores whose replays are still to be played: %d\n", status.unchecked_scores);
    }
}

// Returns the exit status, unless it sets `*has_twin`.
static int sync_once(const struct collection *collection, const struct venue_setup *setup,
                     const struct store *store, bool *has_twin) {
    // A name from the service menu is newer than the file's, as it is in a running cabinet.
    const char *name = store_get(store, KIND_MENU_SETTING, "cabinet.name");
    struct venue_report report = {
        contents_copy(store_contents(store)),
        g_strdup(name ? name : collection->settings->cabinet.name),
        list_problems(&collection->problems),
        .clock_is_set = machine_now() != 0,
    };
    struct venue *venue = venue_create(setup, &report);
    venue_report_clear(&report);
    if (!venue) {
        return report_failure(collection->settings, VENUE_NO_STORE);
    }
    bool is_up = venue_connect(venue) && venue_send_all(venue);
    int64_t deadline = g_get_monotonic_time() + CHECKING_SECONDS * G_TIME_SPAN_SECOND;
    for (bool is_busy = is_up; is_busy && !venue_has_twin(venue);) {
        is_busy = venue_step(venue) && g_get_monotonic_time() < deadline;
    }
    *has_twin = venue_has_twin(venue);
    int status = EXIT_FAILURE;
    if (!venue_send_all(venue)) {
        report_failure(collection->settings, setup->broker->state);
    } else if (!*has_twin && venue_save(venue)) {
        print_summary(venue);
        status = EXIT_SUCCESS;
    }
    venue_destroy(venue);
    return status;
}

static int sync_cabinet(const struct arguments *arguments, const struct collection *collection,
                        struct broker *broker) {
    g_autofree char *folder = arguments_data_folder(arguments);
    struct store *store = cabinet_store_open(folder);
    struct referee *referee = referee_create(games);
    struct venue_setup setup = {&collection->settings->venue, broker, referee, folder,
                                .sequence = &(int64_t){0}};
    int status = EXIT_FAILURE;
    bool has_twin = false;
    if (!store_is_failing(store)) {
        identity_begin_session(store);
    }
    if (!store_is_failing(store) && store_flush(store)) {
        status = sync_once(collection, &setup, store, &has_twin);
    } else if (store_status(store) == STORE_IN_USE) {
        log_line("a cabinet that is running syncs by itself");
    }
    if (has_twin) {
        identity_renew(store);
        status = store_flush(store) ? sync_once(collection, &setup, store, &has_twin) : status;
    }
    referee_destroy(referee);
    store_close(store);
    return status;
}

static int print_books(const struct arguments *arguments, const struct settings *settings,
                       struct broker *broker) {
    static const char *const columns[] = {"cabinet", "date",      "game",    "coins",
                                          "plays",   "continues", "seconds", NULL};
    struct venue_books *books = venue_books_create(settings->venue.name);
    bool was_read = venue_books_fetch(books, broker);
    if (was_read) {
        json_t *rows = venue_books_list(books);
        if (venue_books_refused(books) > 0) {
            log_line("forged or damaged messages that are left out: %d; a cabinet sends its own "
                     "again when it next syncs",
                     venue_books_refused(books));
        } else if (json_array_size(rows) == 0) {
            log_line("the venue has no takings yet");
        }
        table_print(arguments, rows, columns);
        json_decref(rows);
    }
    venue_books_destroy(books);
    return was_read ? EXIT_SUCCESS : report_failure(settings, broker->state);
}

static bool check_call(const struct arguments *arguments, bool is_sync) {
    const char *action = arguments_operand(arguments);
    if (!is_sync && strcmp(action, "books") != 0) {
        return arguments_refuse(arguments, "give sync or books, not \"%s\"", action);
    }
    if (is_sync &&
        (arguments_get(arguments, "json", NULL) || arguments_get(arguments, "csv", NULL))) {
        return arguments_refuse(arguments, "--json and --csv are for books");
    }
    return table_check_flags(arguments);
}

// The owner's maps and fighters play no part here, and opening them would take most of the time.
static struct collection *read_settings(const struct arguments *arguments) {
    struct collection *collection = collection_create(games);
    g_autofree char *usual = command_default_config_path();
    collection->path = g_strdup(arguments_get(arguments, "config", usual));
    if (!settings_file_read(&collection->settings->sections, collection->path,
                            &collection->problems)) {
        problems_add(&collection->problems, collection->path, 0, "there is no such file");
    }
    problems_print(&collection->problems);
    return collection;
}

static int run_venue(const struct arguments *arguments) {
    bool is_sync = strcmp(arguments_operand(arguments), "sync") == 0;
    if (!check_call(arguments, is_sync)) {
        return EXIT_WRONG_CALL;
    }
    struct collection *collection = read_settings(arguments);
    const struct settings *settings = collection->settings;
    enum venue_state state = mqtt_state_of_settings(settings);
    int status = EXIT_FAILURE;
    if (state == VENUE_CONNECTING) {
        struct broker *broker = mqtt_create(&settings->venue, collection->path);
        status = is_sync ? sync_cabinet(arguments, collection, broker)
                         : print_books(arguments, settings, broker);
        mqtt_destroy(broker);
    } else {
        report_failure(settings, state);
    }
    collection_close(collection);
    return status;
}

const struct command venue_command = {
    .name = "venue",
    .operand = "sync|books",
    .summary = "Sync with the venue's broker once, or print every cabinet's takings.",
    .details =
        "sync sends what the venue lacks, takes what it has, and exits. The exit status is 1\n"
        "if the broker is out of reach. `marquee scores --venue` then prints the top tens.",
    .flags = {{"config", "FILE", "The settings; ~/.config/marquee/marquee.ini by default."},
              {"data", "DIR", "For sync, the data folder; ~/.local/share/marquee by default."},
              {"json", NULL, "For books, one line of JSON for each cabinet, day and game."},
              {"csv", NULL, "For books, a table for a spreadsheet."}},
    .run = run_venue,
};
