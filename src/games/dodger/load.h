// Makes the content of a match, which is a struct dodger_tuning, from a version and the options.
#pragma once

#include "games/dodger/versions.h"

// Returns the tuning of the requested row of `versions`, with the options applied. The caller frees
// it with g_free.
struct dodger_tuning *dodger_load(const struct dodger_version *versions,
                                  const struct load_request *request);

// These call dodger_load with their rule set's table. They cannot fail.
void *dodger_load_classic(const struct load_request *request, struct problems *problems);
void *dodger_load_arcade(const struct load_request *request, struct problems *problems);
