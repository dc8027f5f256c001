#include "cabinet/venue/score_sheets.h"

#include "cabinet/high_scores.h"
#include "venue/ranking.h"

enum {
    // A venue may have a table for every day on which any of its cabinets was played.
    VENUE_ONLY_LIMIT = 30,
};

static bool has_table(const GArray *sheets, struct score_table table) {
    for (guint i = 0; i < sheets->len; i++) {
        if (score_table_equal(g_array_index(sheets, struct score_sheet, i).table, table)) {
            return true;
        }
    }
    return false;
}

static void add(GArray *sheets, struct score_table table, bool is_venue) {
    struct score_sheet sheet = {{g_intern_string(table.game), g_intern_string(table.rules),
                                 table.rules_version, g_intern_string(table.difficulty)},
                                is_venue};
    g_array_append_val(sheets, sheet);
}

GArray *score_sheets_list(const struct store *store, const GArray *top_tens,
                          const struct game *game, struct score_table first, int step) {
    GArray *sheets = g_array_new(FALSE, FALSE, sizeof(struct score_sheet));
    for (struct score_table table = first; !has_table(sheets, table);
         table = high_scores_next_table(store, game, table, step)) {
        add(sheets, table, false);
        if (top_tens_find(top_tens, table, &(int){0})) {
            add(sheets, table, true);
        }
    }
    // They are taken from the end, so that the latest daily challenge comes before earlier ones.
    guint limit = sheets->len + VENUE_ONLY_LIMIT;
    for (guint i = top_tens ? top_tens->len : 0; i-- > 0 && sheets->len < limit;) {
        const struct venue_score *row = &g_array_index(top_tens, struct venue_score, i);
        struct score_table table = listed_score_table(&row->score);
        if (row->rank == 1 && high_scores_is_current(game, table) && !has_table(sheets, table)) {
            add(sheets, table, true);
        }
    }
    return sheets;
}
