// This list sets the clock.
#include "cabinet/machine/clock.h"
#include "cabinet/service/lists.h"
#include "gfx/ui/text.h"

static void set_clock(struct service_menu *menu) {
    const int *date = menu->date;
    const struct host *host = menu->host;
    g_autoptr(GDateTime) time = g_date_time_new_local(
        date[DATE_YEAR], date[DATE_MONTH], date[DATE_DAY], date[DATE_HOUR], date[DATE_MINUTE], 0);
    if (!time) {
        menu->message = N_("There is no such day in that month.");
        return;
    }
    clock_trust(menu->configuration->store);
    if (host->set_time && host->set_time(g_date_time_to_unix(time))) {
        menu->message = N_("The clock is set.");
    } else {
        menu->message = N_("Here the clock is the computer's own to set.");
    }
}

static void fill_date(const struct service_menu *menu, GArray *rows) {
    for (enum date_part part = 0; part < DATE_PARTS; part++) {
        struct row *row = rows_add_date_part(rows, menu, part);
        if (clock_today(menu->host, menu->configuration->store) == NO_DAY) {
            text_copy(row->note, _("The clock is not set. Enter today's date and time."),
                      sizeof(row->note));
        }
    }
    rows_add(rows, N_("Set the clock"))->act = set_clock;
}

static void show_time(const struct service_menu *menu, struct row *row) {
    g_autoptr(GDateTime) now = clock_now(menu->host, menu->configuration->store);
    g_autofree char *text = now ? g_date_time_format(now, "%F %R") : NULL;
    text_copy(row->value, text ? text : _("not set"), sizeof(row->value));
}

const struct row_list date_list = {
    .title = N_("Date and time"), .fill = fill_date, .summarize = show_time};
