// Loads the tuning and the stages of a deluxe match.
#pragma once

#include "engine/game.h"
#include "games/snake/rules/deluxe/content.h"

enum {
    SNAKE_DELUXE_VERSION = 1,
    SNAKE_STAGES = 14,
};

// Adds a stage to the content. A bad one is a problem, and is left out.
void snake_add_stage(struct maze_content *content, const char *file, const char *text,
                     struct problems *problems);

// Returns a struct maze_content, which g_free frees, or NULL if no stage could be read.
void *snake_load_deluxe(const struct load_request *request, struct problems *problems);

void snake_hash_stages(const void *loaded, const void *first_state, struct hash *hash);
