// Finds the files in a pack's folder by their names, and reports those that have no use.
#pragma once

#include "config/problems.h"
#include "games/fighter/rules/moves.h"

// Each is a path, or NULL if there is no such file.
struct pack_files {
    char *ini;
    char *gifs[ACTION_COUNT];
};

// Returns false, with a problem added, if one of the seven GIFs that every pack needs is missing.
// Either way, fighter_finish_pack_files frees the paths.
bool fighter_find_pack_files(const char *folder, struct pack_files *files,
                             struct problems *problems);
void fighter_finish_pack_files(struct pack_files *files);
