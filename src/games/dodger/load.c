#include "games/dodger/load.h"

#include <glib.h>

#include "games/dodger/options.h"

struct dodger_tuning *dodger_load(const struct dodger_version *versions,
                                  const struct load_request *request) {
    const struct dodger_options *options = request->options;
    const struct dodger_version *version = &versions[request->version - 1];
    struct dodger_tuning *tuning = g_memdup2(&version->tuning, sizeof(*tuning));
    double severity = version->severities[options->common.difficulty];
    tuning->growth *= severity;
    tuning->density *= severity;
    tuning->entry_chance *= severity;
    tuning->pointer_speed = options->pointer_speed / 100.0;
    return tuning;
}

void *dodger_load_classic(const struct load_request *request, struct problems *problems) {
    (void)problems;
    return dodger_load(dodger_classic_versions, request);
}

void *dodger_load_arcade(const struct load_request *request, struct problems *problems) {
    (void)problems;
    return dodger_load(dodger_arcade_versions, request);
}
