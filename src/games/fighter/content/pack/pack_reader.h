// Reads a pack from its folder, which holds the GIFs and perhaps a fighter.ini.
#pragma once

#include "games/fighter/content/pack.h"

enum {
    // These limit the decoded pictures.
    PACK_MIB = 32,
    ALL_PACKS_MIB = 96,
};

// Reads the pack, whose id is the folder's name, which must be UTF-8. Subtracts the size of its
// pictures from `*room`, which is in bytes. Adds a problem for each mistake, and returns NULL if
// the pack cannot be used.
struct pack *fighter_read_pack(const char *folder, size_t *room, struct problems *problems);
