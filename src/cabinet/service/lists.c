// What is on each list of the service menu.
#include "cabinet/notices.h"
#include "cabinet/service/rows.h"
#include "gfx/ui/text.h"
#include "store/log_history.h"
#include "store/saved_mappings.h"
#include "store/saved_settings.h"

enum {
    LOG_LABEL_BYTES = 30,
};

static void fill_screen(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)service;
    rows_add_setting(rows, N_("Rotation"), cabinet->settings, &cabinet->settings->display.rotation);
    rows_add_setting(rows, N_("Margin"), cabinet->settings, &cabinet->settings->display.margin);
    rows_add_setting(rows, N_("Flashes and shake"), cabinet->settings,
                     &cabinet->settings->display.flashes);
    rows_add_setting(rows, N_("Frame rate and delay"), cabinet->settings,
                     &cabinet->settings->display.frame_rate);
}

static void play_left(struct cabinet *cabinet, struct service *service) {
    (void)service;
    mixer_play_effect(cabinet->setup.mixer, "cabinet/coin", -1, 0);
}

static void play_right(struct cabinet *cabinet, struct service *service) {
    (void)service;
    mixer_play_effect(cabinet->setup.mixer, "cabinet/coin", 1, 5);
}

static void play_music(struct cabinet *cabinet, struct service *service) {
    (void)service;
    mixer_play_tune(cabinet->setup.mixer, "cabinet/menu");
}

static void fill_sound(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)service;
    rows_add_setting(rows, N_("Volume"), cabinet->settings, &cabinet->settings->audio.volume);
    rows_add_setting(rows, N_("Output"), cabinet->settings, &cabinet->settings->audio.device);
    rows_add_setting(rows, N_("Sound while idle"), cabinet->settings,
                     &cabinet->settings->cabinet.attract_sound);
    rows_add(rows, N_("Test the left speaker"))->act = play_left;
    rows_add(rows, N_("Test the right speaker"))->act = play_right;
    rows_add(rows, N_("Play music"))->act = play_music;
}

static void add_notice(GArray *rows, const struct notice *notice) {
    struct row *row = rows_add(rows, "");
    text_copy(row->label, notice->title, sizeof(row->label));
    text_copy(row->note, notice->text, sizeof(row->note));
}

static void fill_prices(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)service;
    rows_add_setting(rows, N_("Free play"), cabinet->settings,
                     &cabinet->settings->cabinet.free_play);
    rows_add_setting(rows, N_("Coins to pay"), cabinet->settings,
                     &cabinet->settings->cabinet.coins_per_credit);
    rows_add_setting(rows, N_("Credits they buy"), cabinet->settings,
                     &cabinet->settings->cabinet.credits_per_coin);
    rows_add_setting(rows, N_("Anyone may set up controls"), cabinet->settings,
                     &cabinet->settings->cabinet.wizard);
    rows_add_setting(rows, N_("Start + 1 opens this menu"), cabinet->settings,
                     &cabinet->settings->cabinet.service_chord);
    if (notices_coin_is_unsafe(cabinet)) {
        rows_add(rows, N_("Warning: check the coin switch"))->page = &wizard_page;
    }
}

static void add_game_setting(GArray *rows, const char *format, const struct game *game,
                             const struct settings *settings, const void *field) {
    struct row *row = rows_add_setting(rows, "", settings, field);
    g_auto(GStrv) halves = g_strsplit(format, "%s", 2);
    g_autofree char *label = g_strjoinv(_(game->title), halves);
    text_copy(row->label, label, sizeof(row->label));
}

static void fill_games(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)service;
    rows_add_setting(rows, N_("Start at"), cabinet->settings,
                     &cabinet->setup.collection->menu.boot_into);
    rows_add_setting(rows, N_("Minutes before dimming"), cabinet->settings,
                     &cabinet->settings->cabinet.dim_after);
    for (int i = 0; i < game_count; i++) {
        struct game_options *options = collection_options(cabinet->setup.collection, games[i]);
        add_game_setting(rows, _("%s: on the menu"), games[i], cabinet->settings,
                         &cabinet->setup.collection->menu.shown[i]);
        add_game_setting(rows, _("%s: rules"), games[i], cabinet->settings, &options->rules);
        if (section_list_find_field(&cabinet->settings->sections, &options->difficulty,
                                    &(int){0})) {
            add_game_setting(rows, _("%s: difficulty"), games[i], cabinet->settings,
                             &options->difficulty);
        }
    }
}

static void set_clock(struct cabinet *cabinet, struct service *service) {
    const int *date = service->date;
    const struct host *host = &cabinet->setup.host;
    g_autoptr(GDateTime) time = g_date_time_new_local(
        date[DATE_YEAR], date[DATE_MONTH], date[DATE_DAY], date[DATE_HOUR], date[DATE_MINUTE], 0);
    if (!time) {
        service->message = N_("There is no such day in that month.");
    } else if (host->set_time && host->set_time(g_date_time_to_unix(time))) {
        service->message = N_("The clock is set.");
    } else {
        service->message = N_("Here the clock is the computer's own to set.");
    }
}

static void fill_date(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)cabinet;
    static const struct {
        const char *label;
        int low, high;
    } parts[DATE_PARTS] = {{N_("Year"), 2026, 2099},
                           {N_("Month"), 1, 12},
                           {N_("Day"), 1, 31},
                           {N_("Hour"), 0, 23},
                           {N_("Minute"), 0, 59}};
    for (int i = 0; i < DATE_PARTS; i++) {
        struct row *row = rows_add(rows, parts[i].label);
        row->number = &service->date[i];
        row->low = parts[i].low;
        row->high = parts[i].high;
        g_snprintf(row->value, sizeof(row->value), "%02d",
                   clamp_int(*row->number, row->low, row->high));
    }
    rows_add(rows, N_("Set the clock"))->act = set_clock;
}

static void add_figure(GArray *rows, const char *label, int figure) {
    struct row *row = rows_add(rows, label);
    g_snprintf(row->value, sizeof(row->value), "%d", figure);
}

static void fill_bookkeeping(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)service;
    add_figure(rows, N_("Coins"), store_count(cabinet->store, "coins"));
    add_figure(rows, N_("Credits"), credits_count(&cabinet->credits));
    for (int i = 0; i < game_count; i++) {
        g_autofree char *plays = g_strconcat("plays.", games[i]->id, NULL);
        g_autofree char *time = g_strconcat("seconds.", games[i]->id, NULL);
        int seconds = store_count(cabinet->store, time);
        struct row *row = rows_add(rows, games[i]->title);
        g_snprintf(row->value, sizeof(row->value), _("plays: %d   time: %d:%02d:%02d"),
                   store_count(cabinet->store, plays), seconds / 3600, seconds / 60 % 60,
                   seconds % 60);
    }
}

static void fill_problems(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)service;
    g_autoptr(GArray) notices = notices_list(cabinet);
    for (guint i = 0; i < notices->len; i++) {
        add_notice(rows, &g_array_index(notices, struct notice, i));
    }
    if (notices->len == 0) {
        rows_add(rows, N_("Nothing is wrong."));
    }
}

static void fill_log(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)service;
    g_auto(GStrv) lines = log_history_lines(cabinet->store);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, "\t", 2);
        const char *text = parts[0] && parts[1] ? parts[1] : *line;
        struct row *row = rows_add(rows, "");
        // The row has its start, and the note all of it.
        text_copy(row->label, text, LOG_LABEL_BYTES);
        text_copy(row->value, text == *line ? "" : parts[0], sizeof(row->value));
        text_copy(row->note, text, sizeof(row->note));
    }
}

static void fill_stick(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)cabinet, (void)service;
    rows_add(rows, N_("Make a backup"))->page = &backup_page;
    struct row *row = rows_add(rows, N_("Restore the latest backup"));
    row->page = &restore_page;
    text_copy(row->note, _("Its scores join these, and its settings take over."),
              sizeof(row->note));
}

static void format_data(struct cabinet *cabinet, struct service *service) {
    cabinet->setup.host.format_data();
    rows_open(cabinet, service, &service_main_list);
}

static void clear_scores(struct cabinet *cabinet, struct service *service) {
    store_clear_scores(cabinet->store);
    rows_open(cabinet, service, &service_main_list);
    service->message = N_("The scores are cleared.");
}

static void reset(struct cabinet *cabinet, struct service *service) {
    saved_mappings_clear(cabinet->store, cabinet->mapper);
    store_clear(cabinet->store, KIND_COUNT);
    store_clear(cabinet->store, KIND_LOG);
    saved_settings_reset(cabinet->store, cabinet->settings);
    cabinet->rescued_settings = 0;
    page_apply_settings(cabinet);
    clear_scores(cabinet, service);
    service->message = N_("The cabinet is as new.");
}

static void power_off(struct cabinet *cabinet, struct service *service) {
    if (cabinet->setup.host.power_off) {
        cabinet->setup.host.power_off();
    }
    rows_open(cabinet, service, &service_main_list);
}

// The first row asks and does nothing, so that a double press is harmless.
static void add_question(GArray *rows, const char *consequence, const char *answer,
                         void (*act)(struct cabinet *, struct service *)) {
    const char *labels[] = {N_("Are you sure?"), answer};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        struct row *row = rows_add(rows, labels[i]);
        text_copy(row->note, _(consequence), sizeof(row->note));
        row->act = i > 0 ? act : NULL;
    }
}

static void fill_clear(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)cabinet, (void)service;
    add_question(rows, N_("Every score and replay will be lost."), N_("Yes, clear them"),
                 clear_scores);
}

static void fill_reset(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)cabinet, (void)service;
    add_question(rows, N_("Scores, credits, bookkeeping and all that was set here will be lost."),
                 N_("Yes, reset"), reset);
}

static void fill_format(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)cabinet, (void)service;
    add_question(rows, N_("Everything on the data partition will be lost."), N_("Yes, format it"),
                 format_data);
}

static void fill_power(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)cabinet, (void)service;
    add_question(rows, N_("Scores and credits are kept."), N_("Yes, power off"), power_off);
}

static void fill_main(const struct cabinet *cabinet, struct service *service, GArray *rows) {
    (void)service;
    static const struct list lists[] = {
        {N_("Screen"), fill_screen, true},        {N_("Sound"), fill_sound, false},
        {N_("Prices"), fill_prices, false},       {N_("Games"), fill_games, false},
        {N_("Date and time"), fill_date, false},  {N_("Bookkeeping"), fill_bookkeeping, false},
        {N_("Problems"), fill_problems, false},   {N_("Log"), fill_log, false},
        {N_("USB stick"), fill_stick, false},     {N_("Clear scores"), fill_clear, false},
        {N_("Factory reset"), fill_reset, false}, {N_("Format the data"), fill_format, false},
        {N_("Power off"), fill_power, false},
    };
    rows_add(rows, N_("Input test"))->page = &input_test_page;
    rows_add(rows, N_("Set up controls"))->page = &wizard_page;
    // In both languages, for someone who cannot read the one that is set.
    rows_add_setting(rows, "Language / 语言", cabinet->settings,
                     &cabinet->settings->cabinet.language);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const struct host *host = &cabinet->setup.host;
        if ((lists[i].fill == fill_stick && !host->mount_usb_drive) ||
            (lists[i].fill == fill_format && !host->format_data)) {
            continue;
        }
        struct row *row = rows_add(rows, lists[i].title);
        row->list = &lists[i];
        if (lists[i].fill == fill_problems) {
            g_autoptr(GArray) notices = notices_list(cabinet);
            g_snprintf(row->value, sizeof(row->value), "%u", notices->len);
        }
    }
    text_copy(rows_add(rows, N_("Version"))->value, MARQUEE_VERSION, sizeof(MARQUEE_VERSION));
}

const struct list service_main_list = {N_("SERVICE"), fill_main, false};
