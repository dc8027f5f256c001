// Makes the content of a match, which is a struct rabbit_tuning, from a version and the options.
#pragma once

#include "games/rabbit/versions.h"

// Returns the tuning of the requested row of `versions`, at the requested difficulty. The caller
// frees it with g_free.
struct rabbit_tuning *rabbit_load(const struct rabbit_version *versions,
                                  const struct load_request *request);

// These call rabbit_load with their rule set's table. They cannot fail.
void *rabbit_load_classic(const struct load_request *request, struct problems *problems);
void *rabbit_load_arcade(const struct load_request *request, struct problems *problems);
