#include "games/rabbit/load.h"

#include <glib.h>

struct rabbit_tuning *rabbit_load(const struct rabbit_version *versions,
                                  const struct load_request *request) {
    const struct game_options *options = request->options;
    const struct rabbit_version *version = &versions[request->version - 1];
    const struct rabbit_difficulty *difficulty = &version->difficulties[options->difficulty];
    struct rabbit_tuning *tuning = g_memdup2(&version->tuning, sizeof(*tuning));
    tuning->lives = difficulty->lives;
    tuning->first_stage = difficulty->first_stage;
    return tuning;
}

void *rabbit_load_classic(const struct load_request *request, struct problems *problems) {
    (void)problems;
    return rabbit_load(rabbit_classic_versions, request);
}

void *rabbit_load_arcade(const struct load_request *request, struct problems *problems) {
    (void)problems;
    return rabbit_load(rabbit_arcade_versions, request);
}
