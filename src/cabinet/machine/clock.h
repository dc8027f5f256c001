// Says what time it is, if the machine's clock can be believed. It cannot if it is unset, or if it
// is earlier than a day on which something has been booked.
#pragma once

#include "cabinet/machine/host.h"
#include "store/books/day.h"
#include "store/store.h"

// Returns the local time, or NULL. The caller releases it.
GDateTime *clock_now(const struct host *host, const struct store *store);

// Returns today, or NO_DAY.
int clock_today(const struct host *host, const struct store *store);

// Returns today as YYYY-MM-DD, or NULL. The caller frees it.
char *clock_date(const struct host *host, const struct store *store);

// Returns the day on which to book something, and remembers that this day has come.
int clock_booking_day(const struct host *host, struct store *store);

// Returns the latest day that is known to have come, or NO_DAY.
int clock_latest_day(const struct store *store);

// Forgets that day, because the owner has said what day it is. A clock that was once set too far
// ahead would otherwise never be believed again.
void clock_trust(struct store *store);
