// Makes the content of a deluxe match, from a version and the options.
#pragma once

#include "engine/game.h"

enum {
    RABBIT_DELUXE_VERSION = 1
};

// Returns a struct rabbit_deluxe_content, which g_free frees.
void *rabbit_load_deluxe(const struct load_request *request, struct problems *problems);
