#include <stdlib.h>

#include "base/log.h"
#include "cli/command.h"
#include "store/backup.h"

static bool print_scores(const struct arguments *arguments, const GPtrArray *scores,
                         const struct game *only) {
    bool as_json = arguments_get(arguments, "json", NULL);
    const char *folder = arguments_get(arguments, "export", NULL);
    bool exported = true;
    struct table table = {"", "", ""};
    int rank = 0;
    for (guint i = 0; i < scores->len && exported; i++) {
        const struct score *score = scores->pdata[i];
        if (only && only != game_find(games, score->game)) {
            continue;
        }
        if (!store_is_in_table(score, table) && !as_json) {
            printf("%s%s, %s rules, %s\n", rank ? "\n" : "", score->game, score->rules,
                   score->difficulty);
        }
        rank = store_is_in_table(score, table) ? rank + 1 : 1;
        table = store_table_of(score);
        g_autofree char *path = folder ? backup_export_replay(folder, score, rank) : NULL;
        exported = path || !folder;
        if (as_json) {
            command_print_json(json_pack(
                "{s:s, s:s, s:s, s:i, s:s, s:i, s:s?, s:s*}", "game", score->game, "rules",
                score->rules, "difficulty", score->difficulty, "rank", rank, "name", score->name,
                "score", score->points, "date", score->date, "replay", path));
        } else {
            printf("%3d  %s %9d  %-10s%s%s\n", rank, score->name, score->points,
                   score->date ? score->date : "", path ? "  " : "", path ? path : "");
        }
    }
    if (rank == 0) {
        log_line("there are no scores yet");
    }
    return exported;
}

static int show_scores(const struct arguments *arguments) {
    const char *id = arguments_operand(arguments);
    const struct game *only = id ? arguments_find_game(arguments, id) : NULL;
    if (id && !only) {
        return EXIT_WRONG_CALL;
    }
    g_autofree char *folder = arguments_data_folder(arguments);
    struct store *store = store_open(folder, false);
    bool shown =
        store_trouble(store) == STORE_FINE && print_scores(arguments, store_scores(store), only);
    store_close(store);
    return shown ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command scores_command = {
    .name = "scores",
    .operand = "[GAME]",
    .summary = "Print the top tens.",
    .flags = {{"data", "DIR", "The cabinet's data folder; ~/.local/share/marquee by default."},
              {"json", NULL, "One line of JSON for each score."},
              {"export", "DIR", "Write each score's replay into this folder."}},
    .run = show_scores,
};
