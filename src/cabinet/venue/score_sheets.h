// Lists the sheets that the top-ten page turns through, which are the cabinet's own tables and the
// venue's.
#pragma once

#include "engine/game.h"
#include "store/store.h"

struct score_sheet {
    struct score_table table; // Its strings last as long as the program.
    bool is_venue;
};

// Returns an array of struct score_sheet that starts with the cabinet's own `first`, and goes on in
// the direction of `step`. The venue's table follows the cabinet's, and those that only the venue
// has come last. `top_tens` may be NULL. The caller releases the array.
GArray *score_sheets_list(const struct store *store, const GArray *top_tens,
                          const struct game *game, struct score_table first, int step);
