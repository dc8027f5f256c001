#include "store/books/day.h"

#include <string.h>

int day_of_time(GDateTime *time) {
    if (!time) {
        return NO_DAY;
    }
    GDate date = {0};
    g_date_set_dmy(&date, (GDateDay)g_date_time_get_day_of_month(time),
                   (GDateMonth)g_date_time_get_month(time), (GDateYear)g_date_time_get_year(time));
    return (int)g_date_get_julian(&date);
}

int day_parse(const char *text) {
    if (!text || strlen(text) != strlen("YYYY-MM-DD")) {
        return NO_DAY;
    }
    g_autofree char *noon = g_strconcat(text, "T12:00:00Z", NULL);
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(noon, NULL);
    return day_of_time(time);
}

char *day_format(int day) {
    if (day == NO_DAY) {
        return NULL;
    }
    GDate date = day_to_date(day);
    return g_strdup_printf("%04d-%02d-%02d", g_date_get_year(&date), g_date_get_month(&date),
                           g_date_get_day(&date));
}

GDate day_to_date(int day) {
    GDate date = {0};
    g_date_set_julian(&date, (guint32)day);
    return date;
}
