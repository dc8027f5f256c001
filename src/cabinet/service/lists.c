#include "cabinet/service/lists.h"

#include "cabinet/bookkeeping.h"
#include "gfx/ui/text.h"
#include "store/log_history.h"

enum {
    LOG_LABEL_BYTES = 30,
};

static void fill_screen(const struct service_menu *menu, GArray *rows) {
    const struct settings *settings = menu->configuration->settings;
    rows_add_setting(rows, N_("Rotation"), menu, &settings->display.rotation);
    rows_add_setting(rows, N_("Margin"), menu, &settings->display.margin);
    rows_add_setting(rows, N_("Flashes and shake"), menu, &settings->display.flashes);
    rows_add_setting(rows, N_("Frame rate and delay"), menu, &settings->display.frame_rate);
}

static void play_left(struct service_menu *menu) {
    mixer_play_effect(menu->configuration->mixer, "cabinet/coin", -1, 0);
}

static void play_right(struct service_menu *menu) {
    mixer_play_effect(menu->configuration->mixer, "cabinet/coin", 1, 5);
}

static void play_music(struct service_menu *menu) {
    mixer_play_tune(menu->configuration->mixer, "cabinet/menu");
}

static void fill_sound(const struct service_menu *menu, GArray *rows) {
    const struct settings *settings = menu->configuration->settings;
    rows_add_setting(rows, N_("Volume"), menu, &settings->audio.volume);
    rows_add_setting(rows, N_("Output"), menu, &settings->audio.device);
    rows_add_setting(rows, N_("Sound while idle"), menu, &settings->cabinet.attract_sound);
    rows_add(rows, N_("Test the left speaker"))->act = play_left;
    rows_add(rows, N_("Test the right speaker"))->act = play_right;
    rows_add(rows, N_("Play music"))->act = play_music;
}

static void add_notice(GArray *rows, const struct notice *notice) {
    struct row *row = rows_add(rows, "");
    text_copy(row->label, notice->title, sizeof(row->label));
    text_copy(row->note, notice->text, sizeof(row->note));
}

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

// The label is translated already, and has a %s for the game's title.
static void add_game_setting(GArray *rows, const char *label, const struct game *game,
                             const struct service_menu *menu, const void *field) {
    struct row *row = rows_add_setting(rows, "", menu, field);
    g_autoptr(GString) text = g_string_new(label);
    g_string_replace(text, "%s", _(game->title), 1);
    text_copy(row->label, text->str, sizeof(row->label));
}

static void fill_games(const struct service_menu *menu, GArray *rows) {
    const struct collection *collection = menu->configuration->collection;
    const struct settings *settings = collection->settings;
    rows_add_setting(rows, N_("Start at"), menu, &collection->menu.boot_into);
    rows_add_setting(rows, N_("Minutes before dimming"), menu, &settings->cabinet.dim_after);
    for (int i = 0; i < collection->game_count; i++) {
        const struct game *game = collection->games[i];
        const struct game_options *options = collection->options[i];
        add_game_setting(rows, _("%s: on the menu"), game, menu, &collection->menu.shown[i]);
        add_game_setting(rows, _("%s: rules"), game, menu, &options->rules);
        if (section_list_find_field(&settings->sections, &options->difficulty, &(int){0})) {
            add_game_setting(rows, _("%s: difficulty"), game, menu, &options->difficulty);
        }
    }
}

static void set_clock(struct service_menu *menu) {
    const int *date = menu->date;
    const struct host *host = menu->host;
    g_autoptr(GDateTime) time = g_date_time_new_local(
        date[DATE_YEAR], date[DATE_MONTH], date[DATE_DAY], date[DATE_HOUR], date[DATE_MINUTE], 0);
    if (!time) {
        menu->message = N_("There is no such day in that month.");
    } else if (host->set_time && host->set_time(g_date_time_to_unix(time))) {
        menu->message = N_("The clock is set.");
    } else {
        menu->message = N_("Here the clock is the computer's own to set.");
    }
}

static void fill_date(const struct service_menu *menu, GArray *rows) {
    for (enum date_part part = 0; part < DATE_PARTS; part++) {
        rows_add_date_part(rows, menu, part);
    }
    rows_add(rows, N_("Set the clock"))->act = set_clock;
}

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

static void fill_problems(const struct service_menu *menu, GArray *rows) {
    g_autoptr(GArray) notices = notices_list(menu->notices);
    for (guint i = 0; i < notices->len; i++) {
        add_notice(rows, &g_array_index(notices, struct notice, i));
    }
    if (notices->len == 0) {
        rows_add(rows, N_("Nothing is wrong."));
    }
}

static void fill_log(const struct service_menu *menu, GArray *rows) {
    g_auto(GStrv) lines = log_history_lines(menu->configuration->store);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, "\t", 2);
        const char *text = parts[0] && parts[1] ? parts[1] : *line;
        struct row *row = rows_add(rows, "");
        // The label has the start of the line, and the note has all of it.
        text_copy(row->label, text, LOG_LABEL_BYTES);
        text_copy(row->value, text == *line ? "" : parts[0], sizeof(row->value));
        text_copy(row->note, text, sizeof(row->note));
    }
}

static void fill_usb_drive(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    rows_add(rows, N_("Make a backup"))->page = PAGE_BACKUP;
    struct row *row = rows_add(rows, N_("Restore the latest backup"));
    row->page = PAGE_RESTORE;
    text_copy(row->note, _("Its scores join these, and its settings take over."),
              sizeof(row->note));
}

static void format_data(struct service_menu *menu) {
    menu->host->format_data();
    lists_open_main(menu);
}

static void clear_scores(struct service_menu *menu) {
    store_clear_scores(menu->configuration->store);
    lists_open_main(menu);
    menu->message = N_("The scores are cleared.");
}

static void factory_reset(struct service_menu *menu) {
    store_clear(menu->configuration->store, KIND_COUNT);
    store_clear(menu->configuration->store, KIND_LOG);
    configuration_reset(menu->configuration);
    clear_scores(menu);
    menu->message = N_("The cabinet is as new.");
}

static void power_off(struct service_menu *menu) {
    if (menu->host->power_off) {
        menu->host->power_off();
    }
    lists_open_main(menu);
}

// The first row asks and does nothing, so that a double press is harmless.
static void add_question(GArray *rows, const char *consequence, const char *answer,
                         void (*act)(struct service_menu *)) {
    const char *labels[] = {N_("Are you sure?"), answer};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        struct row *row = rows_add(rows, labels[i]);
        text_copy(row->note, _(consequence), sizeof(row->note));
        row->act = i > 0 ? act : NULL;
    }
}

static void fill_clear(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    add_question(rows, N_("Every score and replay will be lost."), N_("Yes, clear them"),
                 clear_scores);
}

static void fill_reset(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    add_question(rows, N_("Scores, credits, bookkeeping and all that was set here will be lost."),
                 N_("Yes, reset"), factory_reset);
}

static void fill_format(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    add_question(rows, N_("Everything on the data partition will be lost."), N_("Yes, format it"),
                 format_data);
}

static void fill_power(const struct service_menu *menu, GArray *rows) {
    const struct store *store = menu->configuration->store;
    const char *consequence = store_is_failing(store) ? store_status_text(store_status(store))
                                                      : N_("Scores and credits are kept.");
    add_question(rows, consequence, N_("Yes, power off"), power_off);
}

static void fill_main(const struct service_menu *menu, GArray *rows) {
    static const struct row_list lists[] = {
        {N_("Screen"), fill_screen, true},        {N_("Sound"), fill_sound, false},
        {N_("Prices"), fill_prices, false},       {N_("Games"), fill_games, false},
        {N_("Date and time"), fill_date, false},  {N_("Bookkeeping"), fill_bookkeeping, false},
        {N_("Problems"), fill_problems, false},   {N_("Log"), fill_log, false},
        {N_("USB stick"), fill_usb_drive, false}, {N_("Clear scores"), fill_clear, false},
        {N_("Factory reset"), fill_reset, false}, {N_("Format the data"), fill_format, false},
        {N_("Power off"), fill_power, false},
    };
    rows_add(rows, N_("Input test"))->page = PAGE_INPUT_TEST;
    rows_add(rows, N_("Set up controls"))->page = PAGE_WIZARD;
    // This label is in both languages, for someone who cannot read the one that is set.
    rows_add_setting(rows, "Language / 语言", menu,
                     &menu->configuration->settings->cabinet.language);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const struct host *host = menu->host;
        if ((lists[i].fill == fill_usb_drive && !host->mount_usb_drive) ||
            (lists[i].fill == fill_format && !host->format_data)) {
            continue;
        }
        struct row *row = rows_add(rows, lists[i].title);
        row->list = &lists[i];
        if (lists[i].fill == fill_problems) {
            g_autoptr(GArray) notices = notices_list(menu->notices);
            g_snprintf(row->value, sizeof(row->value), "%u", notices->len);
        }
    }
    text_copy(rows_add(rows, N_("Version"))->value, MARQUEE_VERSION, sizeof(MARQUEE_VERSION));
}

static const struct row_list main_list = {N_("SERVICE"), fill_main, false};

void lists_open(struct service_menu *menu, const struct row_list *list) {
    menu->list = list;
    menu->cursor = 0;
    menu->message = NULL;
}

void lists_open_main(struct service_menu *menu) {
    lists_open(menu, &main_list);
    menu->cursor = menu->main_cursor;
}

bool lists_main_is_open(const struct service_menu *menu) {
    return menu->list == &main_list;
}

GArray *lists_rows(const struct service_menu *menu) {
    GArray *rows = g_array_new(FALSE, TRUE, sizeof(struct row));
    menu->list->fill(menu, rows);
    rows_add(rows, lists_main_is_open(menu) ? N_("Back to the games") : N_("Back"))->goes_back =
        true;
    return rows;
}
