// The library holds every fighter that can be chosen, in a roster for each version of each rule
// set.
#pragma once

#include "base/assets.h"
#include "games/fighter/content/character.h"
#include "games/fighter/content/versions.h"

enum {
    PACK_LIMIT = 12,
    ROSTER_LIMIT = SHIPPED_LIMIT + PACK_LIMIT,
};

struct roster {
    const struct fighter_version *version;
    struct character characters[ROSTER_LIMIT]; // The shipped fighters, and then the owner's packs.
    int count, shipped;
    struct character boss; // Only deluxe has one. It is all zeroes otherwise.
};

struct library {
    struct roster *rosters;
    int roster_count;
    struct pack *packs[PACK_LIMIT];
    int pack_count;
    bool owns_shipped; // Otherwise it shares the shipped fighters with other libraries.
};

// This says where the shipped fighters come from.
struct library_source {
    const struct fighter_version *versions;
    const struct asset *(*find_file)(const char *name);
};

// Returns a struct library of the program's own versions, with the packs that are in fighters/
// inside `folder`, which may be NULL. A fighter that cannot be read is a problem, and is left out.
void *fighter_open_library(const char *folder, struct problems *problems);
// Does the same with other versions or files.
struct library *fighter_open_library_from(const struct library_source *source, const char *folder,
                                          struct problems *problems);
void fighter_close_library(void *library);

// These return the roster of one version of a rule set, or NULL if there is no such version.
const struct roster *fighter_find_roster(const struct library *library, const char *rule_set,
                                         int version);
const struct roster *fighter_newest_roster(const struct library *library, const char *rule_set);

// Returns the newest roster of a rule set, with no packs, for art that has no library.
const struct roster *fighter_shipped_roster(const char *rule_set);

// Returns the index of the fighter who has this id or name, as someone typed it, or -1.
int fighter_find(const struct roster *roster, const char *typed);
