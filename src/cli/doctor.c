// `marquee doctor` reports on this machine as a cabinet would find it, and changes nothing.
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/english.h"
#include "cabinet/doctor/facts.h"
#include "cabinet/doctor/report.h"
#include "cabinet/doctor/report_lines.h"
#include "cabinet/doctor/secrets.h"
#include "cli/common/command.h"
#include "config/text_file.h"
#include "input/files/playback.h"
#include "platform/doctor/machine_facts.h"
#include "platform/doctor/machine_survey.h"
#include "platform/doctor/self_test_runner.h"
#include "platform/system/machine.h"

enum {
    LONGEST_TEST_SECONDS = 600,
};

struct options {
    int display; // This is an enum backend_kind.
    double seconds;
    bool as_json;
    struct playback *recordings; // If this is set, it stands in for the live devices.
};

// The mapper is given what the cabinet would open. A desktop's window stands in for the keyboard
// and the mouse.
static void plug_in(struct mapper *mapper, const GArray *devices) {
    for (guint i = 0; i < devices->len; i++) {
        const struct device_info *info = &g_array_index(devices, struct device_info, i);
        enum device_kind kind = device_kind_of(info);
        if (backend_is_on_desktop() ? kind == DEVICE_JOYSTICK : kind != DEVICE_OTHER) {
            mapper_handle(mapper, &(struct device_event){DEVICE_ADDED, (int)i, .info = info});
        }
    }
}

static void print_report(const struct notices *notices, const struct survey *survey,
                         const struct options *options) {
    const struct configuration *configuration = notices->configuration;
    struct rng rng = rng_seeded(1, 'd');
    struct demo_setup demos = {
        .collection = configuration->collection, .store = configuration->store, .rng = &rng};
    struct self_test test = {0};
    if (options->seconds > 0) {
        self_test_start(&test, &demos, (int)ceil(options->seconds * TICKS_PER_SECOND));
        self_test_runner_run(&test, configuration->settings, (enum backend_kind)options->display);
    }
    json_t *report = report_make(notices, survey, &test);
    self_test_finish(&test);
    if (options->as_json) {
        command_print_json(report);
        return;
    }
    g_autofree char *text = report_lines_format(report);
    fputs(text, stdout);
    json_decref(report);
}

static void examine(struct configuration *configuration, const char *folder,
                    const struct options *options) {
    const struct settings *settings = configuration->settings;
    struct settings quotable;
    secrets_copy_for_survey(configuration, &quotable);
    struct survey survey = machine_survey_take(&quotable);
    struct health health =
        machine_survey_health(&survey, settings, configuration->collection->path);
    json_object_set_new(survey.facts, "store", machine_facts_of_folder(folder));
    if (g_file_test(folder, G_FILE_TEST_EXISTS) && access(folder, W_OK) != 0) {
        facts_add_problem(survey.problems, "Saving", "This user cannot write to the data folder.",
                          "Run the cabinet as the folder's owner, or name another with --data.");
    }
    if (options->recordings) {
        g_array_set_size(survey.devices, 0);
        playback_play(options->recordings, -1, mapper_handle, configuration->mapper);
    }
    plug_in(configuration->mapper, survey.devices);
    struct notices notices = {
        .configuration = configuration,
        .host = &(struct host){.now = machine_now},
        .health = &health,
        .uptime_ticks = G_MAXINT,
        .has_unlisted_controls =
            backend_is_on_desktop() || machine_survey_has_gpio_buttons(settings),
    };
    print_report(&notices, &survey, options);
    survey_finish(&survey);
}

static bool read_options(const struct arguments *arguments, struct options *options) {
    const char *seconds = arguments_get(arguments, "seconds", NULL);
    *options = (struct options){.display = BACKEND_AUTO,
                                .seconds = (double)SELF_TEST_TICKS / TICKS_PER_SECOND,
                                .as_json = arguments_get(arguments, "json", NULL)};
    if (seconds && !text_file_number(seconds, 0, LONGEST_TEST_SECONDS, &options->seconds)) {
        return arguments_refuse(arguments, "--seconds takes a number from 0 to %d, not \"%s\"",
                                LONGEST_TEST_SECONDS, seconds);
    }
    return arguments_choice(arguments, "display", backend_names, &options->display);
}

static int run_doctor(const struct arguments *arguments) {
    struct options options;
    if (!read_options(arguments, &options)) {
        return EXIT_WRONG_CALL;
    }
    const char *const *recordings = arguments_all(arguments, "recording");
    struct problems problems = {0};
    options.recordings = recordings[0] ? playback_create(recordings, &problems) : NULL;
    problems_print(&problems);
    problems_finish(&problems);
    if (recordings[0] && !options.recordings) {
        return EXIT_FAILURE;
    }

    // The file's problems are not printed as they are, since they may quote a secret.
    const char *named = arguments_get(arguments, "config", NULL);
    g_autofree char *usual = command_default_config_path();
    language_force_english(true);
    struct collection *collection = collection_open(games, named ? named : usual);
    if (named && !collection->found_file && !collection->file_is_broken) {
        problems_add(&collection->problems, named, 0, "there is no such file");
    }
    g_autofree char *folder = arguments_data_folder(arguments);
    struct store *store = store_inspect(folder);
    struct configuration configuration;
    configuration_init(&configuration, collection, store, NULL, backend_is_on_desktop());
    examine(&configuration, folder, &options);
    configuration_finish(&configuration);
    store_close(store);
    collection_close(collection);
    g_clear_pointer(&options.recordings, playback_destroy);
    return EXIT_SUCCESS;
}

const struct command doctor_command = {
    .name = "doctor",
    .summary = "Report what this machine has, what is chosen and why, and each problem's remedy.",
    .details = "It changes nothing, and prints no PIN or password. Problems do not make it fail.",
    .flags =
        {
            {"config", "FILE", "The settings; ~/.config/marquee/marquee.ini by default."},
            {"data", "DIR", "Where scores are kept; ~/.local/share/marquee by default."},
            {"json", NULL, "Print the report as one line of JSON."},
            {"seconds", "N", "The length of the self-test; 10 by default, and 0 skips it."},
            {"display", "KIND", "Where the self-test draws: auto, drm, window, or none."},
            {"recording", "FILE", "An evemu-record file in place of live devices; repeatable."},
        },
    .run = run_doctor,
};
