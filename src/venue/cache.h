// Keeps what a cabinet knows of its venue in a file beside the store, so that the top tens outlast
// a restart and a broker that has lost its data. Losing the file costs only the time to sync again.
#pragma once

#include "venue/ranking.h"

#define VENUE_CACHE_NAME "venue.jsonl"

// `place` is from venue_settings_place. Returns false if the file cannot be written.
bool cache_save(const char *folder, const char *place, const struct ranking *ranking);

// Adds the saved lists and verdicts to the ranking. Returns false if there are none for this place.
bool cache_load(const char *folder, const char *place, const char *root, struct ranking *ranking);

// Returns the saved top tens, as an array of struct venue_score that the caller releases. Returns
// NULL if there is no file or it is another place's, and also, with a line in the log, if it is
// damaged. A NULL `place` stands for whichever was synced last.
GArray *cache_read_top_tens(const char *folder, const char *place);
