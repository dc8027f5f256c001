// A day is a number that counts from 1 January of the year 1, as GDate's does.
#pragma once

#include <glib.h>

enum {
    NO_DAY = 0, // This stands for the day on which the clock was not set.
};

// These return NO_DAY for NULL, and the second also for anything but YYYY-MM-DD.
int day_of_time(GDateTime *time);
int day_parse(const char *text);

// Returns YYYY-MM-DD, or NULL for NO_DAY. The caller frees it.
char *day_format(int day);

// The day must not be NO_DAY.
GDate day_to_date(int day);
