// Loads the content of one battle. These are members of struct rule_set, and g_free unloads it.
#pragma once

#include "engine/game.h"

void *battle_load(const struct load_request *request, struct problems *problems);
void battle_hash_used_content(const void *content, const void *first_state, struct hash *hash);
bool battle_has_owner_content(const void *content);
