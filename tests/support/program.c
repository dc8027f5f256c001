#include "support/program.h"

#include <string.h>
#include <sys/wait.h>

#include "support/testing.h"

struct run {
    char **command, **environment;
    bool has_started;
    struct outcome *outcome;
};

static struct run prepare(const char *arguments, struct outcome *outcome) {
    g_free(outcome->out);
    g_free(outcome->errors);
    json_decref(outcome->last_line);
    *outcome = (struct outcome){0};

    g_auto(GStrv) words = g_strsplit(arguments, " ", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, g_getenv("MARQUEE"));
    for (char **word = words; *word; word++) {
        g_strv_builder_add(builder, **word == '@' ? testing_path(*word + 1) : *word);
    }
    // The program gets no desktop, no sound card and none of this user's own files.
    g_autofree char *home = g_strconcat("HOME=", testing_path("home"), NULL);
    g_autofree char *asan = g_strconcat("ASAN_OPTIONS=", g_getenv("ASAN_OPTIONS"), NULL);
    g_autofree char *tsan = g_strconcat("TSAN_OPTIONS=", g_getenv("TSAN_OPTIONS"), NULL);
    char *environment[] = {home, asan, tsan, "ALSA_CONFIG_PATH=/dev/null", "G_SLICE=always-malloc",
                           NULL};
    return (struct run){g_strv_builder_end(builder), g_strdupv(environment), .outcome = outcome};
}

// This asserts nothing, so that it can be a thread.
static void *spawn(void *data) {
    struct run *run = data;
    struct outcome *outcome = run->outcome;
    run->has_started = g_spawn_sync(NULL, run->command, run->environment, G_SPAWN_DEFAULT, NULL,
                                    NULL, &outcome->out, &outcome->errors, &outcome->status, NULL);
    return NULL;
}

static void finish(struct run *run, const char *arguments) {
    struct outcome *outcome = run->outcome;
    g_strfreev(run->command);
    g_strfreev(run->environment);
    assert_true(run->has_started);
    if (!WIFEXITED(outcome->status) || strstr(outcome->errors, "Sanitizer") ||
        strstr(outcome->errors, "runtime error")) {
        fail_msg("marquee %s crashed:\n%s", arguments, outcome->errors);
    }
    outcome->status = WEXITSTATUS(outcome->status);
    const char *last = g_strrstr(outcome->out, "\n{");
    outcome->last_line = json_loads(last ? last : outcome->out, 0, NULL);
}

const struct outcome *program_run(const char *arguments) {
    static struct outcome outcome;
    struct run run = prepare(arguments, &outcome);
    spawn(&run);
    finish(&run, arguments);
    return &outcome;
}

const struct outcome *program_run_two(const char *first, const char *second) {
    static struct outcome outcomes[2];
    struct run runs[] = {prepare(first, &outcomes[0]), prepare(second, &outcomes[1])};
    GThread *thread = g_thread_new("first", spawn, &runs[0]);
    spawn(&runs[1]);
    g_thread_join(thread);
    finish(&runs[0], first);
    finish(&runs[1], second);
    return outcomes;
}
