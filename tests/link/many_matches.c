// Plays seeded matches in every mode for two on the simulated network, and prints how they went.
// Usage: many_matches COUNT
#include <stdio.h>
#include <stdlib.h>

#include "support/linked_match.h"
#include "support/matches.h"

enum {
    TICK_LIMIT = 60 * TICKS_PER_SECOND,
};

struct totals {
    int matches, failed, deepest;
    int64_t ticks, stalled, rollbacks, round_trip_ms;
};

static GPtrArray *modes;

static void note_mode(struct match_setup setup) {
    if (setup.players == MAX_PLAYERS) {
        g_ptr_array_add(modes, game_options_copy(setup.options));
    }
}

static void play(const struct game_options *options, int seed, struct totals *totals) {
    struct linked_match linked;
    linked_match_start(&linked, options, (struct link_terms){seed, 0, TICK_LIMIT});
    // Bots play for longer, and random hands are wrongly predicted more often.
    linked.ends[0].has_bot = linked.ends[1].has_bot = seed / modes->len % 2;
    while (linked_match_step(&linked)) {
    }
    totals->matches++;
    if (!linked_match_agrees(&linked)) {
        printf("Seed %d of %s failed. %s\n", seed, options->game->id,
               link_failure_text(linked.ends[0].session.failure));
        totals->failed++;
    }
    for (int i = 0; i < MAX_PLAYERS && linked.ends[i].session.rollback; i++) {
        const struct session *session = &linked.ends[i].session;
        totals->ticks += session->rollback->confirmed->progress.tick;
        totals->stalled += session->stalled_ticks;
        totals->rollbacks += session->rollback->rollbacks;
        totals->deepest = MAX(totals->deepest, session->rollback->deepest);
        totals->round_trip_ms += pacing_round_trip_ms(&session->pacing);
    }
    linked_match_finish(&linked);
}

int main(int argc, char **argv) {
    int count = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (count < 1) {
        fputs("Usage: many_matches COUNT\n", stderr);
        return 2;
    }
    modes = g_ptr_array_new_with_free_func(g_free);
    matches_for_each_mode(NULL, note_mode);
    struct totals totals = {0};
    for (int seed = 0; seed < count; seed++) {
        play(modes->pdata[seed % modes->len], seed, &totals);
    }
    double stalled = 100.0 * (double)totals.stalled / (double)totals.ticks;
    printf("%d matches in %u modes, %d failed. Of %" G_GINT64_FORMAT " ticks, %.2f%% stalled and "
           "%.1f%% rolled back, by up to %d. The round trip was measured as %.0f ms.\n",
           totals.matches, modes->len, totals.failed, totals.ticks / MAX_PLAYERS, stalled,
           100.0 * (double)totals.rollbacks / (double)totals.ticks, totals.deepest,
           (double)totals.round_trip_ms / (MAX_PLAYERS * count));
    g_ptr_array_unref(modes);
    return totals.failed > 0 || !(stalled < 1);
}
