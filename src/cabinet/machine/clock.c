#include "cabinet/machine/clock.h"

#define LATEST_DAY "latest_day"

GDateTime *clock_now(const struct host *host, const struct store *store) {
    int64_t seconds = host->now();
    g_autoptr(GDateTime) now = seconds ? g_date_time_new_from_unix_local(seconds) : NULL;
    return day_of_time(now) >= clock_latest_day(store) ? g_steal_pointer(&now) : NULL;
}

int clock_today(const struct host *host, const struct store *store) {
    g_autoptr(GDateTime) now = clock_now(host, store);
    return day_of_time(now);
}

char *clock_date(const struct host *host, const struct store *store) {
    return day_format(clock_today(host, store));
}

int clock_booking_day(const struct host *host, struct store *store) {
    int today = clock_today(host, store);
    g_autofree char *date = day_format(today);
    if (date) {
        store_set(store, KIND_CABINET, LATEST_DAY, date);
    }
    return today;
}

int clock_latest_day(const struct store *store) {
    return day_parse(store_get(store, KIND_CABINET, LATEST_DAY));
}

void clock_trust(struct store *store) {
    store_set(store, KIND_CABINET, LATEST_DAY, NULL);
}
