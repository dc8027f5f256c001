// These lists show the books, reset their period, and give refunds.
#include "cabinet/machine/clock.h"
#include "cabinet/service/lists.h"
#include "gfx/ui/text.h"

static struct row *add_figure(GArray *rows, const char *label, int figure) {
    struct row *row = rows_add(rows, label);
    g_snprintf(row->value, sizeof(row->value), "%d", figure);
    return row;
}

static void add_games(const struct service_menu *menu, GArray *rows, enum span span) {
    for (const struct game *const *game = menu->configuration->collection->games; *game; game++) {
        struct totals totals = books_totals(menu->configuration->store, (*game)->id, span);
        int seconds = totals.figures[FIGURE_SECONDS];
        int average = books_average_seconds(&totals);
        struct row *row = rows_add(rows, (*game)->title);
        g_snprintf(row->value, sizeof(row->value), _("plays: %d   time: %d:%02d:%02d"),
                   totals.figures[FIGURE_PLAYS], seconds / 3600, seconds / 60 % 60, seconds % 60);
        g_snprintf(row->note, sizeof(row->note),
                   _("coins: %d   continues: %d   average game: %d:%02d"),
                   totals.figures[FIGURE_COINS], totals.figures[FIGURE_CONTINUES], average / 60,
                   average % 60);
    }
}

static void add_average(GArray *rows, const struct totals *totals) {
    int average = books_average_seconds(totals);
    struct row *row = rows_add(rows, N_("Average game"));
    g_snprintf(row->value, sizeof(row->value), "%d:%02d", average / 60, average % 60);
    text_copy(row->note, _("A play or a continue lasts this long."), sizeof(row->note));
}

static void reset_period(struct service_menu *menu) {
    struct store *store = menu->configuration->store;
    books_reset_period(store, clock_booking_day(menu->host, store));
    lists_go_back(menu);
    menu->cursor = 0;
    menu->message = N_("A new period has begun.");
}

static void fill_new_period(const struct service_menu *menu, GArray *rows) {
    (void)menu;
    rows_add_question(rows, N_("The period starts again from 0. The totals and the days stay."),
                      N_("Yes, start a new period"), reset_period);
}

static const struct row_list new_period_list = {.title = N_("New period"), .fill = fill_new_period};

static void describe_period(const struct service_menu *menu, struct row *row) {
    const struct store *store = menu->configuration->store;
    g_autofree char *start = day_format(books_period_start(store));
    int coins = books_totals(store, WHOLE_CABINET, SPAN_PERIOD).figures[FIGURE_COINS];
    g_snprintf(row->value, sizeof(row->value), _("%d   (in all: %d)"), coins,
               books_total(store_contents(store), WHOLE_CABINET, FIGURE_COINS));
    if (start) {
        g_snprintf(row->note, sizeof(row->note), _("The period began on %s."), start);
    } else {
        text_copy(row->note, _("Start a new period when you empty the cash box."),
                  sizeof(row->note));
    }
}

static void fill_period(const struct service_menu *menu, GArray *rows) {
    struct totals totals = books_totals(menu->configuration->store, WHOLE_CABINET, SPAN_PERIOD);
    describe_period(menu, rows_add(rows, N_("Coins taken")));
    rows_add_list(rows, menu, &new_period_list);
    add_figure(rows, N_("Service credits"), totals.service_credits);
    add_average(rows, &totals);
    add_games(menu, rows, SPAN_PERIOD);
}

static const struct row_list period_list = {
    .title = N_("This period"), .fill = fill_period, .summarize = describe_period};

static void give_credit(struct service_menu *menu) {
    if (credits_are_free(menu->credits)) {
        menu->message = N_("Play is free, so nobody needs a credit.");
        return;
    }
    credits_add_service_credit(menu->credits);
    menu->message = N_("One credit is added.");
    page_play_sound(menu->configuration->mixer, "cabinet/coin");
}

static void fill_bookkeeping(const struct service_menu *menu, GArray *rows) {
    struct totals totals = books_totals(menu->configuration->store, WHOLE_CABINET, SPAN_EVER);
    struct row *row = add_figure(rows, N_("Coins"), totals.figures[FIGURE_COINS]);
    text_copy(row->note, _("Nothing resets this total, not even a factory reset."),
              sizeof(row->note));
    add_figure(rows, N_("Credits"), credits_count(menu->credits));
    add_games(menu, rows, SPAN_EVER);
    add_average(rows, &totals);
    rows_add_list(rows, menu, &period_list);
    row = rows_add(rows, N_("Last 30 days"));
    row->page = PAGE_TAKINGS;
    text_copy(row->value, "…", sizeof(row->value));
    row = add_figure(rows, N_("Give a service credit"), totals.service_credits);
    row->act = give_credit;
    text_copy(row->note, _("This is for refunds. These credits are counted apart from the coins."),
              sizeof(row->note));
}

const struct row_list bookkeeping_list = {.title = N_("Bookkeeping"), .fill = fill_bookkeeping};
