// Other lists use these to change a setting that could lock the owner out.
#pragma once

#include "cabinet/service/rows.h"

extern const struct row_list access_list;

// These two are a row's `turn`. The first asks for another way in before it charges, and the second
// passes over a value that would shut the last one.
void access_turn_free_play(struct service_menu *menu, const struct row *row, int step);
void access_turn_chord(struct service_menu *menu, const struct row *row, int step);

// Sets service_chord from no to auto, if there is no other way in.
void access_open_chord_if_needed(struct service_menu *menu);

// Opens a way in after a restored backup has shut the last one, and says what it did.
void access_recover(struct service_menu *menu);
