#include <stdlib.h>

#include "cli/common/command.h"
#include "config/text_file.h"
#include "engine/replay/replay_file.h"

static void check(const struct arguments *arguments, const char *text,
                  const struct problem_site *site) {
    struct replay *replay = replay_parse(text, games, site);
    struct collection *collection =
        arguments_open_for_game(arguments, replay ? replay->options->game : NULL);
    struct match *match = replay ? replay_start(replay, collection, site) : NULL;
    if (match) {
        struct events events;
        for (struct controls controls[MAX_PLAYERS]; replay_play(replay, controls);) {
            match_step(match, controls, &events);
        }
        command_print_json(match_describe(match));
        if (!replay_agrees(replay, match)) {
            problems_report(site, "It does not end in the recorded state.");
        }
    }
    match_destroy(match);
    replay_destroy(replay);
    collection_close(collection);
}

static int play_replay(const struct arguments *arguments) {
    const char *path = arguments_operand(arguments);
    struct problems problems = {0};
    g_autofree char *file = text_file_load(path, REPLAY_LIMIT_KIB, &problems);
    if (file) {
        // Going line by line drops what an editor adds, such as a byte-order mark.
        g_autoptr(GString) text = g_string_new(NULL);
        const char *rest = file;
        for (char *line; (line = text_file_next_line(&rest)); g_free(line)) {
            g_string_append(g_string_append(text, line), *rest ? "\n" : "");
        }
        g_clear_pointer(&file, g_free);
        check(arguments, text->str, &(struct problem_site){&problems, .file = path});
    }
    int status = problems.count > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    problems_print(&problems);
    problems_finish(&problems);
    return status;
}

const struct command replay_command = {
    .name = "replay",
    .operand = "FILE",
    .summary = "Play a replay, print its last state, and fail if that is not the recorded one.",
    .flags = {{"config", "FILE", "The marquee.ini beside the maps or fighters that it uses."}},
    .run = play_replay,
};
