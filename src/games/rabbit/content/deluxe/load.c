#include "games/rabbit/content/deluxe/load.h"

#include <glib.h>

#include "base/assets.h"
#include "games/rabbit/content/deluxe/reader.h"
#include "games/rabbit/options.h"

// Replays depend on these rows and their files, so a released version never changes. To retune the
// game, add a row and a file, and raise RABBIT_DELUXE_VERSION.
static const struct version {
    const char *file;
    struct rabbit_deluxe_tuning tuning;
    int lives[DIFFICULTY_HARD + 1], skipped_rest_percents[DIFFICULTY_HARD + 1];
} versions[] = {
    {
        .file = "rabbit/rounds-1.txt",
        .tuning =
            {
                .invulnerable_ticks = 110,
                .close_ticks = 10,
                .lapse_rows = 5,
                .gloat_beats = 3,
                .rage_beats = 12,
                .tired_damage = 3,
                .sent_hammers = 3,
                .boss_par_ticks = 150 * TICKS_PER_SECOND,
                .row_points = 10,
                .close_points = 30,
                .smash_points = 20,
                .tiger_points = 50,
                .treat_points = {[DROP_CARROT] = 30,
                                 [DROP_PEACH] = 500,
                                 [DROP_COIN] = 10,
                                 [DROP_ENVELOPE] = 50,
                                 [DROP_INGOT] = 100},
                .tally_close_points = 50,
                .tally_tiger_points = 100,
                .tally_chain_points = 50,
                .tally_second_points = 200,
                .unhurt_points = 1000,
                .all_caught_points = 5000,
            },
        .lives = {5, 3, 3},
        .skipped_rest_percents = {0, 0, 60},
    },
};

_Static_assert(COUNT_OF(versions) == RABBIT_DELUXE_VERSION, "each version needs one row");

void *rabbit_load_deluxe(const struct load_request *request, struct problems *problems) {
    const struct rabbit_options *options = request->options;
    const struct version *version = &versions[request->version - 1];
    g_autofree struct rabbit_deluxe_content *content = g_new0(struct rabbit_deluxe_content, 1);
    if (!rabbit_read_rounds(&content->script, version->file, assets_find(version->file)->data,
                            problems)) {
        return NULL;
    }
    content->tuning = version->tuning;
    content->tuning.lives = version->lives[options->common.difficulty];
    content->tuning.skipped_rest_percent =
        version->skipped_rest_percents[options->common.difficulty];
    if (options->common.lives) {
        content->tuning.lives = options->common.lives;
    }
    content->first_stage = CLAMP(options->stage, 1, content->script.stage_count);
    content->duel = options->mode == RABBIT_DUEL;
    return g_steal_pointer(&content);
}
