// Makes the content of a deluxe match from a version and the options.
#pragma once

#include "engine/game.h"

// This is the newest version, and so the length of the table in load.c.
enum {
    DODGER_DELUXE_VERSION = 1
};

// Returns a struct deluxe_content, which g_free frees.
void *dodger_deluxe_load(const struct load_request *request, struct problems *problems);

// Feeds in all that the waves' file says about play, from the match's first wave on.
void dodger_deluxe_hash_content(const void *loaded, const void *first_state, struct hash *hash);
