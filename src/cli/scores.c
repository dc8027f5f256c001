// `marquee scores` prints the top tens, and can export their replays.
#include <stdlib.h>

#include "base/log.h"
#include "cabinet/high_scores.h"
#include "cabinet/play/medals.h"
#include "cli/common/command.h"
#include "store/store.h"
#include "venue/cache.h"

static void print_heading(struct score_table table, bool is_first) {
    printf("%s%s, %s rules", is_first ? "" : "\n", table.game, table.rules);
    if (table.rules_version != 1) {
        printf(" version %d", table.rules_version);
    }
    printf(", %s\n", table.difficulty);
}

// `path` is that of the exported replay, or NULL.
static void print_text(const struct score *score, int rank, const char *path) {
    printf("%3d  %s %9d  %-10s%s%s\n", rank, score->name, score->points,
           score->date ? score->date : "", path ? "  " : "", path ? path : "");
}

static void print_json(const struct score *score, int rank, const char *path) {
    struct score_table table = score->table;
    const struct game *game = game_find(games, table.game);
    const struct medal *medals = game ? high_scores_medals(game, table) : NULL;
    command_print_json(json_pack("{s:s, s:s, s:s, s:i, s:s, s:i, s:s?, s:s*, s:i, s:o}", "game",
                                 table.game, "rules", table.rules, "difficulty", table.difficulty,
                                 "rank", rank, "name", score->name, "score", score->points, "date",
                                 score->date, "replay", path, "rules_version", table.rules_version,
                                 "medals", medals_describe(medals, score->medals)));
}

// Returns false if a replay could not be exported. With a NULL `only`, every game is printed.
static bool print_scores(const struct arguments *arguments, const struct store *store,
                         const struct game *only) {
    bool as_json = arguments_get(arguments, "json", NULL);
    const char *folder = arguments_get(arguments, "export", NULL);
    const GPtrArray *scores = store_scores(store);
    bool exported = true;
    int printed = 0;
    for (guint i = 0; i < scores->len && exported; i++) {
        const struct score *score = scores->pdata[i];
        if (only && only != game_find(games, score->table.game)) {
            continue;
        }
        int rank = store_rank(store, score);
        if (rank == 1 && !as_json) {
            print_heading(score->table, printed == 0);
        }
        g_autofree char *path = folder ? score_export_replay(score, rank, folder) : NULL;
        exported = path || !folder;
        if (as_json) {
            print_json(score, rank, path);
        } else {
            print_text(score, rank, path);
        }
        printed++;
    }
    if (printed == 0) {
        log_line("there are no scores yet");
    }
    return exported;
}

static void print_venue_json(const struct venue_score *row) {
    json_t *line = listed_score_format(&row->score);
    json_object_del(line, "replay");
    json_object_update_new(line, json_pack("{s:i, s:s, s:s}", "rank", row->rank, "cabinet",
                                           row->cabinet, "cabinet_id", row->cabinet_id));
    command_print_json(line);
}

static int show_venue_scores(const struct arguments *arguments, const char *folder,
                             const struct game *only) {
    g_autoptr(GArray) rows = cache_read_top_tens(folder, NULL);
    int printed = 0;
    for (guint i = 0; rows && i < rows->len; i++) {
        const struct venue_score *row = &g_array_index(rows, struct venue_score, i);
        const struct listed_score *score = &row->score;
        if (only && only != game_find(games, score->game)) {
            continue;
        }
        if (arguments_get(arguments, "json", NULL)) {
            print_venue_json(row);
        } else {
            if (row->rank == 1) {
                print_heading(listed_score_table(score), printed == 0);
            }
            printf("%3d  %s %9d  %-10s  %s\n", row->rank, score->name, score->points, score->date,
                   row->cabinet);
        }
        printed++;
    }
    g_autofree char *path = g_build_filename(folder, VENUE_CACHE_NAME, NULL);
    if (!rows && g_file_test(path, G_FILE_TEST_EXISTS)) {
        return EXIT_FAILURE;
    }
    if (printed == 0) {
        log_line("%s", rows ? "the venue has no scores yet"
                            : "this cabinet has not synced with a venue yet");
    }
    return EXIT_SUCCESS;
}

static int show_scores(const struct arguments *arguments) {
    const char *id = arguments_operand(arguments);
    const struct game *only = id ? arguments_find_game(arguments, id) : NULL;
    if (id && !only) {
        return EXIT_WRONG_CALL;
    }
    g_autofree char *folder = arguments_data_folder(arguments);
    if (arguments_get(arguments, "venue", NULL)) {
        if (arguments_get(arguments, "export", NULL)) {
            arguments_refuse(arguments, "a cabinet keeps only its own replays, so --export does "
                                        "not go with --venue");
            return EXIT_WRONG_CALL;
        }
        return show_venue_scores(arguments, folder, only);
    }
    struct store *store = store_open(folder, false);
    bool shown = !store_is_failing(store) && print_scores(arguments, store, only);
    store_close(store);
    return shown ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command scores_command = {
    .name = "scores",
    .operand = "[GAME]",
    .summary = "Print the top tens.",
    .flags = {{"data", "DIR", "The cabinet's data folder; ~/.local/share/marquee by default."},
              {"json", NULL, "One line of JSON for each score."},
              {"venue", NULL, "The venue's top tens as last synced, each score with its cabinet."},
              {"export", "DIR", "Write each score's replay into this folder."}},
    .run = show_scores,
};
