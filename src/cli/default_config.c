#include <stdlib.h>

#include "cli/command.h"
#include "config/settings_file.h"

static int print_default_config(const struct arguments *arguments) {
    (void)arguments;
    struct settings *settings = games_create_settings();
    settings_file_write_defaults(settings, stdout);
    settings_destroy(settings);
    return EXIT_SUCCESS;
}

const struct command default_config_command = {
    .name = "default-config",
    .summary = "Print a marquee.ini that explains every setting and changes none.",
    .run = print_default_config,
};
