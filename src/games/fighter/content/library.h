// Every fighter that can be chosen: the shipped ones, then the owner's packs.
#pragma once

#include "config/folder.h"
#include "games/fighter/content/gif.h"
#include "games/fighter/render/figure.h"

enum {
    ROSTER_LIMIT = 24,
    PACK_LIMIT = 12,
    NAME_LIMIT = 16, // characters
    PACK_MIB = 32,   // of decoded pictures, in one pack
    ALL_PACKS_MIB = 96,
};

enum fighter_rule_set {
    RULES_ARCADE,
    RULES_CLASSIC,
    RULE_SETS,
};

// One GIF of a pack, and how it is placed on classic's body of 120 x 200.
struct reel {
    struct gif gif;
    int ticks;
    double scale;
    struct vec offset;
};

struct character {
    char *id, *name;
    char *role, *special, *boast, *ending;
    uint32_t colours[PALETTES]; // of its special and its banners
    int stage;
    struct build builds[RULE_SETS];
    // Either a figure for each rule set, or a pack's reels, of which those not drawn are empty.
    struct figure *figures[RULE_SETS];
    struct reel *reels;
};

struct library {
    struct character characters[ROSTER_LIMIT];
    int count, shipped;
};

// library.c
// For the screen: what the program ships is translated, and what an owner wrote is not.
const char *fighter_name(const struct character *character);
const char *fighter_boast(const struct character *character);
struct library *fighter_open_library(const char *folder, struct problems *problems);
void fighter_close_library(struct library *library);
void fighter_finish_character(struct character *character);
// By its id or its name, as someone typed it; or -1.
int fighter_find(const struct library *library, const char *typed);

// definition.c. Reads the texts in order, each on top of those before, into one rule set's build
// and figure. Returns false, with problems added, if they are wrong.
struct definition_text {
    const char *name, *text;
};
bool fighter_define(struct character *character, enum fighter_rule_set rules,
                    const struct definition_text *texts, int count, struct problems *problems);

// pack.c. `model` lends its frame data, and `room` is the bytes that pictures may still take.
bool fighter_read_pack(struct character *character, const char *folder,
                       const struct character *model, size_t *room, struct problems *problems);
// The action whose reel a pack shows for this one.
enum action fighter_borrowed_action(const struct character *character, enum action action);
// How much a borrowed reel is flattened to pass for this action.
double fighter_borrowed_squash(const struct character *character, enum action action);
