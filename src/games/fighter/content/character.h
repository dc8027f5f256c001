// A character is one fighter as one version of a rule set has it: its words, numbers and looks.
#pragma once

#include "games/fighter/content/figure.h"
#include "games/fighter/content/pack.h"

struct move_list;

struct character {
    char *id, *name;
    char *role, *special, *boast, *ending;
    uint32_t colours[PALETTE_COUNT]; // These colour its special and its banners.
    int stage;
    struct stats stats;
    // Deluxe plays by these in place of the stats. A pack borrows them, and the others own theirs.
    struct move_list *moves;

    // A shipped fighter has a figure. An owner's has a pack instead, which the library owns, and a
    // model, which is the shipped fighter whose numbers and shot it borrows.
    struct fighter_figure *figure;
    const struct pack *pack;
    const struct character *model;

    // This is the number of its roster in the library. With the id, it tells sprites of characters
    // apart.
    int roster;
    // Portraits and the pages around a bout show this character. It is often the character itself.
    const struct character *showcase;
};

// Makes a character of a pack, with the boxes that a rule set with or without the full moves uses.
void fighter_character_from_pack(struct character *character, const struct pack *pack,
                                 const struct character *model, bool full_moves);

// Frees what the character owns, and zeroes it.
void fighter_finish_character(struct character *character);

// These return text for the screen. What the program ships is translated, and an owner's is not.
const char *fighter_name(const struct character *character);
const char *fighter_boast(const struct character *character);
