#include "support/program.h"

#include <string.h>
#include <sys/wait.h>

#include "support/testing.h"

const struct outcome *program_run(const char *arguments) {
    static struct outcome outcome;
    g_free(outcome.out);
    g_free(outcome.errors);
    json_decref(outcome.last_line);

    g_auto(GStrv) words = g_strsplit(arguments, " ", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, g_getenv("MARQUEE"));
    for (char **word = words; *word; word++) {
        g_strv_builder_add(builder, **word == '@' ? testing_path(*word + 1) : *word);
    }
    g_auto(GStrv) command = g_strv_builder_end(builder);
    // The program gets no desktop, no sound card and none of this user's own files.
    g_autofree char *home = g_strconcat("HOME=", testing_path("home"), NULL);
    char *environment[] = {home, "ALSA_CONFIG_PATH=/dev/null", "G_SLICE=always-malloc", NULL};
    int status = 0;
    assert_true(g_spawn_sync(NULL, command, environment, G_SPAWN_DEFAULT, NULL, NULL, &outcome.out,
                             &outcome.errors, &status, NULL));
    if (!WIFEXITED(status) || strstr(outcome.errors, "Sanitizer") ||
        strstr(outcome.errors, "runtime error")) {
        fail_msg("marquee %s crashed:\n%s", arguments, outcome.errors);
    }
    outcome.status = WEXITSTATUS(status);
    const char *last = g_strrstr(outcome.out, "\n{");
    outcome.last_line = json_loads(last ? last : outcome.out, 0, NULL);
    return &outcome;
}
