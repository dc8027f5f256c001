// Defines what the subcommands share: their table row, their arguments and their output.
#pragma once

#include <jansson.h>

#include "config/values/screen_mode.h"
#include "engine/collection.h"
#include "games/list.h"

enum {
    EXIT_WRONG_CALL = 2,
    FLAG_LIMIT = 24,
};

// A flag is `--name VALUE`, or a plain `--name` if `value` is NULL.
struct flag {
    const char *name, *value, *help;
};

struct arguments;

struct command {
    const char *name;
    const char *operand; // What it takes besides flags, or NULL. It is in [ ] if it is optional.
    const char *summary;
    const char *details;           // More text for --help, or NULL.
    struct flag flags[FLAG_LIMIT]; // The list ends with a flag that has no name.
    int (*run)(const struct arguments *arguments);
};

extern const struct command run_command, sim_command, check_config_command, inputs_command,
    scores_command, replay_command, games_command, bench_command, default_config_command,
    books_command, link_command, venue_command, doctor_command, cards_command, boot_logo_command;

// Reads `argv`, whose first word is skipped, and runs the command. Returns the exit status.
int command_run(const struct command *command, int argc, char **argv);

const char *arguments_operand(const struct arguments *arguments);

// Returns every value that was given for a flag, in a list that ends with NULL.
const char *const *arguments_all(const struct arguments *arguments, const char *flag);

// Returns the last value that was given for a flag, or `fallback`. A plain flag gives "".
const char *arguments_get(const struct arguments *arguments, const char *flag,
                          const char *fallback);

// These two log a wrong value and return false. If the flag was not given, the result keeps its
// value.
bool arguments_number(const struct arguments *arguments, const char *flag, uint64_t low,
                      uint64_t high, uint64_t *number);
bool arguments_choice(const struct arguments *arguments, const char *flag,
                      const char *const *choices, int *index);

// Reads --size, which is 1280x720 by default.
bool arguments_size(const struct arguments *arguments, struct screen_mode *size);

// Logs the names of the games, and returns NULL, if there is no such game.
const struct game *arguments_find_game(const struct arguments *arguments, const char *id);

// Logs why the call is wrong. Always returns false.
bool arguments_refuse(const struct arguments *arguments, const char *format, ...) PRINTF_LIKE(2);

// Opens the file that --config names, or else `fallback`, and warns of its problems.
struct collection *arguments_open_collection(const struct arguments *arguments,
                                             const char *fallback);
// Does the same for a command that plays one game, which may be NULL. Without --config there are no
// owner's files to check, so the other games' libraries are not opened, which saves time.
struct collection *arguments_open_for_game(const struct arguments *arguments,
                                           const struct game *game);

// Returns the folder that --data names, or else the user's own. The caller frees it.
char *arguments_data_folder(const struct arguments *arguments);

// Returns the path of the user's own marquee.ini. The caller frees it.
char *command_default_config_path(void);

// Prints the value as one line on standard output, and releases it.
void command_print_json(json_t *value);
