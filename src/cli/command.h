// What the subcommands share: their table row, their arguments and their output.
#pragma once

#include <jansson.h>

#include "engine/collection.h"
#include "games/list.h"

enum {
    EXIT_WRONG_CALL = 2,
    FLAG_LIMIT = 20,
};

// `--name VALUE`, or with no `value` a plain `--name`.
struct flag {
    const char *name, *value, *help;
};

struct arguments;

struct command {
    const char *name;
    const char *operand; // what it takes besides flags, in [ ] if it may be left out; or NULL
    const char *summary;
    const char *details;           // for --help, or NULL
    struct flag flags[FLAG_LIMIT]; // up to one with no name
    int (*run)(const struct arguments *arguments);
};

extern const struct command run_command, sim_command, check_config_command, inputs_command,
    scores_command, replay_command, games_command, bench_command, default_config_command;

// Reads `argv`, whose first word is skipped, and runs the command. Returns the exit status.
int command_run(const struct command *command, int argc, char **argv);

const char *arguments_operand(const struct arguments *arguments);

// Every value given for a flag, then NULL.
const char *const *arguments_all(const struct arguments *arguments, const char *flag);

// The last of them, or `fallback`. A plain flag gives "".
const char *arguments_get(const struct arguments *arguments, const char *flag,
                          const char *fallback);

// Each of these explains a wrong value and returns false. A flag that was not given leaves the
// result as it was.
bool arguments_number(const struct arguments *arguments, const char *flag, uint64_t low,
                      uint64_t high, uint64_t *number);
bool arguments_choice(const struct arguments *arguments, const char *flag,
                      const char *const *choices, int *index);

// What --size names, or else 1280x720.
bool arguments_size(const struct arguments *arguments, struct screen_mode *size);

// Explains, and returns NULL, if there is no such game.
const struct game *arguments_find_game(const struct arguments *arguments, const char *id);

// Explains a wrong call. Returns false.
bool arguments_refuse(const struct arguments *arguments, const char *format, ...) PRINTF_LIKE(2);

// Opens the file that --config names, or else `fallback`, and warns of its problems.
struct collection *arguments_open_collection(const struct arguments *arguments,
                                             const char *fallback);

// What --data names, or else the user's own. The caller frees it.
char *arguments_data_folder(const struct arguments *arguments);

// One line on standard output. Releases the value.
void command_print_json(json_t *value);
