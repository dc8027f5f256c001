// Picks the tuning, stages and maps of one match, and identifies them for its replay. These
// functions have the contracts of struct rule_set.
#pragma once

#include "engine/game.h"
#include "games/tanks/content/versions.h"

// Loads the requested row of a table of versions. The caller frees the content with g_free.
struct tanks_content *tanks_load(const struct tanks_version versions[],
                                 const struct load_request *request, struct problems *problems);
void *tanks_load_arcade(const struct load_request *request, struct problems *problems);
void *tanks_load_classic(const struct load_request *request, struct problems *problems);

// Feeds in the one map of a duel or flag match, or the campaign's maps from the first played on.
void tanks_hash_used_content(const void *content, const void *first_state, struct hash *hash);
void tanks_hash_loaded_content(const void *content, struct hash *hash);
bool tanks_has_owner_content(const void *content);
