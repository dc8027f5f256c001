#include "cli/common/command.h"

#include <getopt.h>
#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "config/spelling.h"

enum {
    FIRST_FLAG = 1000, // This is beyond every letter that getopt returns.
};

struct arguments {
    const struct command *command;
    const char *operand;
    GPtrArray *values[FLAG_LIMIT];
};

bool arguments_refuse(const struct arguments *arguments, const char *format, ...) {
    va_list rest;
    va_start(rest, format);
    g_autofree char *cause = g_strdup_vprintf(format, rest);
    va_end(rest);
    log_line("%s\nSee `marquee %s --help`.", cause, arguments->command->name);
    return false;
}

const char *arguments_operand(const struct arguments *arguments) {
    return arguments->operand;
}

const char *const *arguments_all(const struct arguments *arguments, const char *flag) {
    const struct flag *flags = arguments->command->flags;
    int index = 0;
    // A flag that the command lacks gets the empty list after the last.
    while (flags[index].name && strcmp(flags[index].name, flag) != 0) {
        index++;
    }
    return (const char *const *)arguments->values[index]->pdata;
}

const char *arguments_get(const struct arguments *arguments, const char *flag,
                          const char *fallback) {
    for (const char *const *value = arguments_all(arguments, flag); *value; value++) {
        fallback = *value;
    }
    return fallback;
}

bool arguments_number(const struct arguments *arguments, const char *flag, uint64_t low,
                      uint64_t high, uint64_t *number) {
    const char *text = arguments_get(arguments, flag, NULL);
    return !text || g_ascii_string_to_unsigned(text, 10, low, high, number, NULL) ||
           arguments_refuse(arguments,
                            "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"",
                            flag, low, high, text);
}

bool arguments_choice(const struct arguments *arguments, const char *flag,
                      const char *const *choices, int *index) {
    const char *text = arguments_get(arguments, flag, NULL);
    if (!text || (*index = spelling_find(text, choices)) >= 0) {
        return true;
    }
    g_autoptr(GString) list = g_string_new(choices[0]);
    for (choices++; *choices; choices++) {
        g_string_append_printf(list, "%s%s", choices[1] ? ", " : " or ", *choices);
    }
    return arguments_refuse(arguments, "--%s takes %s, not \"%s\"", flag, list->str, text);
}

bool arguments_size(const struct arguments *arguments, struct screen_mode *size) {
    const char *text = arguments_get(arguments, "size", "1280x720");
    return screen_mode_parse_size(text, size) ||
           arguments_refuse(arguments, "--size takes WIDTHxHEIGHT, each 200 to 4096, not \"%s\"",
                            text);
}

const struct game *arguments_find_game(const struct arguments *arguments, const char *id) {
    const struct game *game = game_find(games, id);
    if (!game) {
        g_autoptr(GString) list = g_string_new(NULL);
        for (int i = 0; i < game_count; i++) {
            g_string_append_printf(list, "%s%s", i ? ", " : "", games[i]->id);
        }
        arguments_refuse(arguments, "there is no game called \"%s\"; the games are: %s", id,
                         list->str);
    }
    return game;
}

struct collection *arguments_open_collection(const struct arguments *arguments,
                                             const char *fallback) {
    const char *named = arguments_get(arguments, "config", NULL);
    const char *path = named ? named : fallback;
    struct collection *collection = arguments_get(arguments, "safe", NULL)
                                        ? collection_open_safely(games, path)
                                        : collection_open(games, path);
    problems_print(&collection->problems);
    if (named && !collection->found_file) {
        log_line("there is no file %s, so every setting has its default", named);
    }
    return collection;
}

struct collection *arguments_open_for_game(const struct arguments *arguments,
                                           const struct game *game) {
    if (arguments_get(arguments, "config", NULL)) {
        return arguments_open_collection(arguments, NULL);
    }
    struct collection *collection = collection_create(games);
    if (game) {
        collection_open_library(collection, game);
    }
    problems_print(&collection->problems);
    return collection;
}

char *arguments_data_folder(const struct arguments *arguments) {
    const char *named = arguments_get(arguments, "data", NULL);
    return named ? g_strdup(named) : g_build_filename(g_get_user_data_dir(), "marquee", NULL);
}

char *command_default_config_path(void) {
    return g_build_filename(g_get_user_config_dir(), "marquee/marquee.ini", NULL);
}

void command_print_json(json_t *value) {
    json_dumpf(value, stdout, JSON_COMPACT | JSON_REAL_PRECISION(10));
    putchar('\n');
    json_decref(value);
}

static void print_help(const struct command *command) {
    printf("Usage: marquee %s%s%s%s\n\n%s\n", command->name, command->operand ? " " : "",
           command->operand ? command->operand : "", command->flags[0].name ? " [OPTION]..." : "",
           command->summary);
    if (command->details) {
        printf("%s\n", command->details);
    }
    putchar('\n');
    for (const struct flag *flag = command->flags; flag->name; flag++) {
        g_autofree char *form = g_strjoin(" ", flag->name, flag->value, NULL);
        printf("  --%-18s %s\n", form, flag->help);
    }
    printf("  --%-18s %s\n", "help", "Show this.");
}

// Returns the word that getopt has just refused. It takes a word such as -seed for several short
// options, and has not moved past it when it refuses the first.
static const char *refused_word(char **argv) {
    const char *next = argv[optind];
    return optopt && next && next[0] == '-' && next[1] == optopt ? next : argv[optind - 1];
}

// Returns -1 if the command is to be run, and otherwise the exit status.
static int parse(struct arguments *arguments, int argc, char **argv) {
    const struct command *command = arguments->command;
    struct option options[FLAG_LIMIT + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; command->flags[i].name; i++) {
        options[i + 1] = (struct option){command->flags[i].name, command->flags[i].value != NULL,
                                         NULL, FIRST_FLAG + i};
    }
    static char plain[] = "";
    opterr = 0;
    for (int found; (found = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (found == 'h') {
            print_help(command);
            return EXIT_SUCCESS;
        }
        if (found < FIRST_FLAG) {
            arguments_refuse(arguments, "%s %s", refused_word(argv),
                             found == ':' ? "needs a value" : "is not an option of this command");
            return EXIT_WRONG_CALL;
        }
        g_ptr_array_add(arguments->values[found - FIRST_FLAG], optarg ? optarg : plain);
    }
    if (command->operand && command->operand[0] != '[' && optind == argc) {
        arguments_refuse(arguments, "%s is missing", command->operand);
        return EXIT_WRONG_CALL;
    }
    arguments->operand = command->operand && optind < argc ? argv[optind++] : NULL;
    if (optind < argc) {
        arguments_refuse(arguments, "\"%s\" was not expected", argv[optind]);
        return EXIT_WRONG_CALL;
    }
    return -1;
}

int command_run(const struct command *command, int argc, char **argv) {
    struct arguments arguments = {.command = command};
    for (int i = 0; i < FLAG_LIMIT; i++) {
        arguments.values[i] = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    }
    int status = parse(&arguments, argc, argv);
    status = status < 0 ? command->run(&arguments) : status;
    for (int i = 0; i < FLAG_LIMIT; i++) {
        g_ptr_array_unref(arguments.values[i]);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_errno("cannot write the output");
        return EXIT_FAILURE;
    }
    return status;
}
